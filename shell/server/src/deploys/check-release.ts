import { fitFaults } from '@parkota/contract/release';
import type { Context } from '../context';
import { kindsOf } from '../documents/release-kinds';
import type { LocalRelease } from '../releases/release-store';
import { SectionWorker } from '../render/section-worker';
import { editionWith } from '../site/edition';
import {
  compatibilityFaults,
  doubledRoutes,
  droppedRoutes,
  missingFiles,
  promisedPaths,
} from './manifest-faults';
import { Refusal } from './refusal';
import { describeError, renderFaults, type Findings } from './render-faults';

const MOST_FAULTS_SHOWN = 20;

/**
 * A release that has been live before may lack routes that came after it. A rollback is the way out of trouble,
 * so its release need only load: it is not rendered again, and nothing that the owner has done can refuse it.
 */
export type Occasion = 'new' | 'return' | 'rollback';

async function findFaults(context: Context, release: LocalRelease, occasion: Occasion): Promise<Findings> {
  const { site, pages, renderFiles, sharedVersions } = context;
  const { manifest } = release;
  const current = await site.refresh();
  const live = current.workers.map((worker) => worker.release.manifest);
  const promised = occasion === 'new' ? promisedPaths(current, release) : [];
  const kinds = kindsOf(release);
  const { records, snapshot } = current;
  const { redirects, renames } = snapshot;
  const readable = records.map((record) => (record.isUnreadable ? { ...record, data: null } : record));
  const state = { manifests: live, kinds: current.kinds, records: readable, redirects, renames };

  const faults = [
    ...compatibilityFaults(manifest, sharedVersions),
    ...missingFiles(release),
    ...(occasion === 'rollback'
      ? []
      : [...fitFaults({ manifest, kinds }, state), ...doubledRoutes(manifest)]),
    ...droppedRoutes(release, records, promised),
  ];
  if (faults.length > 0) return { faults, pages: [] };

  const worker = new SectionWorker(release, renderFiles);
  try {
    await worker.ready();
    if (occasion === 'rollback') return { faults, pages: [] };
    const edition = editionWith(current, worker);
    return await renderFaults({ pages, worker, edition, source: pages.sourceOf(edition) }, promised);
  } catch (error) {
    return { faults: [`It failed to load: ${await describeError(worker, error)}`], pages: [] };
  } finally {
    await worker.retire();
  }
}

/** Tries a release in a worker of its own, out of sight of visitors. Gives its pages, or throws a refusal that lists its faults. */
export async function checkRelease(
  context: Context,
  release: LocalRelease,
  occasion: Occasion,
): Promise<string[]> {
  const { faults, pages } = await findFaults(context, release, occasion);
  if (faults.length === 0) return pages;
  const lines = faults.slice(0, MOST_FAULTS_SHOWN).map((fault) => `- ${fault}`);
  if (faults.length > lines.length) lines.push(`- And ${faults.length - lines.length} more.`);
  const title = `The release ${release.version} of "${release.name}" was refused, and the site is unchanged:`;
  throw new Refusal(422, [title, ...lines].join('\n'));
}
