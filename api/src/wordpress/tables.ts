import type { Generated } from 'kysely';

export interface WordpressTables {
  /** What an import has added, so that the next does not. A row goes when its post or page is deleted for good. */
  importedItems: {
    key: string;
    postId: number | null;
    documentId: number | null;
    /** The old addresses of the files that it still lacks. */
    lacking: string[];
    /** A page that was public, and whose old links show nothing until it is published. */
    isAwaited: Generated<boolean>;
  };
}
