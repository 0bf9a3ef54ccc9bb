import { sql } from 'kysely';
import type { Db } from '../../../platform/db/schema';
import { listAssignees } from '../../desk/assignees';
import { LEAD_FIELDS, updateRows } from './change-known';
import { FILLABLE } from './listed-before';
import type { Import } from './tables';

const LEADS_A_STEP = 200;

interface Touched {
  id: number;
  /** The import changed it, and did not begin it. */
  wasHere: boolean;
  /** Since the import began, someone has worked on it, the person has enquired, or another import has changed it. */
  hasMoved: boolean;
}

async function nextLeads(
  db: Db,
  { id, createdAt, lastSerial, lastEventId, undoneUpTo }: Import,
): Promise<Touched[]> {
  const { rows } = await sql<Touched>`
    select touched.id, own.is_here as was_here, (
      exists (
        select from enquiries where lead_id = touched.id and import_id is distinct from ${id}::uuid
          and (not own.is_here or serial > ${lastSerial})
      ) or exists (
        select from lead_events event where lead_id = touched.id and id > ${lastEventId}
          and detail is distinct from 'imported'
          and (author is not null or enquiry_id is null or (select import_id from enquiries where id = enquiry_id) is distinct from ${id}::uuid)
      ) or exists (
        select from import_changes join imports later on later.id = import_id
        where lead_id = touched.id and later.id <> ${id} and later.queued_at > ${createdAt}
      )
    ) as has_moved
    from (
      (select distinct lead_id as id from enquiries where import_id = ${id} and lead_id > ${undoneUpTo} order by 1 limit ${LEADS_A_STEP})
      union
      (select distinct lead_id from import_changes where import_id = ${id} and lead_id > ${undoneUpTo} order by 1 limit ${LEADS_A_STEP})
      order by 1 limit ${LEADS_A_STEP}
    ) touched, lateral (
      select count(*) > 0 as is_here from import_changes where import_id = ${id} and lead_id = touched.id
    ) own
    order by 1
  `.execute(db);
  return rows;
}

async function restore(db: Db, run: Import, ids: number[]): Promise<void> {
  const changes = await db
    .deleteFrom('importChanges')
    .where('importId', '=', run.id)
    .where('leadId', 'in', ids)
    .returning(['enquiryId', 'before'])
    .execute();
  const before = (ofEnquiries: boolean): object[] =>
    changes.filter(({ enquiryId }) => Boolean(enquiryId) === ofEnquiries).map((change) => change.before);
  // Whoever had the lead before the import may have left the staff since.
  const staff = new Set<unknown>((await listAssignees(db)).map(({ id }) => id));
  const leads = before(false).map((lead) =>
    'assigneeId' in lead && staff.has(lead.assigneeId) ? lead : { ...lead, assigneeId: null },
  );
  await updateRows(db, 'leads', LEAD_FIELDS, leads);
  await updateRows(db, 'enquiries', FILLABLE, before(true));
  await db
    .deleteFrom('leadEvents')
    .where('leadId', 'in', ids)
    .where('detail', '=', 'imported')
    .where('id', '>', run.lastEventId)
    .execute();
}

/** Takes back what an import did to its next few leads. One that has moved on since is left whole. */
export async function undoStep(transaction: Db, run: Import): Promise<Partial<Import>> {
  const own = transaction.selectFrom('enquiries').select('id').where('importId', '=', run.id);
  const remove = async (enquiries: typeof own): Promise<number> =>
    (await transaction.deleteFrom('enquiries').where('id', 'in', enquiries).returning('id').execute()).length;

  const leads = await nextLeads(transaction, run);
  const last = leads.at(-1);
  if (!last) {
    const spam = await remove(own.where('leadId', 'is', null).limit(LEADS_A_STEP));
    return { removed: run.removed + spam, state: spam > 0 ? 'undoing' : 'undone' };
  }

  const still = leads.filter(({ hasMoved }) => !hasMoved);
  const idsOf = (wasHere: boolean): number[] =>
    still.filter((lead) => lead.wasHere === wasHere).map(({ id }) => id);
  const [changed, begun] = [idsOf(true), idsOf(false)];
  const removed = still.length > 0 ? await remove(own.where('leadId', 'in', [...changed, ...begun])) : 0;
  if (changed.length > 0) await restore(transaction, run, changed);
  if (begun.length > 0) await transaction.deleteFrom('leads').where('id', 'in', begun).execute();
  return {
    undoneUpTo: last.id,
    removed: run.removed + removed,
    leadsKept: run.leadsKept + leads.length - still.length,
  };
}
