// Whatever takes or frees a place pauses the intake first. So all take turns, on every replica, and no lead moves meanwhile.
import type { BookingStatus, ClassFacts, DemoClass } from '@parkota/api-contract';
import { formatSlot } from '@parkota/api-contract/rules/class-times';
import { sql, type SqlBool } from 'kysely';
import { TODAY } from '../../content/site/site-days';
import { recordHistory, type NewLine } from '../../leads/history';
import { pauseIntake } from '../../leads/intake/take-enquiries';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import type { Job } from '../../platform/jobs/job';
import { findBookings } from './read-bookings';
import { findClasses } from './read-classes';
import { mailByItself } from './tell';

export const describeClass = (event: ClassFacts): string => `${event.title}, ${formatSlot(event)}`;

export function lineOf(
  leadId: number,
  value: BookingStatus | 'moved' | 'promoted' | 'told',
  event: ClassFacts,
): NewLine {
  return { leadId, kind: 'booking', value, note: describeClass(event) };
}

const IS_LIMITED_AND_COMING = sql<SqlBool>`fields ->> 'capacity' is not null and fields ->> 'date' >= ${TODAY}::text`;

async function findAwaitedWithRoom(db: Db): Promise<DemoClass[]> {
  const awaited = await findClasses(
    db,
    sql`deleted_at is null and fields ->> 'date' >= ${TODAY}::text
      and exists (select from bookings where event_id = list_items.id and status = 'waiting')`,
  );
  return awaited.filter(({ isFull, hasBegun }) => !isFull && !hasBegun);
}

/** Gives each free place to whoever has waited longest, and tells them. Someone who is Lost is passed over. */
async function fillPlaces(transaction: Db, context: Context): Promise<void> {
  for (const event of await findAwaitedWithRoom(transaction)) {
    const { booked, came, absent } = event.counts;
    const waiting = await findBookings(
      transaction,
      'system',
      sql`event_id = ${event.id} and bookings.status = 'waiting' and leads.status <> 'lost' and not exists (
        select from bookings held where held.lead_id = leads.id and held.event_id = ${event.id} and held.status = 'booked'
      )`,
    );
    const people = waiting.filter(
      (one, at) => waiting.findIndex(({ leadId }) => leadId === one.leadId) === at,
    );
    for (const { id, leadId } of people.slice(0, (event.capacity ?? Infinity) - booked - came - absent)) {
      await transaction.updateTable('bookings').set({ status: 'booked' }).where('id', '=', id).execute();
      await recordHistory(transaction, 'system', [lineOf(leadId, 'promoted', event)]);
      await mailByItself(transaction, context, id);
    }
  }
}

async function readFullClasses(db: Db): Promise<string> {
  const { rows } = await sql<{ id: number }>`
    select id from list_items where list = 'events' and ${IS_LIMITED_AND_COMING} and (fields ->> 'capacity')::int <= (
      select count(*) from bookings join leads on leads.id = lead_id
      where event_id = list_items.id and bookings.status in ('booked', 'came', 'absent') and not is_spam
    ) order by id
  `.execute(db);
  return rows.map(({ id }) => id).join();
}

/**
 * Runs work that may take or free places, in the caller's transaction. Nobody gets ahead of the waiting list. The site's
 * pages are made again only if a class has become full, or has room again.
 */
export async function changingPlaces<Result>(
  transaction: Db,
  context: Context,
  work: () => Promise<Result>,
): Promise<Result> {
  await pauseIntake(transaction);
  const before = await readFullClasses(transaction);
  await fillPlaces(transaction, context);
  const result = await work();
  await fillPlaces(transaction, context);
  if (before !== (await readFullClasses(transaction)))
    await sql`update content_version set version = gen_random_uuid()`.execute(transaction);
  return result;
}

/** For after an event has gained places. Most of the time nobody waits for one that is free, and nothing is locked. */
export async function offerFreePlaces(context: Context): Promise<void> {
  const { db } = context;
  if ((await findAwaitedWithRoom(db)).length === 0) return;
  await db.transaction().execute((transaction) => changingPlaces(transaction, context, async () => {}));
}

/** Catches what a restart cut short, and a lead that was Lost and is open again. */
export const fillWaitingLists: Job = {
  name: 'fill-waiting-lists',
  title: 'Giving free places to those who wait',
  path: '/admin/demos',
  everyMinute: true,
  run: offerFreePlaces,
};

/** For a lead that is back from Spam. If its place was given away meanwhile, it waits, and is the first to get one. */
export async function yieldTakenPlaces(transaction: Db, leadId: number): Promise<void> {
  const own = await findBookings(
    transaction,
    'system',
    sql`leads.id = ${leadId} and bookings.status = 'booked'`,
  );
  for (const { id, eventId } of own.toReversed()) {
    const [event] = await findClasses(transaction, sql`id = ${eventId}`);
    if (!event?.capacity || event.counts.booked + event.counts.came + event.counts.absent <= event.capacity)
      continue;
    await transaction.updateTable('bookings').set({ status: 'waiting' }).where('id', '=', id).execute();
  }
}
