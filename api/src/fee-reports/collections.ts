import { paymentMode, type Collections, type FeeSums } from '@parkota/api-contract';
import { sql } from 'kysely';
import type { DayRange } from '../content/site/read-days';
import type { Db } from '../platform/db/schema';
import { FIGURES, foldCollections } from './fold-tallies';
import { readNames } from './names';
import type { Dimension } from './tables';

type Group = FeeSums & { dimension: Dimension; name: string | null; day: string };

const CASH_DAYS = 31;

const SUMS = FIGURES.map((figure) => sql`coalesce(sum(${sql.ref(figure)}), 0)::bigint`);
const NAMED_SUMS = sql.join(FIGURES.map((figure, at) => sql`${SUMS[at]} as ${sql.ref(figure)}`));

/** With `earnerId`, of the admissions that this person made. */
export async function sumFees(db: Db, { from, to }: DayRange, earnerId?: number): Promise<FeeSums> {
  await foldCollections(db);
  const whose = earnerId
    ? sql`dimension = 'counsellor' and name = ${String(earnerId)}`
    : sql`dimension = 'total'`;
  const { rows } = await sql<FeeSums>`
    select ${NAMED_SUMS} from collection_tallies where ${whose} and day between ${from} and ${to}`.execute(
    db,
  );
  return addUp(rows);
}

function addUp(rows: FeeSums[]): FeeSums {
  const sum = (figure: keyof FeeSums): number => rows.reduce((all, row) => all + row[figure], 0);
  return {
    admissions: sum('admissions'),
    admitted: sum('admitted'),
    cancelled: sum('cancelled'),
    collected: sum('collected'),
    reversed: sum('reversed'),
    refunded: sum('refunded'),
    openingFees: sum('openingFees'),
    openingPaid: sum('openingPaid'),
  };
}

const idOf = ({ name }: Group): number | null => (name === null ? null : Number(name));

/** One statement reads every table, so they agree although money is being taken meanwhile. */
export async function readCollections(db: Db, { from, to }: DayRange): Promise<Collections> {
  await foldCollections(db);
  const [{ rows }, names] = await Promise.all([
    sql<Group>`
      select dimension, name, case when dimension in ('total', 'cash') then day end as day, ${NAMED_SUMS}
      from collection_tallies
      where day between ${from} and ${to} and (dimension <> 'cash' or day > ${to}::date - ${sql.lit(CASH_DAYS)})
      group by 1, 2, 3 having 0 <> any(array[${sql.join(SUMS)}])
      order by 3 desc, collected desc, admitted desc, name`.execute(db),
    readNames(db),
  ]);
  const rowsBy = (wanted: Dimension): Group[] => rows.filter(({ dimension }) => dimension === wanted);
  return {
    from,
    to,
    ...addUp(rowsBy('total')),
    byDay: rowsBy('total'),
    byCounsellor: rowsBy('counsellor').map((row) => ({ ...row, ...names.person(idOf(row)) })),
    byBatch: rowsBy('batch').map((row) => ({ ...row, ...names.batch(idOf(row)) })),
    byMode: rowsBy('mode').map((row) => ({ ...row, mode: paymentMode.parse(row.name) })),
    cash: rowsBy('cash'),
  };
}
