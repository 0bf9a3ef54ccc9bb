// The site's days, in SQL. Each is a subquery, which Postgres works out once and not for every row.
import { sql, type RawBuilder } from 'kysely';

export const SITE_TIME_ZONE = sql<string>`(select value #>> '{}' from site_settings where name = 'timeZone')`;
export const TODAY = sql<string>`(select (now() at time zone ${SITE_TIME_ZONE})::date)`;

type Day = string | RawBuilder<string>;

export function startOfDay(day: Day): RawBuilder<Date> {
  return sql`(select ${day}::date::timestamp at time zone ${SITE_TIME_ZONE})`;
}

/** The first moment that is no longer in the day. */
export function endOfDay(day: Day): RawBuilder<Date> {
  return startOfDay(sql`(${day}::date + 1)`);
}
