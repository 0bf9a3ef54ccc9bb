import { listFields, type DemoClass } from '@parkota/api-contract';
import { sql, type Expression, type SqlBool } from 'kysely';
import { readWallTime, startOf } from '../../content/site/events';
import { visibleLeads } from '../../leads/load-leads';
import type { Db } from '../../platform/db/schema';
import { NEWS } from './read-bookings';

const NOBODY = { booked: 0, waiting: 0, came: 0, absent: 0, cancelled: 0 };

/** Soonest first, those in the bin too. In a transaction they cannot be edited until it ends. */
export async function findClasses(db: Db, which: Expression<SqlBool>): Promise<DemoClass[]> {
  const rows = await db
    .selectFrom('listItems')
    .select(['id', 'fields', 'deletedAt'])
    .where('list', '=', 'events')
    .where(which)
    .orderBy('id')
    .$if(db.isTransaction, (query) => query.forShare())
    .execute();
  if (rows.length === 0) return [];
  const groups = await visibleLeads(db, 'system')
    .innerJoin('bookings', 'bookings.leadId', 'leads.id')
    .select(['eventId', 'bookings.status', sql<number>`count(*)`.as('count')])
    .select(sql<number>`count(${NEWS}) filter (where not do_not_contact)`.as('toTell'))
    .where(sql<SqlBool>`event_id = any(${rows.map(({ id }) => id)}::int[])`)
    .groupBy(['eventId', 'bookings.status'])
    .execute();
  const now = await readWallTime(db);

  const classes = rows.map(({ id, fields, deletedAt }): DemoClass => {
    const { title, date, time, location, isDemo, capacity } = listFields.events.parse(fields);
    const own = groups.filter(({ eventId }) => eventId === id);
    const counts = { ...NOBODY, ...Object.fromEntries(own.map(({ status, count }) => [status, count])) };
    return {
      id,
      title,
      date,
      time,
      location,
      isDemo,
      capacity,
      counts,
      isCancelled: deletedAt !== null,
      isFull: counts.booked + counts.came + counts.absent >= (capacity ?? Infinity),
      hasBegun: startOf({ date, time }) <= now,
      toTell: own.reduce((sum, { toTell }) => sum + toTell, 0),
    };
  });
  return classes.toSorted((a, b) => startOf(a).localeCompare(startOf(b)));
}

export async function findClass(db: Db, id: number | null): Promise<DemoClass | undefined> {
  return (await findClasses(db, sql`id = ${id}`))[0];
}

/** The demo classes, and any other event that has been booked. */
const IS_LISTED = sql<SqlBool>`(
  fields -> 'isDemo' = 'true' and deleted_at is null or exists (select from bookings where event_id = list_items.id)
)`;

export const listClasses = (db: Db): Promise<DemoClass[]> => findClasses(db, IS_LISTED);

export async function hasDemos(db: Db): Promise<boolean> {
  const first = db
    .selectFrom('listItems')
    .select('id')
    .where('list', '=', 'events')
    .where(IS_LISTED)
    .limit(1);
  return Boolean(await first.executeTakeFirst());
}

/** Those that a visitor may choose. */
export async function listComingDemos(db: Db): Promise<DemoClass[]> {
  const today = (await readWallTime(db)).slice(0, 10);
  const classes = await findClasses(
    db,
    sql`fields -> 'isDemo' = 'true' and deleted_at is null and fields ->> 'date' >= ${today}`,
  );
  return classes.filter(({ hasBegun }) => !hasBegun);
}
