import { cutText } from '@parkota/api-contract/rules/cut-text';
import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../../../platform/db/schema';
import { wordsOf } from '../words';
import type { Entry } from './entry';

// An entry is stored in one statement, which an enquiry on the embedded database must wait for.
const MOST_CHARACTERS = 200_000;
const MOST_WORDS = 10_000;
const NEW_WORDS_A_TURN = 500;

// What a tsvector can hold.
const LAST_PLACE = 16_383;
const MOST_PLACES = 255;

/** Each word's places. A gap lies between two texts, so that no phrase runs from one into the next. */
function placesOf(texts: string[]): Map<string, number[]> {
  const places = new Map<string, number[]>();
  let place = 0;
  for (const text of texts.join('\n\n').slice(0, MOST_CHARACTERS).split('\n\n')) {
    for (const word of wordsOf(text)) {
      const known = places.get(word);
      place = Math.min(place + 1, LAST_PLACE);
      if (!known && places.size < MOST_WORDS) places.set(word, [place]);
      else if (known && known.length < MOST_PLACES) known.push(place);
    }
    place++;
  }
  return places;
}

/** A word holds only letters or digits, so it needs no escaping. */
const vectorOf = (places: Map<string, number[]>): string =>
  Array.from(places, ([word, at]) => `'${word}':${at.join()}`).join(' ');

/** Replicas take turns. A commit need not wait for the disk: if it is lost, its change is still there to be done. */
function inIndexTurn(db: Db, statement: RawBuilder<unknown>): Promise<unknown> {
  return db.transaction().execute(async (transaction) => {
    await sql`select set_config('synchronous_commit', 'off', true), pg_advisory_xact_lock(hashtext('search'))`.execute(
      transaction,
    );
    return statement.execute(transaction);
  });
}

/** Finding a new word's stem, sound and trigrams is the slow part, so a long page's words are added in turns. */
async function addWords(db: Db, words: string[]): Promise<void> {
  for (let start = NEW_WORDS_A_TURN; start < words.length; start += NEW_WORDS_A_TURN) {
    const add = sql`
      insert into search_words (word, uses)
      select given, 0 from unnest(${words.slice(start, start + NEW_WORDS_A_TURN)}::text[]) given
      where (select true from search_words where word = given) is null`;
    await inIndexTurn(db, add);
  }
}

/** Replaces a source's entries, and is done with the `changes` that asked for it. */
export async function storeEntries(
  db: Db,
  source: string,
  changes: number[],
  entries: Entry[],
): Promise<void> {
  const rows = [];
  for (const { title, summary, about, texts, ...entry } of entries) {
    const places = placesOf([title, ...about, ...texts]);
    await addWords(db, [...places.keys()]);
    rows.push({
      source,
      language: entry.language ?? 'en',
      label: entry.label,
      path: entry.path,
      title,
      summary: cutText(summary.replace(/\s+/g, ' '), 200),
      head: vectorOf(placesOf([title])),
      about: vectorOf(placesOf(about)),
      terms: vectorOf(places),
      boost: entry.boost,
      publish_at: entry.publishAt,
      ends_on: entry.endsOn,
      page_id: entry.pageId,
      stamp: entry.stamp,
      site_name: entry.siteName,
    });
  }
  const put = sql`select put_search_entries(${source}, ${changes}::bigint[], ${JSON.stringify(rows)}::text::json)`;
  await inIndexTurn(db, put);
}
