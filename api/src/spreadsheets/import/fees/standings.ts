// How an import, and its undo, write to the fee book. The ledger is only added to: a lower figure is a reversal.
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { AdmissionRow } from '../../../admissions/tables';
import { SITE_TIME_ZONE, TODAY } from '../../../content/site/site-days';
import { inSqlNames } from '../../../leads/intake/sql-names';
import type { Db } from '../../../platform/db/schema';
import type { Run } from '../tables';

/** All of an admission that a file can set. */
export interface Standing {
  fee: number | null;
  /** Null while it is unknown. */
  paid: number | null;
  plan: { dueOn: string; amount: number }[];
  listedAs: string | null;
}

export type Held = AdmissionRow & {
  standing: Standing;
  /** When its oldest unpaid instalment is due. */
  nextDueOn: string | null;
  hasDeskEntries: boolean;
  hasFileEntries: boolean;
};

const hasEntries = (which: string): RawBuilder<boolean> =>
  sql`exists (select from payments where admission_id = admissions.id and ${sql.raw(which)})`;

/** These leads' admissions, cancelled ones too, oldest first. */
export function readHeld(db: Db, leadIds: number[]): Promise<Held[]> {
  return db
    .selectFrom('admissions')
    .selectAll()
    .select([
      sql<Standing>`json_build_object(
        'fee', amount, 'paid', case when is_paid_known then paid end, 'listedAs', listed_as, 'plan', array(
          select json_build_object('dueOn', due_on, 'amount', instalments.amount) from instalments
          where admission_id = admissions.id and instalments.amount > 0 order by position
        )
      )`.as('standing'),
      sql<
        string | null
      >`(select min(due_on) from instalments where admission_id = admissions.id and unpaid > 0)`.as(
        'nextDueOn',
      ),
      hasEntries('payments.import_id is null').as('hasDeskEntries'),
      hasEntries('payments.import_id is not null').as('hasFileEntries'),
    ])
    .where(sql<SqlBool>`lead_id = any(${leadIds}::int[])`)
    .orderBy('id')
    .execute();
}

/** For admissions whose only entries are imports'. Their leads must be locked. */
export async function setStandings(
  transaction: Db,
  standings: (Standing & { id: number })[],
  run: Pick<Run, 'id' | 'author'>,
): Promise<void> {
  if (standings.length === 0) return;
  const wanted = sql`json_to_recordset(${JSON.stringify(standings.map(inSqlNames))}::text::json)
    as wanted (id integer, fee integer, paid integer, plan json, listed_as text)`;
  const statements = [
    sql`
      insert into payments (admission_id, kind, amount, paid_on, reason, reverses_id, reversed_kind, recorded_by, import_id)
      select admission_id, 'reversal', payments.amount, ${TODAY}, 'Corrected by an import', payments.id, kind, ${run.author}, ${run.id}::uuid
      from ${wanted} join admissions using (id) join payments on admission_id = admissions.id
      where coalesce(wanted.paid, 0) < admissions.paid and kind = 'opening'
        and not exists (select from payments later where later.reverses_id = payments.id)`,
    sql`delete from instalments where admission_id = any(${standings.map(({ id }) => id)}::int[])`,
    sql`
      update admissions set amount = fee, is_paid_known = wanted.paid is not null, listed_as = wanted.listed_as
      from ${wanted} where admissions.id = wanted.id`,
    sql`
      insert into payments (admission_id, kind, amount, paid_on, recorded_by, import_id)
      select id, 'opening', wanted.paid - admissions.paid, (admitted_at at time zone ${SITE_TIME_ZONE})::date,
        ${run.author}, ${run.id}::uuid
      from ${wanted} join admissions using (id) where wanted.paid > admissions.paid`,
    sql`
      insert into instalments (admission_id, position, due_on, planned)
      select id, position, (part ->> 'dueOn')::date, (part ->> 'amount')::int
      from ${wanted}, json_array_elements(plan) with ordinality as parts (part, position)`,
  ];
  for (const statement of statements) await statement.execute(transaction);
}

/** Puts back the fees that an import changed on admissions that were here before it. */
export async function restoreStandings(
  transaction: Db,
  run: Pick<Run, 'id' | 'author'>,
  leadIds: number[],
): Promise<void> {
  const ids = (await readHeld(transaction, leadIds)).flatMap(({ id, hasDeskEntries }) =>
    hasDeskEntries ? [] : id,
  );
  const changes = await transaction
    .deleteFrom('importFees')
    .where(sql<SqlBool>`import_id = ${run.id} and admission_id = any(${ids}::int[])`)
    .returningAll()
    .execute();
  const earliest = new Map(
    changes.toSorted((a, b) => b.id - a.id).map(({ admissionId: id, before }) => [id, { ...before, id }]),
  );
  await setStandings(transaction, [...earliest.values()], run);
}
