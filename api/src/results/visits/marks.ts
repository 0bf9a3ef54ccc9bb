// A mark says that someone has been counted today in one place, and not who or where.
import { createHmac } from 'node:crypto';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';

/** Bounds a day's storage, whatever is sent. */
export const MOST_MARKS = 1_000_000;

export interface Marker {
  markOf(...parts: (string | number | undefined)[]): number;
  /** Answers with the marks that are new today. Once the day has its most, none is. */
  leave(marks: number[]): Promise<Set<number>>;
  /** Answers with those that have been left today. */
  find(marks: number[]): Promise<Set<number>>;
}

/** Replicas take turns, by the lock on the day's salt. */
export async function openMarker(transaction: Db, day: string): Promise<Marker> {
  const { salt, marks: leftToday } = await transaction
    .insertInto('visitSalts')
    .values({ day })
    .onConflict((conflict) => conflict.column('day').doUpdateSet({ day }))
    .returningAll()
    .executeTakeFirstOrThrow();
  return {
    markOf: (...parts) => createHmac('sha256', salt).update(parts.join('\n')).digest().readIntBE(0, 6),
    async leave(marks) {
      if (marks.length === 0 || leftToday >= MOST_MARKS) return new Set();
      const { rows } = await sql<{ mark: number }>`
        insert into visit_marks select ${day}::date, unnest(${marks}::bigint[]) on conflict do nothing returning mark
      `.execute(transaction);
      await transaction
        .updateTable('visitSalts')
        .set((eb) => ({ marks: eb('marks', '+', rows.length) }))
        .where('day', '=', day)
        .execute();
      return new Set(rows.map(({ mark }) => mark));
    },
    async find(marks) {
      const { rows } = await sql<{ mark: number }>`
        select mark from visit_marks where day = ${day} and mark = any(${marks}::bigint[])
      `.execute(transaction);
      return new Set(rows.map(({ mark }) => mark));
    },
  };
}
