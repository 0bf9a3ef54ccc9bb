export const SLUG_LENGTH = 100;

/** Other pages and calls have these under /blog and /api/posts. */
const RESERVED = ['new', 'edit', 'login', 'all', 'published'];

/** The words of a title with dashes between them. Hindi stays Hindi, as people search for it. */
export function slugOf(text: string): string {
  const plain = text
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\u0300-\u036f'’\u00ad\u200b-\u200d]|\p{Variation_Selector}/gu, '')
    .toLowerCase();
  let slug = '';
  for (const word of plain.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? []) {
    if (slug && slug.length + word.length >= SLUG_LENGTH) break;
    slug +=
      (slug && '-') +
      Array.from(word)
        .slice(0, SLUG_LENGTH / 2)
        .join('');
  }
  return slug.normalize();
}

/** Digits alone would be taken for an id. */
export function isUsableSlug(slug: string): boolean {
  return /\D/.test(slug) && !RESERVED.includes(slug);
}
