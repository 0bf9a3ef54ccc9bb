import type { Frame } from '@parkota/contract/shell';
import { HostContext, type Host } from '@parkota/contract/host';
import { useMemo, type ReactNode } from 'react';
import { Router, type Location, type Navigator } from 'react-router-dom';
import { PageBoundary } from './fallbacks/page-boundary';
import { Colours } from './layout/colours';
import { SiteLayout } from './layout/site-layout';
import { addressesOf, fallbackView, type View } from './view';

/** What a page can ask of the browser. On the server none of it is ever called. */
export interface Services extends Pick<Host, 'firstTouch' | 'refresh'> {
  navigator: Navigator;
  /** The page threw, and the notice of a fault has taken its place. */
  onFailure: () => void;
}

interface AppProps {
  view: View;
  location: Partial<Location>;
  frame: Frame;
  services: Services;
}

function LaidOut({ view, frame }: Pick<AppProps, 'view' | 'frame'>): ReactNode {
  const { site, path, page, data, layout } = view;
  const main = <page.Component key={path} data={data} />;
  if (layout === 'bare') return main;
  const meta = page.meta(data, site);
  const otherLanguage = addressesOf(view, meta.canonical)?.[site.language ? 'en' : 'hi'];
  return <SiteLayout {...{ frame, meta, otherLanguage }}>{main}</SiteLayout>;
}

/** The whole page, the same on the server and in the browser. */
export function App({ view, location, frame, services }: AppProps): ReactNode {
  // The same element for the same view, so that a change of address alone draws nothing again.
  const content = useMemo(() => {
    const { site, path, formResult } = view;
    const host = {
      site,
      path,
      formResult,
      greeting: frame.words.greeting,
      firstTouch: services.firstTouch,
      refresh: services.refresh,
    };
    const fault = <LaidOut view={fallbackView('unavailable', site)} frame={frame} />;
    return (
      <HostContext value={host}>
        <Colours />
        <PageBoundary view={view} fallback={fault} onFailure={services.onFailure}>
          <LaidOut view={view} frame={frame} />
        </PageBoundary>
      </HostContext>
    );
  }, [view, frame, services]);

  return (
    <Router location={location} navigator={services.navigator}>
      {content}
    </Router>
  );
}

/** The address that a view was rendered for, whichever alias or campaign link the visitor used. */
export function renderedLocation({ path, search }: View): Partial<Location> {
  return { pathname: path || '/', search };
}
