// How a browser gets the next page in one round trip: the page that it is on names the scripts behind each of its
// links, so a tap asks for those and for the data at once.
import type { Boot } from './boot';

export const LINKS_ELEMENT_ID = 'parkota-links';

/** With `?address=`, answers a `NextPage`, or null for what is no page, such as a file or a redirect. */
export const NEXT_PAGE_PATH = '/_parkota/page';

/** On a request for a page that nobody has touched yet. An answer that is larger is left out: a 204 gives its size in this header. */
export const MOST_BYTES_HEADER = 'parkota-most-bytes';

/** Scripts by their paths, each with the bytes that it takes to fetch. */
export type Scripts = Record<string, number>;

export interface PageLinks {
  /** The shell's script. A tab that runs another cannot be sure to understand this page. */
  shell: string;
  /** The page's own. */
  scripts: Scripts;
  /** The pages that it links to, in groups that need the same scripts. */
  groups: { paths: string[]; scripts: Scripts }[];
}

/** What a page's HTML embeds, without the HTML. */
export interface NextPage {
  boot: Boot;
  links: PageLinks;
}
