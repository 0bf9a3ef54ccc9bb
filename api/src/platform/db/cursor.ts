import { sql, type Expression, type SqlBool } from 'kysely';
import { HttpError } from '../http/errors';

/** A row's place in a list that is sorted by time. */
type Position = [time: Date, tieBreak: number];

/** Keeps the rows that follow a cursor. Unlike an offset, it costs the same on every page. */
export function afterCursor(
  cursor: string | undefined,
  time: string | Expression<unknown>,
  tieBreak: string,
  order: 'asc' | 'desc' = 'desc',
): Expression<SqlBool> {
  if (!cursor) return sql`true`;
  const [, milliseconds, id] = /^(-?\d{1,14})-(\d{1,9})$/.exec(cursor) ?? [];
  if (!id) throw new HttpError(400, 'The cursor is not one that this list gave out.');
  const follows = order === 'asc' ? sql`>` : sql`<`;
  const sortedBy = typeof time === 'string' ? sql.ref(time) : time;
  return sql`(${sortedBy}, ${sql.ref(tieBreak)}) ${follows} (${new Date(Number(milliseconds))}, ${Number(id)})`;
}

/** Takes `limit + 1` rows: the one beyond the limit shows that another page follows. */
export function cutPage<Row>(
  rows: Row[],
  limit: number,
  positionOf: (row: Row) => Position,
): { rows: Row[]; next: string | null } {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  const position = last && positionOf(last);
  return { rows: rows.slice(0, limit), next: position ? `${position[0].getTime()}-${position[1]}` : null };
}
