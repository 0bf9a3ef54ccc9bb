// A merge is a link. The other lead's row stays as it was, and each row that belongs to it remembers so.
import { sql } from 'kysely';
import { recomputeAttribution } from '../../admissions/change-admissions';
import { leaveWonIfUnadmitted } from '../../admissions/wins';
import { activeAdmissions } from '../../admissions/read-admissions';
import { DEAL_TABLES } from '../../leads/deals/tables';
import { inSqlNames } from '../../leads/intake/sql-names';
import { enquiriesOf, lockLead } from '../../leads/load-leads';
import { changeState } from '../../leads/state/change-state';
import { readChanges, undoChanges } from '../../leads/state/undo-changes';
import { summariseLeads, summariseSearch } from '../../leads/summarise-leads';
import type { EnquiryRow, LeadRow } from '../../leads/tables';
import type { Db } from '../../platform/db/schema';
import { mergedState } from './merged-state';

/** The tables whose rows show on the lead that their own is merged into. */
const MERGEABLE = [...DEAL_TABLES, 'enquiries', 'leadHistory', 'admissions', 'messages', 'bookings'] as const;

/** The leads that are merged straight into this one and can be parted from it, the first first. */
export function linkedTo(db: Db, id: number): Promise<LeadRow[]> {
  return db
    .selectFrom('leads')
    .selectAll()
    .where('mergedInto', '=', id)
    .where('mergedAt', 'is not', null)
    .orderBy('mergedAt')
    .execute();
}

/** Oldest first, without those that came by a merge. */
export async function ownEnquiriesOf(db: Db, id: number): Promise<EnquiryRow[]> {
  return (await enquiriesOf(db, id)).filter(({ mergedFrom }) => mergedFrom === null);
}

/** A lead, and all that are merged into it through any number of merges. */
export async function familyOf(db: Db, id: number): Promise<number[]> {
  const { rows } = await sql<{ id: number }>`
    with recursive family as (select ${id}::int as id union select leads.id from leads join family on merged_into = family.id)
    select id from family
  `.execute(db);
  return rows.map((row) => row.id);
}

/** With `only`, the merge chooses just those columns: staff have decided the others since it was first made. */
export async function link(transaction: Db, id: number, otherId: number, only?: Set<string>): Promise<void> {
  const [kept, other] = [
    await lockLead(transaction, id, 'system'),
    await lockLead(transaction, otherId, 'system'),
  ];
  const chosen = Object.entries(inSqlNames(await mergedState(transaction, kept, other)));
  const wanted = Object.fromEntries(chosen.filter(([column]) => only?.has(column) ?? true));
  await changeState(transaction, [{ ...wanted, id }], { cause: 'merge', mergedId: otherId });
  await transaction
    .updateTable('leads')
    .set({ mergedInto: id, mergedAt: sql`coalesce(merged_at, clock_timestamp())` })
    .where('id', '=', otherId)
    .execute();
  for (const table of MERGEABLE) {
    await sql`
      update ${sql.table(table)} set lead_id = ${id}, merged_from = coalesce(merged_from, lead_id) where lead_id = ${otherId}
    `.execute(transaction);
  }
  await summariseLeads(transaction, [id]);
}

/** Answers with the kept lead's columns that have their values from before the merge again. */
async function unlinkLast(transaction: Db, id: number, otherId: number): Promise<Set<string>> {
  const family = await familyOf(transaction, otherId);
  for (const table of MERGEABLE) {
    await sql`
      update ${sql.table(table)} set lead_id = ${otherId}, merged_from = nullif(merged_from, ${otherId})
      where lead_id = ${id} and merged_from = any(${family}::int[])
    `.execute(transaction);
  }
  await transaction.updateTable('leads').set({ mergedInto: null }).where('id', '=', otherId).execute();
  const { restored } = await undoChanges(transaction, [id], ({ mergedId }) => mergedId === otherId);
  await summariseLeads(transaction, [id]);
  // One of its notes or tags may have been removed meanwhile.
  await summariseSearch(transaction, [otherId]);
  return restored;
}

/** Staff's later changes stay with the kept lead, unless they cannot have been about that person alone. */
async function shareDecisions(transaction: Db, merged: LeadRow, other: LeadRow): Promise<void> {
  const since = (await readChanges(transaction, [merged.id])).filter(
    ({ cause, createdAt }) => cause !== 'merge' && Number(createdAt) > Number(other.mergedAt),
  );
  if (merged.optedOut && since.some(({ field }) => field === 'opted_out'))
    await changeState(transaction, [{ id: other.id, optedOut: true }], { cause: 'staff' });

  // A student who still has their admission is not who was lost.
  const students = (await activeAdmissions(transaction, [merged.id, other.id])).map(({ leadId }) => leadId);
  const wasWon = since.find(({ field }) => field === 'status')?.before === 'won';
  if (merged.status === 'lost' && wasWon && students.includes(merged.id)) {
    const lost = students.includes(other.id)
      ? []
      : [{ id: other.id, status: merged.status, lostReason: merged.lostReason, followUpAt: null }];
    await changeState(transaction, [{ id: merged.id, status: 'won' }, ...lost], { cause: 'staff' });
  }
  await leaveWonIfUnadmitted(transaction, other.id);
}

/** Parts a lead from the one that it is merged straight into. Later merges are made again, as if it had never been. */
export async function unlink(transaction: Db, id: number, otherId: number): Promise<Set<string>> {
  const merged = await lockLead(transaction, id, 'system');
  const linked = await linkedTo(transaction, id);
  const [other, ...later] = linked.slice(linked.findIndex((lead) => lead.id === otherId));
  const restored = new Set<string>();
  if (other?.id !== otherId) throw new Error(`Lead ${otherId} is not merged into lead ${id}.`);
  for (const lead of [other, ...later].toReversed())
    for (const column of await unlinkLast(transaction, id, lead.id)) restored.add(column);
  for (const lead of later) await link(transaction, id, lead.id, restored);

  await transaction.updateTable('leads').set({ mergedAt: null }).where('id', '=', otherId).execute();
  await shareDecisions(transaction, merged, other);
  await recomputeAttribution(transaction, [id, otherId]);
  return restored;
}
