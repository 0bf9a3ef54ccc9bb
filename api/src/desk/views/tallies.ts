import { sql, type SelectQueryBuilder } from 'kysely';
import type { Db, Tables } from '../../platform/db/schema';

const MOST_LOOSE_ROWS = 200;

/** Replaces the rows by their sums. It skips those that another reader is folding, so it never waits. */
async function fold(db: Db): Promise<void> {
  await sql`
    with folded as (
      delete from lead_tallies where ctid = any(array(select ctid from lead_tallies for update skip locked))
      returning name, change
    )
    insert into lead_tallies select name, sum(change) from folded group by name having sum(change) <> 0
  `.execute(db);
}

export interface Tallies {
  of(name: string): number;
  /** The sum of those whose names begin so. */
  ofAll(prefix: string): number;
}

/** Exact counts by the names of `leadTallies`, at a cost that does not grow with the number of leads. */
export async function readTallies(db: Db): Promise<Tallies> {
  const tallies = await db
    .selectFrom('leadTallies')
    .select((eb) => ['name', eb.fn.sum<number>('change').as('count'), eb.fn.countAll<number>().as('rows')])
    .groupBy('name')
    .execute();
  if (tallies.reduce((loose, { rows }) => loose + rows - 1, 0) > MOST_LOOSE_ROWS) await fold(db);
  return {
    of: (name) => tallies.find((tally) => tally.name === name)?.count ?? 0,
    ofAll: (prefix) =>
      tallies.reduce((sum, { name, count }) => sum + (name.startsWith(prefix) ? count : 0), 0),
  };
}

/** How many rows a query has, or `most` if it has more. */
export async function countRows<Table extends keyof Tables>(
  db: Db,
  query: SelectQueryBuilder<Tables, Table, object>,
  most?: number,
): Promise<number> {
  const rows = query.select(sql`1`.as('one'));
  const { count } = await db
    .selectFrom((most ? rows.limit(most) : rows).as('rows'))
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  return count;
}
