import type { SearchAnswer } from '@parkota/api-contract';
import { dayOf } from '@parkota/api-contract/rules/days';
import { englishPathOf, pathIn, type Language } from '@parkota/contract/language';
import { splitAddress } from '@parkota/contract/release';
import { sql } from 'kysely';
import type { Db } from '../../../platform/db/schema';
import { listDocuments, outsideBin } from '../../documents/read-documents';
import { readSettings } from '../../site/settings';
import { hasChanges } from '../indexing/jobs';
import { isSearched, lastDayOf } from '../public-page';
import { isDevanagari } from '../words';
import { rank, type Found } from './rank';
import { readTerms, type Term } from './read-terms';

const MOST_RESULTS = 30;
/** Few, so that the form beneath them is seen. */
const MOST_PARTIAL = 8;

/** Until the index has caught up, a page may have moved, or a deploy may have taken it away. */
async function stillShown(db: Db, found: Found[]): Promise<Found[]> {
  const ids = found.flatMap(({ pageId }) => pageId ?? []);
  if (ids.length === 0) return found;
  const today = dayOf(new Date(), (await readSettings(db)).timeZone);
  const pages = await listDocuments(db, sql`name = any(${ids}::text[]) and ${outsideBin}`);
  const shown = pages.filter((page) => isSearched(page) && (lastDayOf(page) ?? today) >= today);
  return found.flatMap((entry) => {
    const page = shown.find(({ id }) => id === entry.pageId);
    if (!page?.path) return entry.pageId ? [] : entry;
    const [indexedAt] = splitAddress(englishPathOf(entry.path) ?? entry.path);
    if (!page.formerPaths.includes(indexedAt)) return entry;
    const path = page.path + splitAddress(entry.path)[2];
    return { ...entry, path: pathIn(englishPathOf(entry.path) ? 'hi' : 'en', path) };
  });
}

/** Only with words that the best result has, so a correction never gives away a word of something hidden. */
function correct(q: string, terms: Term[], { used }: Found): string | null {
  const typed = q.toLowerCase();
  const corrected = typed.replace(/\d+|[\p{L}\p{M}]+/gu, (word) => {
    const readings = terms.find((term) => term.typed === word)?.readings ?? [];
    return readings.find(({ guess }) => guess && used.includes(guess))?.guess ?? word;
  });
  return corrected === typed ? null : corrected;
}

/** A search in Devanagari leads to Hindi pages, whichever language it was made from. */
export async function searchSite(db: Db, q: string, from: Language = 'en'): Promise<SearchAnswer> {
  // Asked first: an answer that may be kept must be from after the last change was indexed.
  const isIndexing = await hasChanges(db);
  const language = isDevanagari(q) ? 'hi' : from;
  const countNeeded = (terms: Term[]): number => terms.filter(({ isNeeded }) => isNeeded).length;
  const mostOf = (terms: Term[]): number => Math.floor(countNeeded(terms) / 2) + 1;
  async function find(terms: Term[], fewest: number): Promise<{ terms: Term[]; found: Found[] }> {
    const found = await rank(db, terms, fewest, language);
    return { terms, found: isIndexing ? await stillShown(db, found) : found };
  }

  const asTyped = await readTerms(db, q);
  let { terms, found } = await find(asTyped, mostOf(asTyped));
  if (found.length === 0) {
    const doubted = await readTerms(db, q, true);
    ({ terms, found } = await find(doubted, mostOf(doubted)));
  }
  if (found.length === 0 && asTyped.length > 1) {
    const anyWord = asTyped.map((term) => ({ ...term, isNeeded: true }));
    ({ terms, found } = await find(anyWord, 1));
  }

  const [best] = found;
  const isPartial = best !== undefined && best.matched < countNeeded(terms);
  const distinct = found.filter(({ path }, at) => found.findIndex((other) => other.path === path) === at);
  return {
    items: distinct
      .slice(0, isPartial ? MOST_PARTIAL : MOST_RESULTS)
      .map(({ label, title, path, summary, publishAt }) => ({
        label,
        title,
        path: encodeURI(path),
        summary,
        publishAt: publishAt?.toISOString() ?? null,
      })),
    corrected: best ? correct(q, terms, best) : null,
    isPartial,
    isIndexing,
  };
}
