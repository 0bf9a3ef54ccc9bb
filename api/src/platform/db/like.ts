/** A LIKE pattern for text that contains `words`, in which `%` and `_` mean only themselves. */
export function containing(words: string): string {
  return `%${words.replace(/[\\%_]/g, '\\$&')}%`;
}
