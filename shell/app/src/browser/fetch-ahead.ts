// A phone has no hover, so the pages behind the links on its screen are fetched before they are touched.
import { isAskedFor } from './next-pages';
import { isFetched } from './sections';
import type { Views } from './views';

/** For one screenful, with a margin under 60 KB. */
const BUDGET_BYTES = 56_000;
const HEADER_BYTES = 500;
const USUAL_DATA_BYTES = 5000;
/** Links that only pass by in a scroll are left alone. */
const RESTING_MS = 80;

export function mayFetchAhead(): boolean {
  const connection: { saveData?: boolean } | undefined = Reflect.get(navigator, 'connection');
  return !connection?.saveData && navigator.onLine;
}

interface Screenful {
  top: number;
  isMenuOpen: boolean;
  bytesLeft: number;
  /** The paths that it has paid for. */
  asked: Set<string>;
}

/** By their paths, the pages whose data proved larger than their share. */
const largeData = new Map<string, number>();

/** Fetches as many of the pages as surely fit, the first ones first. What their data leaves over is given back. */
function fetchWithin(screenful: Screenful, urls: URL[], views: Views, onRefund: () => void): void {
  const { asked } = screenful;
  const chosen = new Map<URL, number>();
  const scripts = new Set<string>();
  for (const url of urls) {
    const needed = views.scriptsOf(url);
    if (!needed || url.pathname === location.pathname || asked.has(url.pathname) || isAskedFor(url)) continue;
    const missing = Object.entries(needed).filter(([script]) => !isFetched(script) && !scripts.has(script));
    const share = largeData.get(url.pathname) ?? USUAL_DATA_BYTES;
    const cost = missing.reduce((sum, [, bytes]) => sum + bytes + HEADER_BYTES, share + HEADER_BYTES);
    if (cost > screenful.bytesLeft) continue;
    screenful.bytesLeft -= cost;
    asked.add(url.pathname);
    chosen.set(url, share);
    for (const [script] of missing) scripts.add(script);
  }
  // Only the server knows the size of a page's data, so it is told each page's share.
  const extra = Math.min(USUAL_DATA_BYTES, Math.floor(screenful.bytesLeft / chosen.size));
  for (const [url, share] of chosen) {
    const mostBytes = share + extra;
    screenful.bytesLeft -= extra;
    const onSize = (bytes: number): void => {
      const wasSent = bytes <= mostBytes;
      screenful.bytesLeft += mostBytes - (wasSent ? bytes : 0);
      if (!wasSent) {
        largeData.set(url.pathname, bytes);
        asked.delete(url.pathname);
      }
      onRefund();
    };
    views.fetchAhead(url, { mostBytes, onSize });
  }
}

/** Watches the links of the page that is shown, until the function that it returns is called. */
export function fetchVisibleLinks(views: Views): () => void {
  // The page's own links are likelier than the layout's, unless the visitor has opened the menu.
  const links = ['header nav', 'main', 'header', 'footer'].flatMap((part) => [
    ...document.querySelectorAll<HTMLAnchorElement>(`${part} a[href^="/"]:not([target], [download])`),
  ]);
  const visible = new Set<Element>();
  let screenful: Screenful | undefined;
  let timer: number | undefined;

  function fetchScreenful(): void {
    timer = undefined;
    if (!mayFetchAhead()) return;
    const shown = links.filter((link) => visible.has(link));
    const isMenuOpen = shown.some((link) => link.closest('header nav'));
    if (
      !screenful ||
      Math.abs(scrollY - screenful.top) >= innerHeight ||
      (isMenuOpen && !screenful.isMenuOpen)
    )
      screenful = { top: scrollY, isMenuOpen, bytesLeft: BUDGET_BYTES, asked: new Set() };
    const urls = shown.map(({ href }) => new URL(href));
    fetchWithin(screenful, urls, views, () => (timer ??= window.setTimeout(fetchScreenful)));
  }

  const observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) visible[isIntersecting ? 'add' : 'delete'](target);
    clearTimeout(timer);
    timer = window.setTimeout(fetchScreenful, screenful ? RESTING_MS : 0);
  });
  for (const link of links) observer.observe(link);
  return () => {
    observer.disconnect();
    visible.clear();
    clearTimeout(timer);
  };
}
