// What the site's own words say about those that were typed.
import { sql } from 'kysely';
import type { Db } from '../../../platform/db/schema';

/** The site's words that have one stem, and how many sources use the commonest. */
export interface Forms {
  words: string[];
  uses: number;
}

export interface Neighbour {
  word: string;
  uses: number;
  soundsAlike: boolean;
  consonants: number;
  /** A page has the word that was typed, and not only posts. */
  isTypedOnPage: boolean;
}

/** By each of `words` whose stem the site has. */
export async function readForms(db: Db, words: string[]): Promise<Map<string, Forms>> {
  const { rows } = await sql<Forms & { given: string }>`
    select given, forms.* from unnest(${[...new Set(words)]}::text[]) given, lateral (
      select (array_agg(word::text order by word = given desc, uses desc))[:12] as words, max(uses) as uses
      from search_words where stem = search_stem(given) and uses > 0
    ) forms where uses > 0`.execute(db);
  return new Map(rows.map(({ given, ...forms }) => [given, forms]));
}

/** Those of `words` that the site has just so. */
export async function readKnown(db: Db, words: string[]): Promise<Set<string>> {
  const { rows } = await sql<{ word: string }>`
    select word from search_words where word = any(${[...new Set(words)]}::text[]) and uses > 0`.execute(db);
  return new Set(rows.map(({ word }) => word));
}

/** The site's words that look or sound like each of `words`, but are not forms of it. */
export async function readNeighbours(db: Db, words: string[]): Promise<(Neighbour & { typed: string })[]> {
  if (words.length === 0) return [];
  const { rows } = await sql<Neighbour & { typed: string }>`
    select * from search_neighbours(${words}::text[])`.execute(db);
  return rows;
}
