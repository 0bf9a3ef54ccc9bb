import type { Generated, GeneratedAlways } from 'kysely';

export interface SearchTables {
  /** Written with the SQL function `put_search_entries`, and read with `search_site`. */
  searchEntries: {
    /** What it was read from, such as `posts:12` or `documents:course.soc-analyst`. */
    source: string;
    language: string;
    /** The document on whose page it depends. */
    pageId: string | null;
    /** Changes when a release has changed its page. */
    stamp: string | null;
    /** The site's name as it was, if its words use it. */
    siteName: string | null;
  };
  /** Every word of the entries, and how many sources use it. */
  searchWords: { word: string; uses: number; stem: GeneratedAlways<string>; sound: GeneratedAlways<string> };
  /** What has yet to be indexed. While a change that `hides` waits, the old entries of its source are not served. */
  searchChanges: { id: Generated<number>; source: string; hides: boolean };
}
