import { sql } from 'kysely';
import type { Db } from '../../../platform/db/schema';
import type { Reading, Term } from './read-terms';

/** More than are shown: some share an address, and some may have gone since they were indexed. */
const MOST_RANKED = 60;

/** Beside a word that a result must have. */
const WEIGHTS = { optional: 0.5, sideBySide: 0.25 };

export interface Found {
  label: string;
  path: string;
  title: string;
  summary: string;
  publishAt: Date | null;
  pageId: string | null;
  /** How many of the needed terms it has. */
  matched: number;
  /** The guesses at typing errors by which it was found. */
  used: (string | null)[];
}

// As tsqueries. A word holds only letters or digits, so it needs no quoting.
const anyOf = (queries: string[]): string => `(${queries.join(' | ')})`;
const queryOf = ({ phrase }: Reading): string => `(${phrase.map(anyOf).join(' <-> ')})`;
const eitherReading = (readings: Reading[]): string => anyOf(readings.map(queryOf));
const surely = ({ readings }: Term): Reading[] => readings.filter(({ trust }) => trust >= 0.5);

/** A word that few pages have says more about the one that is wanted. */
function weightOf({ uses, isNeeded }: Term): number {
  return (isNeeded ? 1 : WEIGHTS.optional) / (1 + 0.2 * Math.log(uses));
}

function readingsOf(terms: Term[]): object[] {
  const own = terms.flatMap((term, at) =>
    term.readings.map((reading) => ({
      term: at,
      query: queryOf(reading),
      weight: weightOf(term) * reading.trust,
      is_needed: term.isNeeded,
      guess: reading.guess,
    })),
  );
  const pairs = terms.flatMap((term, at) => {
    const pair = terms.slice(at, at + 2).map(surely);
    if (pair.length < 2 || pair.some((readings) => readings.length === 0)) return [];
    const query = pair.map(eitherReading).join(' <-> ');
    return { term: terms.length + at, query, weight: weightOf(term) * WEIGHTS.sideBySide, is_needed: false };
  });
  return [...own, ...pairs];
}

/** The entries that have at least `fewest` of the needed terms, best first. */
export async function rank(db: Db, terms: Term[], fewest: number, language: string): Promise<Found[]> {
  const needed = terms
    .filter(({ isNeeded, readings }) => isNeeded && readings.length > 0)
    .toSorted((a, b) => a.uses - b.uses)
    .map(({ readings }) => eitherReading(readings));
  if (needed.length < fewest) return [];
  // Whichever terms an entry lacks, it has one of these.
  const rarest = needed.slice(0, needed.length - fewest + 1);
  const words = new Set(terms.flatMap(({ readings }) => readings.flatMap(({ phrase }) => phrase.flat())));
  const { rows } = await sql<Found>`
    select * from search_site(
      ${needed.join(' & ')}::text::tsquery, ${anyOf(rarest)}::text::tsquery, ${anyOf([...words])}::text::tsquery,
      ${JSON.stringify(readingsOf(terms))}::text::json, ${fewest}, ${language}, ${MOST_RANKED}
    )`.execute(db);
  return rows;
}
