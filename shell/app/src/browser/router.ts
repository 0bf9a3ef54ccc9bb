// React Router's data router would do this too, at three times the bytes, and with routes fixed at its creation.
import { createPath, type Location, type Navigator, type To } from 'react-router-dom';
import type { View } from '../view';
import { isInMemory } from './next-pages';
import { savedPlace, savePlace, type Place } from './place';
import { clearNotice, showOffline, showProgress } from './travel-notice';
import type { Views } from './views';

/** What is on the screen. */
export interface Screen {
  view: View;
  location: Partial<Location>;
  /** Set when the visitor has come to another page: where they were on it, or `start` for its top or its fragment. */
  arrival?: Place | 'start';
}

export interface BrowserRouter {
  subscribe: (listener: () => void) => () => void;
  current: () => Screen;
  visit: (url: URL, options?: { replace?: boolean; state?: unknown }) => Promise<void>;
  refresh: () => Promise<void>;
  savePlace: () => void;
  navigator: Navigator;
}

/** Its `key` lasts through Back, Forward and a reload, so pages may keep their own state under it. */
interface Entry {
  key: string;
  state?: unknown;
}

const newKey = (): string => Math.random().toString(36).slice(2, 10);
const hrefOf = (to: To): string => (typeof to === 'string' ? to : createPath(to));

/** The history entry that the browser is on. One that the browser made by itself gets its key here. */
function currentLocation(): Location {
  if (!history.state?.key) history.replaceState({ key: newKey() }, '');
  const { key, state }: Entry = history.state;
  return { pathname: location.pathname, search: location.search, hash: location.hash, key, state };
}

function isSamePage(a: View, b: View): boolean {
  return a.page === b.page && a.path === b.path && a.search === b.search;
}

export function createRouter(views: Views, firstView: View, signal: AbortSignal): BrowserRouter {
  let screen: Screen & { location: Location } = { view: firstView, location: currentLocation() };
  let latestTrip = 0;
  const listeners = new Set<() => void>();
  const save = (): void => savePlace(screen.location.key);

  function show(view: View, arrival?: Screen['arrival']): void {
    // Removing a link that has the focus would restyle the whole old page by the new one's rules.
    if (arrival) document.querySelector<HTMLElement>('main a:focus')?.blur();
    screen = { view, location: currentLocation(), arrival };
    for (const listener of listeners) listener();
  }

  /** The old page stays until the new one is ready, as in a page load, and for good if the connection is down. */
  async function travel(url: URL, onArrival: (view?: View) => void): Promise<void> {
    const trip = ++latestTrip;
    const mayBeOutdated = isInMemory(url);
    showProgress(screen.view.site);
    const view = await views.load(url).catch(() => 'offline' as const);
    if (trip !== latestTrip) return;
    if (view === 'offline') return showOffline(screen.view.site, () => void travel(url, onArrival));
    clearNotice();
    onArrival(view);
    const newer = view && mayBeOutdated && (await views.recheck(url).catch(() => undefined));
    if (newer && trip === latestTrip) show(newer);
  }

  const visit: BrowserRouter['visit'] = (url, { replace = url.href === location.href, state } = {}) =>
    travel(url, (view) => {
      if (!view) return location[replace ? 'replace' : 'assign'](url);
      // A page that only notes its own state in the address, such as a filter, keeps its scroll and its focus.
      const isInPlace = isSamePage(view, screen.view) && url.search !== location.search;
      const entry: Entry = { key: isInPlace && replace ? screen.location.key : newKey(), state };
      save();
      history.scrollRestoration = 'manual';
      history[replace ? 'replaceState' : 'pushState'](entry, '', url);
      show(view, isInPlace ? undefined : 'start');
    });

  function followHistory(): void {
    const entry: Entry | null = history.state;
    // Without an entry this is a jump to a fragment, which the browser scrolls to by itself.
    if (!entry) return show(screen.view);
    save();
    const place = savedPlace(entry.key);
    if (location.pathname !== screen.location.pathname || location.search !== screen.location.search) {
      return void travel(new URL(location.href), (view) =>
        view ? show(view, place ?? 'start') : location.reload(),
      );
    }
    latestTrip++;
    clearNotice();
    show(screen.view);
    if (place) scrollTo(0, place.top);
  }

  function leave(): void {
    save();
    // After a reload or a return from another site, the browser finds the place before any script runs.
    history.scrollRestoration = 'auto';
  }

  addEventListener('popstate', followHistory, { signal });
  addEventListener('pagehide', leave, { signal });

  const go = (to: To, replace: boolean, state: unknown): void =>
    void visit(new URL(hrefOf(to), location.href), { replace, state });

  return {
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    current: () => screen,
    visit,
    savePlace: save,
    async refresh() {
      const [before, tripBefore] = [screen.location.key, latestTrip];
      await views.refresh();
      // The page is being left, perhaps because what it shows was just deleted.
      if (latestTrip !== tripBefore) return;
      const view = await views.load(new URL(location.href));
      if (view && screen.location.key === before) show(view);
    },
    navigator: {
      createHref: hrefOf,
      go: (delta) => history.go(delta),
      push: (to, state) => go(to, false, state),
      replace: (to, state) => go(to, true, state),
    },
  };
}
