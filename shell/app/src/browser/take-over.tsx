import { startTransition, useEffect, useLayoutEffect, useSyncExternalStore, type ReactNode } from 'react';
import type { hydrateRoot, Root as ReactRoot } from 'react-dom/client';
import { App, renderedLocation } from '../app';
import type { View } from '../view';
import { arrive, replaceHead } from './arrive';
import type { CountPage } from './count-visits';
import { fetchVisibleLinks } from './fetch-ahead';
import { followLinks } from './links';
import { createRouter, type Screen } from './router';
import { keepServerPage } from './server-page';
import type { Views } from './views';

interface Visit {
  views: Views;
  firstView: View;
  touch: Record<string, string>;
  countPage: CountPage;
}

/** A section's stylesheets stay in the document, and must not restyle another section's pages. */
function switchStylesheets({ target }: View): void {
  for (const link of document.querySelectorAll<HTMLLinkElement>('link[rel=stylesheet][href^="/assets/"]')) {
    link.media =
      typeof target === 'object' && link.href.includes(`/assets/${target.section}/`) ? '' : 'not all';
  }
}

/** Hands the server's page to React, and takes it back if that fails. */
export function takeOver(hydrate: typeof hydrateRoot, { views, firstView, touch, countPage }: Visit): void {
  const container = document.getElementById('root') ?? document.body;
  const serverPage = keepServerPage(container);
  const stop = new AbortController();
  const router = createRouter(views, firstView, stop.signal);
  const rendered: Screen = { view: firstView, location: renderedLocation(firstView) };
  let root: ReactRoot | undefined;
  let hasStarted = false;

  /** Whatever the scripts cannot draw, the server has drawn, and its page needs none. */
  function giveUp(): void {
    if (stop.signal.aborted) return;
    stop.abort();
    if (router.current().view !== firstView) return location.reload();
    // React is still in the commit that failed.
    queueMicrotask(() => {
      root?.unmount();
      serverPage.restore();
    });
  }

  const services = {
    navigator: router.navigator,
    refresh: router.refresh,
    firstTouch: () => touch,
    // The server's page of an application, such as the admin, is an empty frame: the failure is better told.
    onFailure: () => (router.current().view.indexed || !hasStarted) && giveUp(),
  };

  function Root(): ReactNode {
    const screen = useSyncExternalStore(router.subscribe, router.current, () => rendered);
    const { view, location } = screen;
    useLayoutEffect(() => {
      followLinks(router, views, stop.signal);
      document.documentElement.setAttribute('data-hydrated', '');
    }, []);
    useEffect(() => void setTimeout(() => (hasStarted = true)), []);
    useLayoutEffect(() => {
      const { arrival } = screen;
      if (screen.view !== firstView) replaceHead(screen.view);
      switchStylesheets(screen.view);
      // After the page has drawn what it keeps for this entry of the history, and before it is painted.
      if (arrival) queueMicrotask(() => arrive(arrival));
    }, [screen]);
    useEffect(() => fetchVisibleLinks(views), [view]);
    const section = typeof view.target === 'object' ? view.target.section : undefined;
    useEffect(() => countPage(view.path, section), [view.path, section]);
    return <App view={view} location={location} frame={views.frame()} services={services} />;
  }

  // As a transition, hydration yields to the visitor's taps.
  startTransition(() => {
    root = hydrate(container, <Root />, {
      onCaughtError: (error) => reportError(error),
      onUncaughtError(error) {
        reportError(error);
        giveUp();
      },
      onRecoverableError(error) {
        reportError(error);
        if (!stop.signal.aborted) serverPage.refill();
      },
    });
  });
}
