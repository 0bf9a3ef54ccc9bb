import { listFields, publicLists, type PublicLists } from '@parkota/api-contract';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import type { Data } from '@parkota/contract/documents';
import type { Selectable } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { readCoursePrices } from '../prices/course-prices';
import { nameOfBatch, readCourses, type Courses } from './batches';
import type { SiteTables } from './tables';
import { countSeats } from './seats';

export type ListRow = Selectable<SiteTables['listItems']>;

function byDate<Item extends { date: string }>(items: Item[]): Item[] {
  return items.toSorted((a, b) => a.date.localeCompare(b.date));
}

function fieldsOf({ list, fields }: ListRow, courses: Courses): Data {
  return list === 'batches' ? { ...fields, course: nameOfBatch(fields, courses) } : fields;
}

export async function readFields(db: Db, row: ListRow): Promise<Data> {
  return fieldsOf(row, await readCourses(db));
}

/** Every item outside the bin, in the order in which the site shows it. */
export async function readLists(db: Db, known?: Courses): Promise<PublicLists> {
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
      .map((row) => ({ ...fieldsOf(row, courses), id: row.id, sample: row.sample }));
  const lists = publicLists.parse(
    Object.fromEntries(Object.keys(listFields).map((name) => [name, itemsOf(name)])),
  );
  return { ...lists, batches: byDate(lists.batches), events: byDate(lists.events) };
}

function seatsInWords(left: number): string {
  if (left < 1) return 'Full: ask for the waiting list';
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

export async function readPublicLists(db: Db, today: string): Promise<PublicLists> {
  const courses = await readCourses(db);
  const lists = await readLists(db, courses);
  // A batch can still be joined on the day that it begins.
  const batches = lists.batches.filter(
    ({ date, interest }) => date >= today && courses.get(interest)?.isShown !== false,
  );
  return { ...lists, batches: await withSeatsLeft(db, await withPrices(db, batches)) };
}
