import { createContext, use } from 'react';
import type { FormResult, Site } from './site';

/** What the shell gives every component of a section. */
export interface Host {
  site: Site;
  /** The canonical path of the page that is shown. */
  path: string;
  formResult: FormResult | null;
  /** What a WhatsApp chat begins with, in the owner's words. `{page}` stands for a title. */
  greeting: string;
  /** How this visit began (landing page, referrer, campaign), as fields of an enquiry. Browser only. */
  firstTouch: () => Record<string, string>;
  /** Reads the site's settings and the page's data again, after a change to either. */
  refresh: () => Promise<void>;
}

export const HostContext = createContext<Host | null>(null);

export function useHost(): Host {
  const host = use(HostContext);
  if (!host) throw new Error('useHost() works only inside a page that the shell renders.');
  return host;
}
