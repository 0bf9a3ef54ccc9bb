import { isDeepStrictEqual } from 'node:util';
import { listFields, type ListName } from '@parkota/api-contract';
import { priceFault } from '@parkota/contract/documents';
import { sql, type Selectable } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { HttpError, invalid, parse } from '../../platform/http/errors';
import { ownPicture } from './own-picture';
import type { SiteTables } from './tables';
import { countSeats } from './seats';

type Row = Selectable<SiteTables['listItems']>;
type Place = Pick<Row, 'list' | 'id'>;

/** Every list travels whole to each shell, and to a visitor's browser. */
const MAX_ITEMS = 200;

const gone = (): HttpError => new HttpError(404, 'This item has been removed.');

async function checkedFields(db: Db, list: ListName, input: unknown): Promise<string> {
  const fields = parse(listFields[list], input);
  if ('seats' in fields && !fields.seats && !fields.capacity) throw invalid({ seats: 'Seats is required' });
  const fault = 'price' in fields && fields.price && priceFault(fields.price);
  if (fault) throw invalid({ price: `Price ${fault}` });
  return JSON.stringify(
    'picture' in fields ? { ...fields, picture: await ownPicture(db, 'picture', fields.picture) } : fields,
  );
}

function placesIn(db: Db, list: ListName): Promise<Pick<Row, 'id' | 'position'>[]> {
  return db.selectFrom('listItems').select(['id', 'position']).where('list', '=', list).execute();
}

export async function addItem(db: Db, list: ListName, input: unknown): Promise<Row> {
  const fields = await checkedFields(db, list, input);
  const places = await placesIn(db, list);
  if (places.length >= MAX_ITEMS) {
    throw new HttpError(400, `A list may have at most ${MAX_ITEMS} items. Remove an old one first.`);
  }
  const position = Math.max(-1, ...places.map((place) => place.position)) + 1;
  return db
    .insertInto('listItems')
    .values({ list, position, fields })
    .returningAll()
    .executeTakeFirstOrThrow();
}

function lockItem(transaction: Db, { list, id }: Place): Promise<Pick<Row, 'fields'>> {
  return transaction
    .selectFrom('listItems')
    .select('fields')
    .where((eb) => eb.and({ list, id }))
    .forUpdate()
    .executeTakeFirstOrThrow(gone);
}

/** Locks the row, so that of two saves based on the same fields exactly one is taken. */
async function requireUnchanged(transaction: Db, { list, id }: Place, basedOn: unknown): Promise<void> {
  const { fields } = await lockItem(transaction, { list, id });
  const shape = listFields[list];
  if (!isDeepStrictEqual(shape.parse(fields), shape.safeParse(basedOn).data)) {
    throw new HttpError(409, 'Someone else has saved this item since you opened it.');
  }
}

async function keepStudentsCourse(transaction: Db, id: number, interest: unknown): Promise<void> {
  const { fields } = await lockItem(transaction, { list: 'batches', id });
  if (interest === listFields.batches.parse(fields).interest || !(await countSeats(transaction)).has(id))
    return;
  const joined =
    'People have joined this batch for its present course. Add a batch for the other course, and move them there if they belong in it.';
  throw new HttpError(409, joined, { interest: joined });
}

/** Saving a sample makes it the owner's own. `basedOn`, if given, is the item as its editor read it. */
export async function replaceItem(
  db: Db,
  { list, id }: Place,
  { basedOn, ...input }: Record<string, unknown>,
): Promise<Row> {
  const fields = await checkedFields(db, list, input);
  return db.transaction().execute(async (transaction) => {
    if (basedOn !== undefined) await requireUnchanged(transaction, { list, id }, basedOn);
    if (list === 'batches') await keepStudentsCourse(transaction, id, input.interest);
    return transaction
      .updateTable('listItems')
      .set({ fields, sample: false })
      .where((eb) => eb.and({ list, id }))
      .returningAll()
      .executeTakeFirstOrThrow(gone);
  });
}

export function removeItem(db: Db, { list, id }: Place): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await lockItem(transaction, { list, id });
    if ((await countSeats(transaction)).has(id)) {
      throw new HttpError(
        409,
        'People have joined this batch, and it holds their roster. Move them to another first. Once it has begun, it leaves the site by itself.',
      );
    }
    await transaction.deleteFrom('listItems').where('id', '=', id).execute();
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
