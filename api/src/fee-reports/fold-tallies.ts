// Replaces a tally's rows by their sums. Rows that another reader is folding are skipped, so nobody waits.
import { feeSums } from '@parkota/api-contract';
import { sql } from 'kysely';
import { TODAY } from '../content/site/site-days';
import type { Db } from '../platform/db/schema';
import type { FeeReportTables } from './tables';

const MOST_LOOSE_ROWS = 200;

export const FIGURES = feeSums.keyof().options;

async function needsFolding(db: Db, table: keyof FeeReportTables): Promise<boolean> {
  const loose = db
    .selectFrom(table)
    .select('isFolded')
    .where(sql<boolean>`not is_folded`);
  return Boolean(await loose.offset(MOST_LOOSE_ROWS).limit(1).executeTakeFirst());
}

export async function foldCollections(db: Db): Promise<void> {
  if (!(await needsFolding(db, 'collectionTallies'))) return;
  const columns = FIGURES.map((figure) => sql.ref(figure));
  const sums = sql.join(columns.map((column) => sql`sum(${column})`));
  await sql`
    with folded as (
      delete from collection_tallies where ctid = any(array(
        select ctid from collection_tallies where day in (select day from collection_tallies where not is_folded)
        for update skip locked
      )) returning *
    )
    insert into collection_tallies (day, dimension, name, is_folded, ${sql.join(columns)})
    select day, dimension, name, true, ${sums} from folded group by 1, 2, 3 having 0 <> any(array[${sums}])
  `.execute(db);
}

/** What fell due three days ago is overdue in any time zone that the site may change to. */
export async function foldDues(db: Db): Promise<void> {
  if (!(await needsFolding(db, 'dueTallies'))) return;
  await sql`
    with folded as (
      delete from due_tallies where ctid = any(array(select ctid from due_tallies for update skip locked)) returning *
    )
    insert into due_tallies (due_on, assignee_id, batch_id, amount, is_folded)
    select greatest(due_on, ${TODAY} - 3), assignee_id, batch_id, sum(amount), true
    from folded group by 1, 2, 3 having sum(amount) <> 0
  `.execute(db);
}
