import type { SearchAnswer } from '@parkota/api-contract';
import { cutText } from '@parkota/api-contract/rules/cut-text';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { nearestWords } from './typing-errors';
import { SHOPPING_WORDS, SMALL_WORDS, SYNONYMS } from './vocabulary';

const MOST_RESULTS = 30;
const MOST_TERMS = 10;

type Found = Omit<SearchAnswer['items'][number], 'publishAt'> & { id: string; publishAt: Date | null };

/** A word that was typed, and the words or phrases that may stand for it. */
interface Term {
  typed: string;
  mended: string[];
  choices: string[];
}

/** A longer word also finds those that begin with it, and "testing" finds "test". */
function loosely(word: string): string {
  return /^\D{4}/.test(word) ? `${word.replace(/(?<=[a-z]{4})ing$/, '')}:*` : word;
}

/** As a tsquery. A term holds only letters and digits, so it needs no quoting. */
function queryOf(terms: Term[], between: string, write = (word: string): string => word): string {
  const phraseOf = (choice: string): string => choice.split(' ').map(write).join(' <-> ');
  return terms.map(({ choices }) => `(${choices.map(phraseOf).join(' | ')})`).join(between);
}

async function readTerms(db: Db, q: string): Promise<Term[]> {
  const { all } = await db
    .selectNoFrom(sql<string[]>`search_terms(${q})`.as('all'))
    .executeTakeFirstOrThrow();
  const telling = all.filter((word) => !SMALL_WORDS.has(word));
  const terms = [];
  for (const word of (telling.length > 0 ? telling : all).slice(0, MOST_TERMS)) {
    const typed = word.slice(0, 40);
    const synonyms = SYNONYMS.get(typed);
    const mended = synonyms || SHOPPING_WORDS.has(typed) ? [] : await nearestWords(db, typed);
    terms.push({ typed, mended, choices: [typed, ...mended, ...(synonyms ?? [])] });
  }
  return terms;
}

/** Of the words that a typing error may have meant, those that the best result has. */
async function correct(db: Db, q: string, terms: Term[], best: Found): Promise<string | null> {
  const mended = terms.flatMap((term) => term.mended);
  if (mended.length === 0) return null;
  const { rows } = await sql<{ word: string }>`
    select word from search_entries, unnest(${mended}::text[]) word
    where id = ${best.id} and terms @@ word::tsquery order by head @@ word::tsquery desc`.execute(db);
  const typed = q.toLowerCase();
  const corrected = terms.reduce((text, term) => {
    const meant = rows.find(({ word }) => term.mended.includes(word))?.word;
    return meant ? text.replace(term.typed, meant) : text;
  }, typed);
  return corrected === typed ? null : corrected;
}

async function find(db: Db, terms: Term[]): Promise<Found[]> {
  if (terms.length === 0) return [];
  const hasSynonyms = terms.some(({ typed }) => SYNONYMS.has(typed));
  const typed = hasSynonyms ? terms.map((term) => term.typed).join(' & ') : null;
  const { rows } = await sql<Found>`
    select * from search_site(
      ${queryOf(terms, ' & ', loosely)}::text::tsquery, ${queryOf(terms, ' <-> ')}::text::tsquery,
      ${typed}::text::tsquery, ${terms.length}, ${MOST_RESULTS}
    )`.execute(db);
  return rows;
}

export async function searchSite(db: Db, q: string): Promise<SearchAnswer> {
  const terms = await readTerms(db, q);
  const subject = terms.filter(({ typed }) => !SHOPPING_WORDS.has(typed));
  let rows = await find(db, terms);
  if (rows.length === 0 && subject.length < terms.length) rows = await find(db, subject);
  return {
    items: rows.map(({ label, title, path, summary, publishAt }) => ({
      label,
      title,
      path: encodeURI(path),
      summary: cutText(summary.replace(/\s+/g, ' '), 200),
      publishAt: publishAt?.toISOString() ?? null,
    })),
    corrected: rows[0] ? await correct(db, q, terms, rows[0]) : null,
  };
}
