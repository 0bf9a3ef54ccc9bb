import { readFile } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { fitFaults, readRelease } from '@parkota/contract/release';
import type { FastifyBaseLogger } from 'fastify';
import { changeSite, readLiveState } from '../content/documents/addresses';
import { adoptKinds } from '../content/documents/adopt-kinds';
import { listLive } from '../content/documents/live-kinds';
import type { Context } from '../platform/context';
import { findRelease } from './find-release';
import { makeLive } from './live';
import { storeRelease } from './store-release';

/** Makes live the builds that came with Parkota, except where that would undo what a team or the owner has done. */
export async function adoptBundledReleases(
  { db, storage }: Context,
  archiveFiles: string[],
  log?: FastifyBaseLogger,
): Promise<void> {
  for (const file of archiveFiles) {
    const archive = await readFile(file);
    const release = await readRelease(Readable.from(archive));
    const { section } = release.manifest;

    await changeSite(db, async (transaction) => {
      const live = await listLive(transaction);
      const own = live.find((candidate) => candidate.section === section);
      const name = await storeRelease({ db: transaction, storage }, archive, release, null);
      await transaction
        .updateTable('releases')
        .set((eb) => ({ isBundled: eb('version', '=', release.version).$castTo<boolean>() }))
        .where('section', '=', section)
        .execute();
      if (own?.version === release.version) return;
      if ((await findRelease(transaction, name)).healedAt)
        return log?.warn(
          `The new build of "${section}" is left out, since it was rolled back for its faults.`,
        );
      if (own?.deployed) log?.info(`The section "${section}" stays on the release that its team made live.`);
      if (own?.deployed && (own.kindsVersion || release.kinds.length === 0)) return;

      // The other bundled builds are about to be replaced too, so what their old ones have is not in the way.
      const byTeams = live.filter(({ deployed }) => deployed).map(({ manifest }) => manifest);
      const state = await readLiveState(transaction, release.kinds);
      const [fault] = fitFaults(release, { ...state, manifests: byTeams });
      if (fault) return log?.warn(`The new build of "${section}" is left out. ${fault}`);
      // A team's release from before documents brings no kinds, and the catalogue needs them all the same.
      if (own?.deployed) await adoptKinds(transaction, name);
      else await makeLive(transaction, name, 'bundle', null);
    });
  }
}
