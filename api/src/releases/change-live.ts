import { Readable } from 'node:stream';
import type {
  DeployToken,
  LiveRequest,
  ReleaseName,
  ReleaseOutcome,
  UploadMode,
  Waiver,
} from '@parkota/api-contract';
import { BadReleaseError, readRelease } from '@parkota/contract/release';
import { changeSite } from '../content/documents/addresses';
import { kindsOf } from '../content/documents/live-kinds';
import { recordAudit } from '../platform/audit/audit';
import type { Context } from '../platform/context';
import type { Db } from '../platform/db/schema';
import { HttpError } from '../platform/http/errors';
import { listOwned, tellOfMisfits } from './after-rollback';
import { keepPageScripts, knownPageScripts, weighPages } from './checks/page-scripts';
import { admitRelease, recordWaivers, refusePreviewOnly, reviewRelease } from './checks/review';
import { recheckToken } from './deploy-tokens';
import { findRelease } from './find-release';
import { earlierSteps, markUsed, refuseMisfit, rollbackTargets } from './live';
import { startPreview } from './previews';
import { refuseRetired } from './retirement';
import { storeRelease } from './store-release';
import { endTrial } from './trials/end-trial';
import { rollBackTrial, serveRelease } from './trials/stage';
import { refuseUntrustedRelease } from './trust';

/** Who is changing which section. */
interface Change {
  section: string;
  by: string;
  /** None for the owner. */
  token?: DeployToken;
}

interface Upload extends Change {
  archive: Buffer;
  mode: UploadMode;
  share?: number;
  waive?: Waiver[];
}

/** Stores an archive, to be live or to be previewed. A refusal leaves nothing behind. */
export async function addRelease(
  { config, db, storage }: Context,
  { section, by, token, archive, mode, share, waive }: Upload,
): Promise<ReleaseOutcome> {
  const release = await readRelease(Readable.from(archive), section).catch((error: unknown) => {
    throw error instanceof BadReleaseError ? new HttpError(400, error.message) : error;
  });
  if (mode === 'live' || mode === 'candidate') refusePreviewOnly(token);
  const name = { section, version: release.version };
  // One that is stored already keeps what a browser found it to fetch.
  const pageScripts = (await knownPageScripts(db, name)) ?? (await weighPages(release));
  const candidate = { ...name, kinds: release.kinds, pageScripts };
  return changeSite(db, async (transaction) => {
    const site = { config, db: transaction, storage };
    const uploader = token && (await recheckToken(config, transaction, token));
    await refuseMisfit(transaction, release);
    const review = await (mode === 'preview'
      ? reviewRelease(site, candidate)
      : admitRelease(site, candidate, waive));
    if (mode === 'check') return { ...name, changed: false, review };
    await storeRelease(site, archive, release, by, uploader);
    await keepPageScripts(transaction, name, candidate.pageScripts);
    if (mode === 'live') {
      await recordWaivers(transaction, by, name, review);
      return { ...(await serveRelease(transaction, name, { action: 'deploy', by, share })), review };
    }
    const preview = await startPreview(transaction, name, by, token?.id);
    return { ...name, changed: false, previewPath: preview.path, review };
  });
}

/** A rollback names its release, so two people who roll back at once go back one step and not two. */
async function undoStepsAfter(db: Db, { section, version }: ReleaseName): Promise<void> {
  const target = (await rollbackTargets(db)).find((step) => step.section === section);
  if (target?.version !== version) {
    throw new HttpError(409, `What is live in "${section}" has just changed. Look at its releases again.`);
  }
  await db
    .updateTable('releaseSteps')
    .set({ undone: true })
    .where('section', '=', section)
    .where('id', '>', target.id)
    .execute();
}

/** Call it inside `changeSite`. */
export async function rollBackWithin(
  { db, jobs }: Pick<Context, 'db' | 'jobs'>,
  { section, by, version }: Change & ReleaseName,
): Promise<ReleaseOutcome> {
  const name = { section, version };
  await refuseRetired(db, version, (await findRelease(db, name)).manifest);
  await undoStepsAfter(db, name);
  const had = await listOwned(db, section);
  const outcome = await serveRelease(db, name, { action: 'rollback', by });
  return { ...outcome, unreadable: await tellOfMisfits({ db, jobs }, name, had) };
}

async function promoteWithin(
  site: Pick<Context, 'config' | 'db' | 'storage'>,
  { section, by, version, action, share, waive }: Change & LiveRequest,
): Promise<ReleaseOutcome> {
  const { config, db } = site;
  const name = { section, version };
  const release = await findRelease(db, name);
  const kinds = await kindsOf(db, name);
  refuseUntrustedRelease(config, { section, isTrusted: release.isTrusted });
  await refuseMisfit(db, { ...release, version, kinds });
  const review = await admitRelease(site, { ...name, kinds }, waive);
  await recordWaivers(db, by, name, review);
  return { ...(await serveRelease(db, name, { action, by, share })), review };
}

/** A rollback may return to an untrusted release, since it can be the only way out of a broken one. */
export function switchRelease(
  { config, db, jobs, storage }: Context,
  change: Change & LiveRequest,
): Promise<ReleaseOutcome> {
  const { token, action } = change;
  return changeSite(db, async (transaction) => {
    if (token) await recheckToken(config, transaction, token);
    refusePreviewOnly(token);
    if (action !== 'rollback') return promoteWithin({ config, db: transaction, storage }, change);
    const ended = await rollBackTrial(transaction, change, change.version);
    return ended ?? rollBackWithin({ db: transaction, jobs }, change);
  });
}

/** For when no shell can be asked, so the release is not tried first. Answers with its version. */
export function rollBackUntried(
  { db, jobs }: Pick<Context, 'db' | 'jobs'>,
  { section, by }: Change,
): Promise<string> {
  return changeSite(db, async (transaction) => {
    const ended = await rollBackTrial(transaction, { section, by });
    if (ended) return ended.version;
    // Where only retired releases are left, the switch refuses the latest of them with its reason.
    const steps = [...(await rollbackTargets(transaction)), ...(await earlierSteps(transaction))];
    const target = steps.find((step) => step.section === section);
    if (!target) throw new HttpError(409, `The section "${section}" has no earlier release to go back to.`);
    await rollBackWithin({ db: transaction, jobs }, { section, by, version: target.version });
    return target.version;
  });
}

/** Takes a section off the site, and ends its previews. Its releases stay, and any of them can be promoted again. */
export function withdrawSection(db: Db, { section, by }: Change): Promise<ReleaseName> {
  return changeSite(db, async (transaction) => {
    const name = await transaction
      .deleteFrom('liveReleases')
      .where('section', '=', section)
      .returning(['section', 'version'])
      .executeTakeFirst();
    if (!name) throw new HttpError(404, `The section "${section}" is not live.`);
    await markUsed(transaction, name);
    await endTrial(transaction, section);
    await transaction.deleteFrom('previews').where('section', '=', section).execute();
    await recordAudit(transaction, { username: by }, 'withdrew-section', section);
    return name;
  });
}
