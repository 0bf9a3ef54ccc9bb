import { isReserved } from '@parkota/contract/shell';
import { mayFetchAhead } from './fetch-ahead';
import type { BrowserRouter } from './router';
import type { Views } from './views';

const HOVER_INTENT_MS = 60;

function isPlainClick({ defaultPrevented, button, metaKey, ctrlKey, shiftKey, altKey }: MouseEvent): boolean {
  return !defaultPrevented && button === 0 && !metaKey && !ctrlKey && !shiftKey && !altKey;
}

/** Makes every plain link to a page, in any section, open without a document load, and fetches it on intent. */
export function followLinks(router: BrowserRouter, views: Views, signal: AbortSignal): void {
  /** The server has the last word. This only spares it the question about what is plainly a file. */
  const mayBePage = (url: URL): boolean =>
    url.origin === location.origin &&
    (views.scriptsOf(url) !== undefined || !(isReserved(url.pathname) || /\.\w+$/.test(url.pathname)));

  function pageLinkOf({ target }: Event): URL | undefined {
    const link = target instanceof Element ? target.closest('a[href]') : null;
    if (!(link instanceof HTMLAnchorElement) || link.target || link.hasAttribute('download'))
      return undefined;
    const url = new URL(link.href);
    const isFragment = url.hash && url.pathname === location.pathname && url.search === location.search;
    return !isFragment && mayBePage(url) ? url : undefined;
  }

  let timer: number | undefined;

  function follow(event: MouseEvent): void {
    router.savePlace();
    const url = isPlainClick(event) && pageLinkOf(event);
    if (!url) return;
    event.preventDefault();
    clearTimeout(timer);
    void router.visit(url);
  }
  // On the window, so that it runs after a page's own handlers and can see that one has taken the click.
  addEventListener('click', follow, { signal });

  function noteIntent(event: Event): void {
    clearTimeout(timer);
    const url = pageLinkOf(event);
    if (!url || url.pathname === location.pathname || !mayFetchAhead()) return;
    if (event.type === 'mouseover') timer = window.setTimeout(() => views.fetchAhead(url), HOVER_INTENT_MS);
    else views.fetchAhead(url);
  }
  for (const type of ['mouseover', 'touchstart', 'focusin'])
    addEventListener(type, noteIntent, { passive: true, signal });
}
