import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';

/** How many letters must be added, dropped, changed or swapped with their neighbour to make one word the other. */
export function distance(first: string, second: string): number {
  const rows = [Array.from({ length: second.length + 1 }, (_, column) => column)];
  const at = (row: number, column: number): number => rows[row]?.[column] ?? Infinity;
  for (let row = 1; row <= first.length; row++) {
    const line = [row];
    rows.push(line);
    for (let column = 1; column <= second.length; column++) {
      const isSwap = first[row - 1] === second[column - 2] && first[row - 2] === second[column - 1];
      line.push(
        Math.min(
          at(row - 1, column) + 1,
          at(row, column - 1) + 1,
          at(row - 1, column - 1) + Number(first[row - 1] !== second[column - 1]),
          isSwap ? at(row - 2, column - 2) + 1 : Infinity,
        ),
      );
    }
  }
  return at(first.length, second.length);
}

/** The site's words that are nearest to one that it has never had. None for a word that it knows, or a short one. */
export async function nearestWords(db: Db, term: string): Promise<string[]> {
  if (!/^\D{4,30}$/.test(term)) return [];
  const words = db.selectFrom('searchWords').select('word');
  const beginsWith = (start: string): typeof words =>
    words.where('word', '>=', start).where('word', '<', `${start}\uffff`);
  if (await beginsWith(term).limit(1).executeTakeFirst()) return [];

  const allowed = term.length < 9 ? 1 : 2;
  // People seldom get the first letter wrong, unless they swap it with the second.
  const rows = await beginsWith(term.charAt(0))
    .where(sql`abs(length(word) - ${term.length})`, '<=', allowed)
    .union(words.where('word', '=', term.charAt(1) + term.charAt(0) + term.slice(2)))
    .execute();
  const near = rows.map(({ word }) => ({ word, steps: distance(term, word) }));
  const least = near.reduce((fewest, { steps }) => Math.min(fewest, steps), allowed);
  return near.flatMap(({ word, steps }) => (steps === least ? word : [])).slice(0, 5);
}
