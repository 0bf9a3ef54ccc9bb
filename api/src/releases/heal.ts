import type { HealRequest, ReleaseName } from '@parkota/api-contract';
import { sql } from 'kysely';
import { changeSite } from '../content/documents/addresses';
import { tellOwner } from '../messages/tell-owner';
import type { Context } from '../platform/context';
import { HttpError } from '../platform/http/errors';
import { rollBackWithin } from './change-live';
import { findRelease } from './find-release';
import { HEALER, rollbackTargets } from './live';
import { stopFailedTrial } from './trials/stop-trial';
import { pauseReason } from './trust';

/** After this long a release has proved itself, and its predecessor's pages may be out of date. */
const NEW_FOR_MS = 24 * 3_600_000;

/** The version that a live release may be rolled back to with nobody asking, if there is one. */
export async function wayBackFrom(
  { config, db }: Pick<Context, 'config' | 'db'>,
  name: ReleaseName,
): Promise<string | undefined> {
  const step = await db
    .selectFrom('releaseSteps')
    .select(['version', 'action', 'takenAt'])
    .where('section', '=', name.section)
    .orderBy('id', 'desc')
    .executeTakeFirst();
  const target = (await rollbackTargets(db)).find(({ section }) => section === name.section);
  if (!target || step?.version !== name.version) return undefined;
  if (step.action === 'rollback' || Date.now() - step.takenAt.getTime() > NEW_FOR_MS) return undefined;

  const own = await findRelease(db, name);
  const earlier = await findRelease(db, target);
  if (pauseReason(config, { ...target, isTrusted: earlier.isTrusted })) return undefined;
  // Whoever promotes it again knows of its fault, and wants it all the same.
  return own.healedAt && step.action === 'promote' ? undefined : target.version;
}

/** Replicas that ask at once go back one step: the later ones find the release no longer live. */
export function heal({ db, jobs, config }: Context, request: HealRequest): Promise<void> {
  const { section, version, to, address, message } = request;
  const reason = `${address} failed on the server, and works in ${to}: ${message}`;
  return changeSite(db, async (transaction) => {
    const failed = `${address} failed on the server, and does not in ${to}: ${message}`;
    if (await stopFailedTrial({ config, db: transaction, jobs }, { section, version }, failed)) return;
    if ((await wayBackFrom({ config, db: transaction }, { section, version })) !== to) {
      throw new HttpError(409, `What is live in "${section}" has just changed.`);
    }
    await rollBackWithin({ db: transaction, jobs }, { section, version: to, by: HEALER });
    await transaction
      .updateTable('releases')
      .set({ healedAt: sql`now()`, healedBecause: reason })
      .where((eb) => eb.and({ section, version }))
      .execute();
    await tellOwner(transaction, jobs, {
      key: `rollback:${section}:${version}:${Date.now()}`,
      title: `The section "${section}" was rolled back`,
      text: [
        `The new release ${version} of "${section}" was rolled back, and the one before it is live again. No words or leads are lost.`,
        `Why: ${reason}`,
        `Please pass this on to the section's team. Should the admin itself ever fail, use ${config.siteUrl}/_parkota/rescue.`,
      ].join('\n\n'),
      path: '/admin/releases',
      isTrouble: true,
    });
  });
}
