export interface WordpressTables {
  /** What an import has added, so that the next does not. A row goes when its post or page is deleted for good. */
  importedItems: {
    key: string;
    postId: number | null;
    documentId: number | null;
    /** The old addresses of the files that it still lacks. */
    lacking: string[];
  };
}
