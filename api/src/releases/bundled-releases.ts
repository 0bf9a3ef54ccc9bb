import { readFile } from 'node:fs/promises';
import { Readable } from 'node:stream';
import type { ReleaseName } from '@parkota/api-contract';
import { fitFaults, readRelease } from '@parkota/contract/release';
import type { FastifyBaseLogger } from 'fastify';
import { changeSite, readLiveState } from '../content/documents/addresses';
import { adoptKinds } from '../content/documents/adopt-kinds';
import { kindsOf, listLive } from '../content/documents/live-kinds';
import { tellOwner } from '../messages/tell-owner';
import type { Context } from '../platform/context';
import type { Db } from '../platform/db/schema';
import { findRelease } from './find-release';
import { makeLive } from './live';
import { readRetirement } from './retirement';
import { storeRelease } from './store-release';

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

/** The other bundled builds and the retired releases are about to be replaced too, so their routes are not in the way. */
async function findMisfit(db: Db, name: ReleaseName): Promise<string | undefined> {
  const whyRetired = await readRetirement(db);
  const manifests = (await listLive(db))
    .filter(({ deployed, manifest }) => deployed && !whyRetired(manifest))
    .map(({ manifest }) => manifest);
  const release = { ...(await findRelease(db, name)), kinds: await kindsOf(db, name) };
  return fitFaults(release, { ...(await readLiveState(db, release.kinds)), manifests })[0];
}

async function adopt({ db, jobs }: Context, name: ReleaseName, log?: FastifyBaseLogger): Promise<void> {
  const { section, version } = name;
  const own = (await listLive(db)).find((live) => live.section === section);
  if (own?.version === version) return;
  const retiredBecause = own && (await readRetirement(db))(own.manifest);
  if ((await findRelease(db, name)).healedAt && !retiredBecause)
    return log?.warn(`The new build of "${section}" is left out, since it was rolled back for its faults.`);
  const isKept = own?.deployed && !retiredBecause;
  if (isKept) log?.info(`The section "${section}" stays on the release that its team made live.`);
  if (isKept && (own.kindsVersion || (await kindsOf(db, name)).length === 0)) return;

  const fault = await findMisfit(db, name);
  if (fault) log?.warn(`The new build of "${section}" is left out. ${fault}`);
  // A team's release from before documents brings no kinds, and the catalogue needs them all the same.
  else if (isKept) await adoptKinds(db, name);
  else await makeLive(db, name, 'bundle', null);

  if (!retiredBecause || !(fault || own.deployed)) return;
  await tellOwner(db, jobs, {
    key: `retired:${section}:${own.version}:${fault ? 'stays' : 'replaced'}`,
    title: fault
      ? `The section "${section}" needs a newer release`
      : `The upgrade replaced the release of "${section}"`,
    text: [
      `The release ${own.version} of "${section}" is retired. ${retiredBecause}`,
      fault
        ? `It is still live, because the release that came with Parkota does not fit the site. ${fault} Put that right, and then promote ${version} under Releases.`
        : 'The release that came with Parkota is live in its place. It lacks any change that the team made. No content or lead has changed.',
    ].join('\n\n'),
    path: '/admin/releases',
    isTrouble: true,
  });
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
  for (const name of names) await changeSite(context.db, (db) => adopt({ ...context, db }, name, log));
}
