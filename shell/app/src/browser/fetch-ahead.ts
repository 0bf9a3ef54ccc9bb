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

/** Fetches as many of the pages as surely fit, the first ones first. Returns the most that this can cost. */
function fetchWithin(budget: number, urls: URL[], views: Views): number {
  const chosen = new Map<string, URL>();
  const scripts = new Set<string>();
  let left = budget;
  for (const url of urls) {
    const needed = views.scriptsOf(url);
    if (!needed || url.pathname === location.pathname || chosen.has(url.pathname) || isAskedFor(url))
      continue;
    const missing = Object.entries(needed).filter(([script]) => !isFetched(script) && !scripts.has(script));
    const cost = missing.reduce(
      (sum, [, bytes]) => sum + bytes + HEADER_BYTES,
      USUAL_DATA_BYTES + HEADER_BYTES,
    );
    if (cost > left) continue;
    left -= cost;
    chosen.set(url.pathname, url);
    for (const [script] of missing) scripts.add(script);
  }
  // Only the server knows the size of a page's data, so it is told each page's share.
  const extra = Math.min(USUAL_DATA_BYTES, Math.floor(left / (chosen.size || 1)));
  for (const url of chosen.values()) views.fetchAhead(url, USUAL_DATA_BYTES + extra);
  return budget - left + extra * chosen.size;
}

/** Watches the links of the page that is shown, until the function that it returns is called. */
export function fetchVisibleLinks(views: Views): () => void {
  // The page's own links are likelier than the layout's, unless the visitor has opened the menu.
  const links = ['header nav', 'main', 'header', 'footer'].flatMap((part) => [
    ...document.querySelectorAll<HTMLAnchorElement>(`${part} a[href^="/"]:not([target], [download])`),
  ]);
  const visible = new Set<Element>();
  let screenful = { top: NaN, isMenuOpen: false, left: 0 };
  let timer: number | undefined;

  function fetchScreenful(): void {
    if (!mayFetchAhead()) return;
    const shown = links.filter((link) => visible.has(link));
    const isMenuOpen = shown.some((link) => link.closest('header nav'));
    const isSame = Math.abs(scrollY - screenful.top) < innerHeight && (screenful.isMenuOpen || !isMenuOpen);
    if (!isSame) screenful = { top: scrollY, isMenuOpen, left: BUDGET_BYTES };
    screenful.left -= fetchWithin(
      screenful.left,
      shown.map(({ href }) => new URL(href)),
      views,
    );
  }

  const observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) visible[isIntersecting ? 'add' : 'delete'](target);
    clearTimeout(timer);
    timer = window.setTimeout(fetchScreenful, timer === undefined ? 0 : RESTING_MS);
  });
  for (const link of links) observer.observe(link);
  return () => {
    observer.disconnect();
    clearTimeout(timer);
  };
}
