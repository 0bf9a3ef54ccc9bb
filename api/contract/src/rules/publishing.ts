/** The three kinds of item that are published, by their paths under /api. */
export type ItemKind = 'posts' | 'bulletins' | 'trending-topics';

/** Who may write them, besides the owner. */
export const WRITERS: ['editor'] = ['editor'];

export const ITEM_LIMITS = { title: 200, author: 200, description: 5000, content: 200_000, search: 200 };
/** A post that was imported with more than `tags` keeps them, up to `importedTags`. */
export const POST_LIMITS = { tags: 20, importedTags: 100, tag: 60, description: 300 };

/** Of one Markdown post. A short row of a table counts as a whole one, since it is filled up. */
export const MARKDOWN_LIMITS = { cells: 40_000, pictures: 500 };

export const DAYS_IN_BIN = 30;
export const VERSIONS_KEPT = 50;
