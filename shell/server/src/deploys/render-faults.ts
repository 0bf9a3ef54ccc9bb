import { isReserved, sourceOfStack, type ManifestRoute } from '@parkota/contract/release';
import { resolveAddress, type Address, type Pages, type PageSource } from '../pages/pages';
import { mapReaderOf } from '../releases/source-maps';
import { messageOf, stackOf } from '../render/pending-calls';
import type { SectionWorker } from '../render/section-worker';
import type { Edition } from '../site/edition';
import { fairSample } from './fair-sample';
import { droppedFault } from './manifest-faults';

/** The rest have been read against the release's kinds, which is what keeps a deploy quick on a large site. */
const MOST_DOCUMENTS_DRAWN = 200;

const MOST_ITEMS_DRAWN = 100;
/** A route whose items are slow gets fewer of them tried. */
const ITEMS_TIME_MS = 15_000;

const hasParameters = (path: string): boolean => path.includes('/:');
/** It need not name an item: a page must cope with one that is missing. */
const exampleOf = (path: string): string => path.replace(/(?<=\/):\w+/g, '1');

/** A release under trial, in an edition of the site that only the check sees. */
interface Trial {
  pages: Pages;
  edition: Edition;
  worker: SectionWorker;
  source: PageSource;
}

async function statusOf({ pages, edition, source }: Trial, address: Address): Promise<number> {
  if (address.route.kind === 'redirect') return 301;
  if (address.route.kind === 'page') return (await pages.render(edition, address, source)).status;
  const job = { site: edition.snapshot.site, target: address.target };
  return (await address.worker.run('resource', job, source)).status ?? 200;
}

/** Rejects, with the cause, when the path cannot be served in one of its languages. */
export async function visit(trial: Trial, path: string): Promise<number> {
  const address = resolveAddress(trial.edition, path);
  const status = address ? await statusOf(trial, address) : 404;
  if (status >= 500) throw new Error(`It answered ${status}.`);
  const hindi = trial.edition.hindiPathOf(path);
  if (hindi)
    await visit(trial, hindi).catch((error: unknown) => {
      throw new Error(`${messageOf(error)} (in Hindi)`, { cause: error });
    });
  return status;
}

function checkRedirect({ edition }: Trial, route: Extract<ManifestRoute, { kind: 'redirect' }>): void {
  const passed = new Set<ManifestRoute>([route]);
  let { redirect } = route;
  while (redirect.startsWith('/') && !isReserved(redirect)) {
    const path = exampleOf(redirect.replace(/[?#].*/, ''));
    const next = edition.match(path)?.target.route;
    // That the owner has moved or hidden a page is no fault of the release.
    if (!next && edition.placed.some(({ starting }) => starting?.path === path)) return;
    if (!next) throw new Error(`It redirects to ${redirect}, which no section has.`);
    if (next.kind !== 'redirect') return;
    if (passed.has(next)) throw new Error('It redirects in a circle.');
    passed.add(next);
    ({ redirect } = next);
  }
}

/** Resolves with an address that shows the route's page, if it has one. */
async function checkRoute(trial: Trial, route: ManifestRoute): Promise<string | undefined> {
  if (route.kind === 'redirect') {
    checkRedirect(trial, route);
    return undefined;
  }
  const example = exampleOf(route.path);
  await visit(trial, example);
  if (route.kind !== 'page') return undefined;
  if (!route.hasSitemap) return example;

  // The route's own list of its items gives real ones to try.
  const { source, edition, worker } = trial;
  const target = { section: worker.release.name, route: route.path, params: {}, query: {} };
  const items = await worker.run('sitemap', { site: edition.snapshot.site, target }, source);
  const deadline = Date.now() + ITEMS_TIME_MS;
  for (const { path } of fairSample(items, MOST_ITEMS_DRAWN)) {
    await visit(trial, path).catch((error: unknown) => {
      throw new Error(`${messageOf(error)} (at ${path})`, { cause: error });
    });
    if (Date.now() > deadline) break;
  }
  return items[0]?.path ?? example;
}

/** Its message, and on a line of its own where in the section's source it was thrown. */
export async function describeError({ release }: SectionWorker, error: unknown): Promise<string> {
  let thrown = error;
  while (thrown instanceof Error && thrown.cause) thrown = thrown.cause;
  const source = await sourceOfStack(stackOf(thrown), mapReaderOf(release), (place) =>
    place.includes('.cjs:'),
  );
  return messageOf(error) + (source ? `\n    at ${source}` : '');
}

export interface Findings {
  faults: string[];
  /** An address for each page's code, for a browser to try. */
  pages: string[];
}

/** Renders every route with the site's real content. `promised` are the live paths that must still answer. */
export async function renderFaults(trial: Trial, promised: string[]): Promise<Findings> {
  const { edition, worker } = trial;
  const faults: string[] = [];
  const pageByCode = new Map<string, string>();
  const routes = edition.routes.filter((owned) => owned.worker === worker).map(({ route }) => route);
  for (const route of routes.slice(0, worker.release.manifest.routes.length + MOST_DOCUMENTS_DRAWN)) {
    const page = await checkRoute(trial, route).catch(
      async (error: unknown) =>
        void faults.push(`${route.path} failed: ${await describeError(worker, error)}`),
    );
    const code = route.kind === 'page' ? route.files.join() : '';
    if (page && !pageByCode.has(code)) pageByCode.set(code, page);
    // Each further hang would cost the team another five seconds.
    if (worker.hasEnded) return { faults, pages: [] };
  }

  // A fixed path that has fallen to a route with a parameter is kept only if that route knows it.
  const inherited = promised.filter(
    (path) => !hasParameters(path) && hasParameters(edition.match(path)?.target.route.path ?? ''),
  );
  for (const path of inherited) {
    if ((await visit(trial, path).catch(() => 404)) === 404) faults.push(droppedFault(path));
  }
  return { faults, pages: [...pageByCode.values()] };
}
