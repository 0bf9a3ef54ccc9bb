import { sql, type Expression, type SqlBool } from 'kysely';
import { recomputeAttribution } from '../../admissions/change-admissions';
import { undoChanges } from '../../leads/state/undo-changes';
import { summariseLeads } from '../../leads/summarise-leads';
import type { Db } from '../../platform/db/schema';
import { restoreStandings } from './fees/standings';
import { updateEnquiries } from './fill-enquiries';
import type { Import } from './tables';

const LEADS_A_STEP = 200;

interface Touched {
  id: number;
  /** Since the import began, someone has worked on it or the person has enquired, written or said that they have paid. */
  hasMoved: boolean;
  /** A later import, not undone, that lists the person too. */
  heir: string | null;
}

async function nextLeads(
  db: Db,
  { id, createdAt, lastSerial, lastEventId, undoneUpTo }: Import,
): Promise<Touched[]> {
  const { rows } = await sql<Touched>`
    select leads.id, (
      is_spam or exists (select from enquiries where lead_id = leads.id and import_id is null and serial > ${lastSerial})
      or exists (
        select from lead_history where lead_id = leads.id and id > ${lastEventId}
          and (author is not null and detail is distinct from 'imported' or kind = 'unsubscribed')
      )
      or exists (select from messages where lead_id = leads.id and direction = 'in' and created_at >= ${createdAt})
      or exists (
        select from admissions join payment_claims claims on admission_id = admissions.id
        where lead_id = leads.id and claims.created_at >= ${createdAt}
      )
    ) as has_moved, (
      select later.id from enquiries left join import_repeats repeats on enquiry_id = enquiries.id
        join imports later on later.id in (enquiries.import_id, repeats.import_id)
      where lead_id = leads.id and later.id <> ${id} and later.queued_at > ${createdAt} and later.state not in ('undoing', 'undone')
      order by later.queued_at limit 1
    ) as heir
    from (
      (select distinct lead_id as id from enquiries where import_id = ${id} and lead_id > ${undoneUpTo} order by 1 limit ${LEADS_A_STEP})
      union
      (
        select distinct lead_id from import_repeats repeats join enquiries on enquiries.id = enquiry_id
        where repeats.import_id = ${id} and lead_id > ${undoneUpTo} order by 1 limit ${LEADS_A_STEP}
      )
      order by 1 limit ${LEADS_A_STEP}
    ) touched join leads on leads.id = touched.id
    order by 1
  `.execute(db);
  return rows;
}

const cancelledBy = (id: string, leadIds: number[]): Expression<SqlBool> =>
  sql`cancelling_import_id = ${id} and lead_id = any(${leadIds}::int[])`;

/** What this import did to the leads becomes the later one's, so that it goes if that is undone too. */
async function bequeath(db: Db, { id }: Import, heir: string, leadIds: number[]): Promise<void> {
  await sql`
    with moved as (
      delete from import_repeats where import_id = ${id} and enquiry_id in (select id from enquiries where lead_id = any(${leadIds}::int[]))
      returning enquiry_id, before
    )
    insert into import_repeats select ${heir}::uuid, enquiry_id, before from moved
    on conflict (import_id, enquiry_id) do update set before = coalesce(excluded.before, import_repeats.before)
  `.execute(db);
  await db
    .updateTable('admissions')
    .set({ cancellingImportId: heir })
    .where(cancelledBy(id, leadIds))
    .execute();
  await db
    .updateTable('importFees')
    .set({ importId: heir })
    .where(
      sql<SqlBool>`import_id = ${id} and admission_id in (select id from admissions where lead_id = any(${leadIds}::int[]))`,
    )
    .execute();
  for (const table of ['enquiries', 'leadChanges', 'leadHistory', 'leadTags', 'leadPeople', 'admissions']) {
    await sql`update ${sql.table(table)} set import_id = ${heir} where import_id = ${id} and lead_id = any(${leadIds}::int[])`.execute(
      db,
    );
  }
}

/** Answers with how many enquiries it removed. */
async function restore(db: Db, run: Import, leadIds: number[]): Promise<number> {
  const { id } = run;
  const isOwn = sql<SqlBool>`import_id = ${id} and lead_id = any(${leadIds}::int[])`;
  for (const table of ['leadHistory', 'leadTags', 'leadPeople'] as const)
    await db.deleteFrom(table).where(isOwn).execute();
  await db.deleteFrom('admissions').where(isOwn).execute();
  await db
    .updateTable('admissions')
    .set({ cancelledAt: null, cancellingImportId: null })
    .where(cancelledBy(id, leadIds))
    .execute();
  await restoreStandings(db, run, leadIds);
  const repeats = await db
    .deleteFrom('importRepeats')
    .where(
      sql<SqlBool>`import_id = ${id} and enquiry_id in (select id from enquiries where lead_id = any(${leadIds}::int[]))`,
    )
    .returning('before')
    .execute();
  await updateEnquiries(
    db,
    repeats.flatMap(({ before }) => before ?? []),
  );
  const removed = await db.deleteFrom('enquiries').where(isOwn).returning('id').execute();
  await db
    .deleteFrom('leads')
    .where(
      sql<SqlBool>`id = any(${leadIds}::int[]) and not exists (select from enquiries where lead_id = leads.id)`,
    )
    .execute();
  await undoChanges(db, leadIds, ({ importId }) => importId === id);
  await summariseLeads(db, leadIds);
  await recomputeAttribution(db, leadIds);
  return removed.length;
}

/** What it stored that has no lead: spam, and the admissions of people who have been erased since. */
async function removeLeadless(db: Db, { id }: Import): Promise<number> {
  await db.deleteFrom('admissions').where('importId', '=', id).where('leadId', 'is', null).execute();
  const spam = db
    .selectFrom('enquiries')
    .select('id')
    .where('importId', '=', id)
    .where('leadId', 'is', null)
    .limit(LEADS_A_STEP);
  return (await db.deleteFrom('enquiries').where('id', 'in', spam).returning('id').execute()).length;
}

/** Takes back what an import did to its next few leads. One that has moved on since, or is in a later file, stays whole. */
export async function undoStep(transaction: Db, run: Import): Promise<Partial<Import>> {
  const leads = await nextLeads(transaction, run);
  const last = leads.at(-1);
  if (!last) {
    const spam = await removeLeadless(transaction, run);
    return { removed: run.removed + spam, state: spam > 0 ? 'undoing' : 'undone' };
  }

  const still = leads.filter(({ hasMoved }) => !hasMoved);
  const idsLeftTo = (heir: string | null): number[] =>
    still.filter((lead) => lead.heir === heir).map(({ id }) => id);
  for (const heir of new Set(still.flatMap((lead) => lead.heir ?? [])))
    await bequeath(transaction, run, heir, idsLeftTo(heir));
  const restored = idsLeftTo(null);
  return {
    undoneUpTo: last.id,
    removed: run.removed + (await restore(transaction, run, restored)),
    leadsKept: run.leadsKept + leads.length - restored.length,
  };
}
