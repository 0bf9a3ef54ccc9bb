export interface SearchTables {
  /** Written with the SQL function `put_search_entry`, and read with `search_site`. */
  searchEntries: {
    id: string;
    /** Null for a page. */
    publishAt: Date | null;
    endsAt: Date | null;
    /** Added to its score. */
    boost: number;
    /** Changes when a page must be read again. */
    stamp: string | null;
  };
  searchWords: { word: string };
}
