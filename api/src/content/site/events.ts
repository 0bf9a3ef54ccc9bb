// An event's places are counted from its bookings, which the desk makes.
import { listFields, type ListItem } from '@parkota/api-contract';
import { addDays } from '@parkota/api-contract/rules/days';
import { wallTimeOf } from '@parkota/api-contract/rules/wall-time';
import type { Data } from '@parkota/contract/documents';
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import { readSettings } from './settings';
import { SITE_TIME_ZONE } from './site-days';

type Event = ListItem<'events'>;

/** As a wall time. An event without a time can be booked all through its day. */
export const startOf = ({ date, time }: Pick<Event, 'date' | 'time'>): string =>
  time ? `${date}T${time}` : `${addDays(date, 1)}T00:00`;

export async function readWallTime(db: Db): Promise<string> {
  return wallTimeOf(new Date(), (await readSettings(db)).timeZone);
}

/** How many of today's events have begun. The content version holds it, so a class leaves the forms as it begins. */
export function countBegunToday(now: Date): RawBuilder<number> {
  return sql`(
    select count(*) from list_items, to_char(${now}::timestamptz at time zone ${SITE_TIME_ZONE}, 'YYYY-MM-DDHH24:MI') wall
    where list = 'events' and fields ->> 'date' = left(wall, 10) and fields ->> 'time' <= right(wall, 5)
  )`;
}

/** By event. Someone who is marked absent still has their place, so a slip of the finger gives it to nobody else. */
export async function countPlaces(db: Db, ids: number[]): Promise<Map<number | null, number>> {
  if (ids.length === 0) return new Map();
  const places = await db
    .selectFrom('bookings')
    .innerJoin('leads', 'leads.id', 'bookings.leadId')
    .select((eb) => ['eventId', eb.fn.countAll<number>().as('taken')])
    .where('eventId', 'in', ids)
    .where(sql<SqlBool>`bookings.status in ('booked', 'came', 'absent') and not is_spam`)
    .groupBy('eventId')
    .execute();
  return new Map(places.map(({ eventId, taken }) => [eventId, taken]));
}

/** Says of each coming demo class, and of each coming event with a capacity, whether it has room. */
export async function withPlaces(db: Db, events: Event[]): Promise<Event[]> {
  const now = await readWallTime(db);
  const coming = events.filter((event) => (event.isDemo || event.capacity) && startOf(event) > now);
  const taken = await countPlaces(
    db,
    coming.map(({ id }) => id),
  );
  return events.map((event) => {
    const isFull = (taken.get(event.id) ?? 0) >= (event.capacity ?? Infinity);
    return coming.includes(event) ? { ...event, places: isFull ? 'full' : 'free' } : event;
  });
}

/** For an event that is locked. Nobody who has a place loses it to a smaller capacity. */
export async function keepPlaces(transaction: Db, id: number, before: Data, after: Data): Promise<void> {
  const { capacity } = listFields.events.parse(after);
  if (capacity === null || capacity === before.capacity) return;
  const taken = (await countPlaces(transaction, [id])).get(id) ?? 0;
  if (taken <= capacity) return;
  const message = `${taken} people have a place. Move or cancel some of them under Demo classes first.`;
  throw new HttpError(409, message, { capacity: message });
}

/** Moved to a later day, a class that has taken place would come with its places taken, and leave its week in Results. */
export async function keepAttendance(transaction: Db, id: number, before: Data, after: Data): Promise<void> {
  const { date } = listFields.events.parse(after);
  if (date === before.date || date <= (await readWallTime(transaction)).slice(0, 10)) return;
  const ticked = await transaction
    .selectFrom('bookings')
    .innerJoin('leads', 'leads.id', 'bookings.leadId')
    .select('bookings.id')
    .where(sql<SqlBool>`event_id = ${id} and bookings.status in ('came', 'absent') and not is_spam`)
    .executeTakeFirst();
  if (!ticked) return;
  const message =
    'Attendance is ticked for this day. To hold it again, use Repeat weekly or add another event.';
  throw new HttpError(409, message, { date: message });
}

/** The next class that this lead has booked or waits for. */
export async function readNextClass(
  db: Db,
  leadId: number,
): Promise<Pick<Event, 'date' | 'time'> | undefined> {
  const booked = await db
    .selectFrom('bookings')
    .innerJoin('listItems', 'listItems.id', 'eventId')
    .select('fields')
    .where(sql<SqlBool>`lead_id = ${leadId} and status in ('booked', 'waiting') and deleted_at is null`)
    .execute();
  if (booked.length === 0) return undefined;
  const now = await readWallTime(db);
  return booked
    .map(({ fields }) => listFields.events.parse(fields))
    .toSorted((a, b) => startOf(a).localeCompare(startOf(b)))
    .find((event) => startOf(event) > now);
}
