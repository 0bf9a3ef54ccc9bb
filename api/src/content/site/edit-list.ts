import { LIST_FIELDS, listFields, type ListItemChange, type ListName } from '@parkota/api-contract';
import { conform, isSame, type Data } from '@parkota/contract/documents';
import { group } from '@parkota/contract/fields';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import { moveItem } from '../publishing/bin';
import { notFound } from '../publishing/kind';
import { recordVersion, refuseStaleSave } from '../publishing/versions';
import { completeBatch, keepStudentsCourse, labelOf, readCourses } from './batches';
import { checkFields } from './check-fields';
import { keepAttendance, keepPlaces } from './events';
import { readFields, type ListRow } from './lists';
import { countSeats } from './seats';
import { LIST_ITEMS } from './tables';

type Place = Pick<ListRow, 'list' | 'id'>;

/** Every list travels whole to each shell, and to a visitor's browser. */
const MAX_ITEMS = 200;

async function checkItem(db: Db, list: ListName, given: Data, stored?: Data): Promise<Data> {
  if (list !== 'batches') return checkFields(db, LIST_FIELDS[list], given);
  const courses = await readCourses(db);
  const label = labelOf(given, stored, courses);
  return completeBatch(await checkFields(db, LIST_FIELDS.batches, { ...given, label }), stored, courses);
}

function placesIn(db: Db, list: ListName): Promise<Pick<ListRow, 'id' | 'position'>[]> {
  return db
    .selectFrom('listItems')
    .select(['id', 'position'])
    .where('list', '=', list)
    .where('deletedAt', 'is', null)
    .execute();
}

/** The position after the last. Refuses when the list is full. */
async function findRoom(db: Db, list: ListName): Promise<number> {
  const places = await placesIn(db, list);
  if (places.length >= MAX_ITEMS)
    throw new HttpError(400, `A list may have at most ${MAX_ITEMS} items. Remove an old one first.`);
  return Math.max(-1, ...places.map((place) => place.position)) + 1;
}

/** One in the bin too. In a transaction it stays locked, so that of two saves of one version exactly one is taken. */
export function findItem(db: Db, { list, id }: Place): Promise<ListRow> {
  return db
    .selectFrom('listItems')
    .selectAll()
    .where((eb) => eb.and({ list, id }))
    .$if(db.isTransaction, (query) => query.forUpdate())
    .executeTakeFirstOrThrow(() => notFound(LIST_ITEMS));
}

const keepVersion = (db: Db, row: ListRow, savedBy: string | null): Promise<void> =>
  recordVersion(db, LIST_ITEMS, row, JSON.stringify(row.fields), savedBy);

export async function insertItem(
  transaction: Db,
  list: ListName,
  given: Data,
  savedBy: string,
): Promise<ListRow> {
  const fields = JSON.stringify(await checkItem(transaction, list, given));
  const row = await transaction
    .insertInto('listItems')
    .values({ list, fields, position: await findRoom(transaction, list) })
    .returningAll()
    .executeTakeFirstOrThrow();
  await keepVersion(transaction, row, savedBy);
  return row;
}

export function addItem(db: Db, list: ListName, given: Data, savedBy: string): Promise<ListRow> {
  return db.transaction().execute((transaction) => insertItem(transaction, list, given, savedBy));
}

/** Makes the next version of an item that is locked. */
export async function storeChange(
  transaction: Db,
  stored: ListRow,
  fields: Data,
  savedBy: string | null,
): Promise<ListRow> {
  const row = await transaction
    .updateTable('listItems')
    .set({ fields: JSON.stringify(fields), sample: false, version: stored.version + 1 })
    .where('id', '=', stored.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  // A sample, or an item from before lists had versions, has none yet.
  await keepVersion(transaction, stored, null);
  await keepVersion(transaction, row, savedBy);
  return row;
}

/** A program may say what it edited by the item's values, in place of its version. */
async function isBasedOn(db: Db, stored: ListRow, values: unknown): Promise<boolean> {
  const shape = listFields[stored.list];
  return isSame(shape.parse(await readFields(db, stored)), shape.safeParse(values).data);
}

/** Changing a sample makes it the owner's own. A save that changes nothing stores nothing. */
export function replaceItem(db: Db, place: Place, change: ListItemChange, savedBy: string): Promise<ListRow> {
  return db.transaction().execute(async (transaction) => {
    const stored = await findItem(transaction, place);
    const isStale = change.basedOn !== undefined && !(await isBasedOn(transaction, stored, change.basedOn));
    refuseStaleSave(LIST_ITEMS, stored, isStale ? 0 : change.version);
    const fields = await checkItem(transaction, place.list, change, stored.fields);
    const before = await readFields(transaction, stored);
    if (isSame(fields, conform(group('Item', LIST_FIELDS[place.list]), before, 'shape').data)) return stored;
    if (fields.interest !== stored.fields.interest) await keepStudentsCourse(transaction, place.id);
    if (place.list === 'events') {
      await keepPlaces(transaction, place.id, stored.fields, fields);
      await keepAttendance(transaction, place.id, stored.fields, fields);
    }
    return storeChange(transaction, stored, fields, savedBy);
  });
}

export function removeItem(db: Db, place: Place): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    const { id } = await findItem(transaction, place);
    if ((await countSeats(transaction)).has(id)) {
      throw new HttpError(
        409,
        'People have joined this batch, and it holds their roster. Move them to another first. Once it has begun, it leaves the site by itself.',
      );
    }
    await moveItem(transaction, LIST_ITEMS, id, 'bin');
  });
}

/** It comes back in its old place. */
export function restoreItem(db: Db, place: Place): Promise<ListRow> {
  return db.transaction().execute(async (transaction) => {
    const row = await findItem(transaction, place);
    await findRoom(transaction, place.list);
    await moveItem(transaction, LIST_ITEMS, row.id, 'back');
    return row;
  });
}

export async function reorderItems(db: Db, list: ListName, ids: number[]): Promise<void> {
  const places = await placesIn(db, list);
  if (places.length !== ids.length || places.some(({ id }) => !ids.includes(id))) {
    throw new HttpError(409, 'Someone else has changed this list. Look at it again, and then move the item.');
  }
  await db
    .updateTable('listItems')
    .set({ position: sql`coalesce(array_position(${ids}::integer[], id) - 1, position)` })
    .where('list', '=', list)
    .execute();
}
