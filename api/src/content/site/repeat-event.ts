import { listFields } from '@parkota/api-contract';
import { addDays } from '@parkota/api-contract/rules/days';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { refuseStaleSave } from '../publishing/versions';
import { findItem, insertItem } from './edit-list';
import { readWallTime, startOf } from './events';
import { readLists, type ListRow } from './lists';
import { LIST_ITEMS } from './tables';

const WEEK_MS = 7 * 86_400_000;

/** Copies an event, with its Hindi, to its next weeks that are still to come. A week that has it already is left alone. */
export function repeatEvent(db: Db, id: number, weeks: number, savedBy: string): Promise<ListRow[]> {
  return db.transaction().execute(async (transaction) => {
    const original = await findItem(transaction, { list: 'events', id });
    refuseStaleSave(LIST_ITEMS, original, undefined);
    const event = listFields.events.parse(original.fields);
    const now = await readWallTime(transaction);
    const same = (await readLists(transaction)).events.filter(
      ({ title, time }) => title === event.title && time === event.time,
    );
    const weeksAgo = Math.floor((Date.parse(`${now}Z`) - Date.parse(`${startOf(event)}Z`)) / WEEK_MS);

    const added: ListRow[] = [];
    for (let week = 1; week <= weeks; week++) {
      const date = addDays(event.date, 7 * (Math.max(weeksAgo, 0) + week));
      if (same.some((other) => other.date === date)) continue;
      const copy = await insertItem(transaction, 'events', { ...original.fields, date }, savedBy);
      await sql`
        insert into translations (language, list_item_id, words, is_hidden, version, published_at)
        select language, ${copy.id}, words, is_hidden, 1, published_at from translations
        where list_item_id = ${id} and words is not null
      `.execute(transaction);
      added.push(copy);
    }
    return added;
  });
}
