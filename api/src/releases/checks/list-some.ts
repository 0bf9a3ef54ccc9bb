/** "a, b and 3 more". */
export function listSome(items: string[], most: number): string {
  const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items;
  return new Intl.ListFormat('en-GB').format(shown);
}
