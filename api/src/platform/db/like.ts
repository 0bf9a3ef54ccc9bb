import { sql, type RawBuilder } from 'kysely';

/** A LIKE pattern for text that contains `words`, in which `%` and `_` mean only themselves. */
export function containing(words: string): string {
  return `%${words.replace(/[\\%_]/g, '\\$&')}%`;
}

/** The same for text that has been through `fold_text`: every search then finds ज़ and don’t however they are typed. */
export function containingFolded(words: string): RawBuilder<string> {
  // Folding turns a full-width % into a plain one, which must not escape its escaping.
  return sql`fold_text(${containing(words.normalize('NFKC'))})`;
}
