import { readFile } from 'node:fs/promises';
import { Readable } from 'node:stream';
import type { ReleaseName } from '@parkota/api-contract';
import { readRelease } from '@parkota/contract/release';
import type { FastifyBaseLogger } from 'fastify';
import { changeSite } from '../content/documents/addresses';
import { listLive } from '../content/documents/live-kinds';
import type { Context } from '../platform/context';
import { tellOfDropped } from './checks/dropped-fields';
import { findRelease } from './find-release';
import { findMisfitAtStart, makeLive } from './live';
import { replaceRetiredReleases } from './replace-retired';
import { storeRelease } from './store-release';
import { stopUnfitTrial } from './trials/stop-trial';

async function storeBundled({ db, storage }: Context, file: string): Promise<ReleaseName> {
  const archive = await readFile(file);
  const release = await readRelease(Readable.from(archive));
  return changeSite(db, async (transaction) => {
    const name = await storeRelease({ db: transaction, storage }, archive, release, null);
    await transaction
      .updateTable('releases')
      .set((eb) => ({ isBundled: eb('version', '=', name.version).$castTo<boolean>() }))
      .where('section', '=', name.section)
      .execute();
    return name;
  });
}

async function adopt(
  { db, jobs }: Pick<Context, 'db' | 'jobs'>,
  name: ReleaseName,
  log?: FastifyBaseLogger,
): Promise<void> {
  const { section, version } = name;
  const own = (await listLive(db)).find((live) => live.section === section);
  if (own?.version === version) return;
  if ((await findRelease(db, name)).healedAt)
    return log?.warn(`The new build of "${section}" is left out, since it was rolled back for its faults.`);
  if (own?.deployed)
    return log?.info(`The section "${section}" stays on the release that its team made live.`);
  const fault = await findMisfitAtStart(db, name);
  if (fault) return log?.warn(`The new build of "${section}" is left out. ${fault}`);
  await tellOfDropped({ db, jobs }, name);
  await makeLive(db, name, 'bundle', null);
}

/** Makes live the builds that came with Parkota, except over a release that a team chose and that is not retired. */
export async function adoptBundledReleases(
  context: Context,
  archiveFiles: string[],
  log?: FastifyBaseLogger,
): Promise<void> {
  // All are stored first, since they decide which releases are retired.
  const names: ReleaseName[] = [];
  for (const file of archiveFiles) names.push(await storeBundled(context, file));
  await changeSite(context.db, (db) => stopUnfitTrial({ ...context, db }));
  await replaceRetiredReleases(context);
  for (const name of names) await changeSite(context.db, (db) => adopt({ ...context, db }, name, log));
}
