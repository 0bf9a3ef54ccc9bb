/** An item's canonical address under its list's: a post's by its slug, a bulletin's by its id. */
export function itemPath(list: string, { id, slug }: { id: number; slug?: string }): string {
  return `${list}/${encodeURIComponent(slug ?? id)}`;
}
