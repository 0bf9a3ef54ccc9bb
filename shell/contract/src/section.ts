import type { KindShape } from './documents/kind';
import type { WordTable } from './language';
import type { LoaderArgs, Page } from './page';

/** Rises only when a section comes to need something that older shells lack. A shell runs all earlier ones. */
export const CONTRACT_VERSION = 2;

/** What a section's `src/section.ts` exports as `section`. */
export interface Section {
  routes: Route[];
  kinds?: KindEntry[];
  navigation?: NavigationEntry[];
  /** A `*.server.ts` file with the Hindi of the section's fixed words. Only Hindi pages carry them. */
  words?: { hi: () => Promise<{ words: WordTable[] }> };
  /** Only for the section that has the admin. A site runs only releases with the number of the one that came with it. */
  apiVersion?: number;
}

/** A kind of document. With a page, each of its documents has an address. */
export interface KindEntry extends Partial<Pick<PageRoute, 'page' | 'query' | 'layout'>> {
  /** Such as `service`. No two sections may share one. */
  name: string;
  /** A `*.server.ts` file, so that its fields and starting words stay out of visitors' scripts. */
  define: () => Promise<{ kind: KindShape }>;
}

export type Route = PageRoute | ResourceRoute | RedirectRoute;

export interface PageRoute {
  /** Such as `/courses` or `/blog/:id`. Matches in any letter case, with or without a trailing slash. */
  path: string;
  /** The file must be named `*-page.tsx`: that is how the build learns which scripts the route needs. */
  page: () => Promise<{ page: Page }>;
  /** Other paths that show this page, with `path` as their canonical address. */
  aliases?: string[];
  /** The query parameters that the loader reads. */
  query?: string[];
  /** `bare` leaves out the site's navigation and footer. */
  layout?: 'site' | 'bare';
  /** `false` keeps the page out of search engines and the sitemap. */
  indexed?: boolean;
  /** Another section may take this path, and then has it. */
  givesWay?: boolean;
  /** It is also served under `/hi`, once the menu has Hindi. An item's page is where its item has Hindi. */
  translated?: boolean;
  /** The items behind a path with parameters. Runs on the server only. */
  sitemap?: (args: LoaderArgs) => Promise<SitemapEntry[]>;
}

/** An address that is not HTML, such as a feed or a PDF. */
export interface ResourceRoute {
  path: string;
  /** Name the file `*.server.ts`, and the browser's build leaves it out. */
  resource: () => Promise<{ resource: (args: LoaderArgs) => Promise<Resource> }>;
  query?: string[];
}

export interface Resource {
  type: string;
  body: string | Uint8Array;
  status?: 200 | 404;
  /** Offers the answer as a download with this name. */
  fileName?: string;
  /** Sends the visitor there for now (302), as to a file that the owner has uploaded in its place. */
  redirect?: string;
}

/** Answers 301. Parameters of `path` may be used in `redirect`. */
export interface RedirectRoute {
  path: string;
  redirect: string;
}

export interface SitemapEntry {
  path: string;
  /** ISO 8601. */
  updatedAt?: string;
}

/** One of the shell's groups, or the name of a group of the section's own, such as `Careers`. */
export type MenuGroup = 'programs' | 'media' | 'services' | (string & {});

export interface NavigationEntry {
  group: MenuGroup;
  label: string;
  /** The label in Hindi. */
  hi?: string;
  path: string;
  /** Entries of all sections are sorted by this within their group. */
  order: number;
}
