import { listFields, publicLists, type PublicLists } from '@parkota/api-contract';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import type { Selectable } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { readCatalogue } from '../documents/find-documents';
import { readCoursePrices } from '../prices/course-prices';
import type { SiteTables } from './tables';
import { countSeats } from './seats';

function byDate<Item extends { date: string }>(items: Item[]): Item[] {
  return items.toSorted((a, b) => a.date.localeCompare(b.date));
}

export function toItem({ id, sample, fields }: Selectable<SiteTables['listItems']>): {
  id: number;
  sample: boolean;
} {
  return { ...fields, id, sample };
}

/** Every item, in the order in which the site shows it. */
export async function readLists(db: Db): Promise<PublicLists> {
  const rows = await db.selectFrom('listItems').selectAll().orderBy('position').orderBy('id').execute();
  const itemsOf = (name: string): object[] => rows.filter(({ list }) => list === name).map(toItem);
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
  const lists = await readLists(db);
  const hidden = (await readCatalogue(db, true)).filter(({ isPublished }) => !isPublished);
  // A batch can still be joined on the day that it begins.
  const batches = lists.batches.filter(
    ({ date, interest }) => date >= today && !hidden.some(({ slug }) => slug === interest),
  );
  return { ...lists, batches: await withSeatsLeft(db, await withPrices(db, batches)) };
}
