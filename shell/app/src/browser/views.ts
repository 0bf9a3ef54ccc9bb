import { isStylesheet, type Frame, type NextPage, type Scripts } from '@parkota/contract/shell';
import { fallbackView, loadView, type View } from '../view';
import { fetchSiteData, viewOfOlderRelease, viewWithoutData, type LoadedSection } from './local-views';
import { askServer, ConnectionError, forgetPages, getPage, keepPage, type Allowance } from './next-pages';
import { areFilesPruned } from './pruned-files';
import { createSections, fetchScript, SCRIPT_DID_NOT_ARRIVE } from './sections';

/** How long scripts may take once the data is here, on a fast line. A slow one gets more. */
const TIMEOUT_MS = 5000;

export interface Views {
  /** The view of the page that the server sent. */
  first(): Promise<View>;
  /** Undefined when the address is better loaded as a document. Rejects only when the connection is down. */
  load(url: URL): Promise<View | undefined>;
  /** Gets all that `load` would wait for. */
  fetchAhead(url: URL, allowance?: Allowance): void;
  /** The scripts of a page that the server has named as a link's. */
  scriptsOf(url: URL): Scripts | undefined;
  /** Asks the server about a page that came from memory. Undefined unless it has changed. */
  recheck(url: URL): Promise<View | undefined>;
  /** Forgets what was fetched, and reads the site's settings again. */
  refresh(): Promise<void>;
  frame(): Frame;
}

export function createViews(firstPage: NextPage): Views {
  const sections = createSections(firstPage.boot.sections);
  const linked = new Map<string, Scripts>();
  let { site, frame } = firstPage.boot;
  let current: LoadedSection | undefined;

  async function viewOf({ boot, links }: NextPage, url: URL): Promise<View | undefined> {
    const { target, data } = boot;
    if (links.shell !== firstPage.links.shell) return undefined;
    for (const { paths, scripts } of links.groups) {
      if (Object.keys(scripts).every(sections.owns)) for (const path of paths) linked.set(path, scripts);
    }
    if (typeof target === 'string') return fallbackView(target, boot.site);
    const scripts = Object.keys(links.scripts);
    if (scripts.every(sections.owns)) {
      return loadView(await sections.load(target.section, scripts), target, boot.site, { data });
    }
    return viewOfOlderRelease(
      { name: target.section, section: await sections.load(target.section) },
      url,
      boot.site,
    );
  }

  /** For a page that is about to be shown. */
  async function enter(page: NextPage, url: URL): Promise<View | undefined> {
    const view = await viewOf(page, url);
    const { target } = page.boot;
    ({ site, frame } = page.boot);
    if (view && typeof target === 'object')
      current = { name: target.section, section: await sections.load(target.section) };
    return view;
  }

  /** The data and the scripts travel together. */
  function fetchPage(url: URL, allowance?: Allowance): ReturnType<typeof getPage> {
    const page = getPage(url, allowance);
    for (const script of Object.keys(linked.get(url.pathname) ?? {})) fetchScript(script).catch(() => {});
    return page;
  }

  async function fetchView(url: URL): Promise<View | undefined> {
    const local = current && (await viewWithoutData(current, url, site));
    if (local) return local;
    const began = performance.now();
    const page = await fetchPage(url);
    if (!page) return undefined;
    // The server's own page needs no script, so it is the way round one that has stalled.
    const timeoutMs = TIMEOUT_MS + 4 * (performance.now() - began);
    return Promise.race([
      enter(page, url),
      new Promise<undefined>((resolve) => setTimeout(resolve, timeoutMs)),
    ]);
  }

  return {
    async first() {
      const url = new URL(location.href);
      const view = await enter(firstPage, url);
      if (!view) throw new Error('The page does not match its own scripts.');
      if (!firstPage.boot.formResult) keepPage(url, Promise.resolve(firstPage));
      return view;
    },

    async load(url) {
      try {
        return await fetchView(url);
      } catch (error) {
        if (error instanceof ConnectionError) throw error;
        // A script's failure does not say whose fault it is. This rejects if it is the connection's.
        await askServer(url, { mostBytes: 1 });
        if (await areFilesPruned()) return undefined;
        if (!(error instanceof Error && error.name === SCRIPT_DID_NOT_ARRIVE)) return undefined;
        console.error(error);
        return fallbackView('unavailable', site);
      }
    },

    fetchAhead(url, allowance) {
      (async () => {
        if (current && (await viewWithoutData(current, url, site))) return;
        const page = await fetchPage(url, allowance);
        // Importing a page would put its stylesheet on the one that is shown.
        if (Object.keys(page?.links.scripts ?? {}).some(isStylesheet)) return;
        // An older release would fetch more than was reckoned with.
        if (page && (!allowance || Object.keys(page.links.scripts).every(sections.owns)))
          await viewOf(page, url);
      })().catch(() => {});
    },

    scriptsOf: (url) => linked.get(url.pathname),

    async recheck(url) {
      const [shown, now] = await Promise.all([getPage(url), askServer(url)]);
      // A failure on the server is no reason to take a page from its reader.
      if (!now || now.boot.target === 'unavailable' || JSON.stringify(now) === JSON.stringify(shown))
        return undefined;
      keepPage(url, Promise.resolve(now));
      return enter(now, url);
    },

    async refresh() {
      forgetPages();
      ({ site } = await fetchSiteData());
    },

    frame: () => frame,
  };
}
