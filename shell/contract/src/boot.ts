import type { Frame } from './frame';
import { pathIn, type Language } from './language';
import { fillPath, type Params } from './paths';
import type { FormResult, Site } from './site';

export const BOOT_ELEMENT_ID = 'parkota-boot';

/** Where the browser reads the site's current settings and lists. The shell answers even with the API down. */
export const SITE_DATA_PATH = '/_parkota/site.json';

/** Where a browser tells of an error in a section's code. */
export const BROWSER_ERRORS_PATH = '/_parkota/errors';

/** A preview link is this path and a release's key. */
export const PREVIEW_PATH = '/_parkota/preview';
export const PREVIEW_HOURS = 12;

/** A live release, as far as the browser must know it. A tab keeps these for as long as it is open. */
export interface BootSection {
  name: string;
  version: string;
  /** The scripts that every one of its pages needs. */
  files: string[];
}

/** Which page of which section an address stands for. */
export interface PageTarget {
  section: string;
  /** The route's `path`, parameters unfilled. */
  route: string;
  params: Params;
  query: Params;
  document?: { id: string; path: string; indexed: boolean; kind: string };
  /** Set on a page that is there in both languages, to the one that this is. */
  language?: Language;
}

/** The canonical path of a page. */
export function pathOf({ route, params, document, language }: PageTarget): string {
  return pathIn(language, document?.path ?? fillPath(route, params));
}

/** A page that the shell draws by itself. */
export type Fallback = 'not-found' | 'unavailable';

/** All that a page is rendered from. The same value hydrates it. */
export interface Boot {
  site: Site;
  sections: BootSection[];
  frame: Frame;
  target: PageTarget | Fallback;
  data?: unknown;
  formResult?: FormResult;
}
