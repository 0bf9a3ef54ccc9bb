/** The named row with the most, unless none has any or another has as many. */
export function leaderOf<Row extends { name: string | null }>(
  rows: Row[],
  count: (row: Row) => number,
): { name: string; count: number } | undefined {
  const ranked = rows.flatMap((row) => (row.name ? { name: row.name, count: count(row) } : []));
  ranked.sort((a, b) => b.count - a.count);
  const [first, second] = ranked;
  return first && first.count > (second?.count ?? 0) ? first : undefined;
}
