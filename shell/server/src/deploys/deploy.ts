import { Readable } from 'node:stream';
import type {
  DeployAnswer,
  LiveRequest,
  ReleaseOutcome,
  StoredRelease,
  UploadMode,
} from '@parkota/api-contract';
import { readRelease } from '@parkota/contract/release';
import type { Context } from '../context';
import { servingWorkers } from '../site/edition';
import type { Caller, Terms } from './caller';
import { checkRelease } from './check-release';
import { Refusal } from './refusal';

/** A request that the API has admitted, by showing its caller the section's history. */
export interface Admitted {
  caller: Caller;
  section: string;
  history: StoredRelease[];
}

/** Answers only once this shell's next page is the new one. */
async function onceServed({ site }: Context, outcome: ReleaseOutcome): Promise<DeployAnswer> {
  const workers = servingWorkers(await site.refresh());
  await Promise.allSettled(
    workers.filter(({ release }) => release.name === outcome.section).map((worker) => worker.ready()),
  );
  return outcome;
}

/** A release is stored only after it has passed, so a refusal or a dry run leaves nothing but its audit entry. */
export async function deploy(
  context: Context,
  { caller, section }: Admitted,
  archive: Buffer,
  mode: UploadMode,
  terms: Terms,
): Promise<DeployAnswer> {
  const release = await readRelease(Readable.from(archive), section);
  const {
    version,
    manifest: { contract, apiVersion },
  } = release;
  await caller.announceCheck(section, { version, isDryRun: mode === 'check', contract, apiVersion });
  const pages = await context.releases.tryOut(release, (local) => checkRelease(context, local, 'new'));

  const { previewPath, ...outcome } = await caller.upload(section, archive, mode, terms);
  if (mode === 'check') return outcome;
  if (mode === 'live') return onceServed(context, outcome);
  const { snapshot } = await context.site.current();
  return { ...outcome, previewUrl: snapshot.site.url + previewPath, pages };
}

async function switchTo(
  context: Context,
  caller: Caller,
  { section, version, wentLive, retiredBecause }: StoredRelease,
  action: LiveRequest['action'],
  terms: Terms = {},
): Promise<DeployAnswer> {
  if (retiredBecause) {
    throw new Refusal(409, `The release ${version} of "${section}" cannot be used. ${retiredBecause}`);
  }
  const release = await context.releases.get(section, version);
  if (!release) throw new Refusal(404, `The files of the release ${version} are gone. Deploy it again.`);
  await checkRelease(context, release, action === 'rollback' ? action : wentLive ? 'return' : 'new');
  return onceServed(context, await caller.makeLive(section, { version, action, ...terms }));
}

export function promote(
  context: Context,
  { caller, section, history }: Admitted,
  version: string,
  action: 'promote' | 'deploy' = 'promote',
  terms: Terms = {},
): Promise<DeployAnswer> {
  const release = history.find((candidate) => candidate.version === version);
  if (!release) {
    throw new Refusal(
      404,
      `The section "${section}" has no release ${version}. \`parkota releases\` lists them.`,
    );
  }
  return switchTo(context, caller, release, action, terms);
}

/** With `expected`, it goes back to that release or not at all: a screen may be older than the last deploy. */
export async function rollBack(
  context: Context,
  { caller, section, history }: Admitted,
  expected?: string,
): Promise<DeployAnswer> {
  const release = history.find(({ version, rollbackTarget }) =>
    expected ? version === expected : rollbackTarget,
  );
  if (!release) {
    const retired = history.find(({ live, wentLive, retiredBecause }) => !live && wentLive && retiredBecause);
    const advice = !history.some(({ live }) => live)
      ? 'is not live.'
      : retired
        ? `cannot go back to its release ${retired.version}. ${retired.retiredBecause}`
        : 'has no earlier release to go back to. The owner can take it off the site with `parkota withdraw`.';
    throw new Refusal(409, `The section "${section}" ${advice}`);
  }
  // This ends a trial. Most visitors have the live release already, so it needs no check.
  if (release.live && release.rollbackTarget)
    return onceServed(
      context,
      await caller.makeLive(section, { version: release.version, action: 'rollback' }),
    );
  return switchTo(context, caller, release, 'rollback');
}
