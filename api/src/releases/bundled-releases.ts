import { readFile } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { claimFaults, readRelease } from '@parkota/contract/release';
import type { FastifyBaseLogger } from 'fastify';
import type { Context } from '../platform/context';
import { changeReleases, listLive, makeLive } from './live';
import { storeRelease } from './store-release';

/** Makes live the builds that came with Parkota, except where that would undo what a team has deployed. */
export async function adoptBundledReleases(
  { db, storage }: Context,
  archiveFiles: string[],
  log?: FastifyBaseLogger,
): Promise<void> {
  for (const file of archiveFiles) {
    const archive = await readFile(file);
    const release = await readRelease(Readable.from(archive));
    const { section } = release.manifest;

    await changeReleases(db, async (transaction) => {
      const byTeams = (await listLive(transaction))
        .filter(({ deployed }) => deployed)
        .map(({ manifest }) => manifest);
      if (byTeams.some((manifest) => manifest.section === section)) {
        return log?.info(`The section "${section}" stays on the release that its team made live.`);
      }
      const [fault] = claimFaults(release.manifest, byTeams);
      if (fault) return log?.warn(`The new build of "${section}" is left out. ${fault}`);
      const name = await storeRelease({ db: transaction, storage }, archive, release, null);
      await makeLive(transaction, name, 'bundle', null);
    });
  }
}
