import { listFields, publicLists, type PublicLists } from '@parkota/api-contract';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import {
  BATCH_IS_FULL,
  readInHindi,
  translateData,
  type Data,
  type Layer,
} from '@parkota/contract/documents';
import type { Selectable } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { schemaOfList } from '../languages/schemas';
import { readCoursePrices } from '../prices/course-prices';
import { nameOfBatch, readCourses, type Courses } from './batches';
import { withPlaces } from './events';
import type { SiteTables } from './tables';
import { countSeats } from './seats';

export type ListRow = Selectable<SiteTables['listItems']>;

function byDate<Item extends { date: string; time?: string | null }>(items: Item[]): Item[] {
  const keyOf = ({ date, time }: Item): string => date + (time ?? '');
  return items.toSorted((a, b) => keyOf(a).localeCompare(keyOf(b)));
}

function fieldsOf({ list, fields }: ListRow, courses: Courses): Data {
  return list === 'batches' ? { ...fields, course: nameOfBatch(fields, courses) } : fields;
}

export async function readFields(db: Db, row: ListRow): Promise<Data> {
  return fieldsOf(row, await readCourses(db));
}

/** The published Hindi of items, by their ids. */
type Layers = Map<number, Layer>;

function inHindi(row: ListRow, layers: Layers, courses: Courses): ListRow {
  const layer = layers.get(row.id);
  const fields = translateData(schemaOfList(row.list), row.fields, layer ?? { texts: [] });
  const englishTitle = row.list === 'batches' ? nameOfBatch(row.fields, courses) : row.title;
  return { ...row, fields: { ...fields, language: layer && 'hi', englishTitle } };
}

/** Every item outside the bin, in the order in which the site shows it. */
export async function readLists(db: Db, known?: Courses, hindi?: Layers): Promise<PublicLists> {
  const courses = known ?? (await readCourses(db));
  const rows = await db
    .selectFrom('listItems')
    .selectAll()
    .where('deletedAt', 'is', null)
    .orderBy('position')
    .orderBy('id')
    .execute();
  const itemsOf = (name: string): Data[] =>
    rows
      .filter(({ list }) => list === name)
      .map((row) => ({
        ...fieldsOf(hindi ? inHindi(row, hindi, courses) : row, courses),
        id: row.id,
        sample: row.sample,
      }));
  const lists = publicLists.parse(
    Object.fromEntries(Object.keys(listFields).map((name) => [name, itemsOf(name)])),
  );
  return { ...lists, batches: byDate(lists.batches), events: byDate(lists.events) };
}

function seatsInWords(left: number): string {
  if (left < 1) return BATCH_IS_FULL;
  return left === 1 ? '1 seat left' : `${left} seats left`;
}

/** A batch with a capacity says how many seats the wins have left. */
async function withSeatsLeft(db: Db, batches: PublicLists['batches']): Promise<PublicLists['batches']> {
  const seats = await countSeats(db);
  return batches.map((batch) => {
    const taken = seats.get(batch.id) ?? 0;
    return batch.capacity ? { ...batch, seats: seatsInWords(batch.capacity - taken) } : batch;
  });
}

/** A batch costs what its course does, unless it has a price of its own. A price replaces a fee in words. */
async function withPrices(db: Db, batches: PublicLists['batches']): Promise<PublicLists['batches']> {
  const prices = await readCoursePrices(db);
  return batches.map((batch) => {
    const price = batch.price ?? prices.get(batch.interest);
    return price ? { ...batch, price, fee: formatRupees(price.amount) } : batch;
  });
}

export async function readPublicLists(db: Db, today: string, hindi?: Layers): Promise<PublicLists> {
  const courses = await readCourses(db);
  const lists = await readLists(db, courses, hindi);
  // A batch can still be joined on the day that it begins.
  const batches = lists.batches.filter(
    ({ date, interest }) => date >= today && courses.get(interest)?.isShown !== false,
  );
  const counted = await withSeatsLeft(db, await withPrices(db, batches));
  return {
    ...lists,
    events: await withPlaces(db, lists.events),
    batches: hindi ? counted.map((one) => ({ ...one, seats: readInHindi(one.seats) ?? one.seats })) : counted,
  };
}
