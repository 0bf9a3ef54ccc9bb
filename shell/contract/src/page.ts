import type { ReactNode } from 'react';
import type { Documents } from './documents/shown';
import type { Site, SiteLists } from './site';

/** A loader runs on the server for a first visit, and in the browser when the visitor moves to its page. */
export interface LoaderArgs {
  /** The page's canonical path, whichever alias or letter case was asked for. */
  path: string;
  params: Record<string, string>;
  /** Only the parameters that the route declares: the page is cached by them. */
  query: Record<string, string>;
  site: Site;
  lists: () => Promise<SiteLists>;
  documents: Documents;
  /** Reads a public path of the API, always as an anonymous visitor. Rejects when the API cannot answer. */
  fetchApi: (path: string) => Promise<Response>;
}

export interface PageMeta {
  /** Without the site's name, which the shell adds. */
  title: string;
  /** For the tab and for search results, in place of `title`. */
  searchTitle?: string;
  description: string;
  /** For a page that stands for a missing item (404) or a failed load (503). Only 200 is cached. */
  status?: 200 | 404 | 503;
  /** The page's one true path, for an item that answers at several, such as by its id and by its name. */
  canonical?: string;
  /** The path of a 1200×630 picture for sharing. Without one, the shell draws the title. */
  image?: string;
  type?: 'website' | 'article';
  /** The path of an RSS feed to announce. */
  feed?: string;
  /** The pages between the home page and this one, for its breadcrumbs. */
  parents?: { name: string; path: string }[];
  /** Of the page's own words, such as `hi`. English if left out. */
  lang?: string;
  /** `false` leaves the visitor no way on but the page's own: only the brand and the policies stand round it. */
  hasMenu?: boolean;
  /** Schema.org items, without `@context`. Never put sample content in them. */
  jsonLd?: object[];
}

export interface PageProps<Data> {
  data: Data;
}

export interface Page<Data = unknown> {
  /** What it returns travels to the browser in the page, so it must survive JSON. */
  load?(args: LoaderArgs): Data | Promise<Data>;
  /** Imports those `*-block.tsx` files that this data needs. The page is drawn once they are here. */
  loadBlocks?(data: Data): Promise<object>[];
  meta(data: Data, site: Site): PageMeta;
  Component(this: void, props: PageProps<Data>): ReactNode;
}

/** Ties the type of a page's data from its loader to its meta and its component. */
export function definePage<Data = undefined>(page: Page<Data>): Page<Data> {
  return page;
}
