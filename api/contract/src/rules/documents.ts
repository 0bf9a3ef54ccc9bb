export const MOST_DOCUMENTS = 5000;
export const MOST_DOCUMENT_BYTES = 1_000_000;
/** Fields, list items, and the lines and marks of formatted text. */
export const MOST_DOCUMENT_PARTS = 15_000;
export const MOST_REDIRECTS = 10_000;

/** With a preview's key, this query parameter makes a page show that document's draft. */
export const DRAFT_PARAMETER = 'draft';
