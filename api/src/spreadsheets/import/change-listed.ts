// What a step's rows do to the leads that they found.
import { sql, type SqlBool } from 'kysely';
import { activeAdmissions } from '../../admissions/read-admissions';
import { listAssignees } from '../../leads/assignees';
import { dealLinesOf } from '../../leads/deals/deal-lines';
import { linesOf, recordHistory } from '../../leads/history';
import { lockFoundLeads } from '../../leads/load-leads';
import { changeState, reopenLead } from '../../leads/state/change-state';
import { readChanges } from '../../leads/state/undo-changes';
import { summariseSearch } from '../../leads/summarise-leads';
import type { LeadRow } from '../../leads/tables';
import type { Db } from '../../platform/db/schema';
import { noteRow } from '../row-notes';
import { judge, type Listed } from './file-says';
import { admitImported } from './imported-wins';
import type { Placed } from './place-rows';
import type { Run } from './tables';
import { noteConflict, type Tally } from './tally';

async function readListed(transaction: Db, placed: Placed[], before: LeadRow[]): Promise<Listed[]> {
  const ids = placed.flatMap(({ leadId, outcome }) => (outcome === 'began' ? [] : (leadId ?? [])));
  if (ids.length === 0) return [];
  const leads = await lockFoundLeads(transaction, ids, 'system');
  const [changes, admissions] = [
    await readChanges(transaction, ids),
    await activeAdmissions(transaction, ids),
  ];
  return leads.map((lead) => {
    const rows = placed.filter(({ leadId }) => leadId === lead.id);
    const isNew = rows.some(({ outcome }) => outcome === 'began');
    return {
      lead,
      rows,
      lastChanges: new Map(
        changes.filter(({ leadId }) => leadId === lead.id).map((change) => [change.field, change]),
      ),
      admissions: admissions.filter(({ leadId }) => leadId === lead.id),
      lastHeard: isNew ? undefined : (before.find(({ id }) => id === lead.id) ?? lead).lastEnquiryAt,
    };
  });
}

/** `before` are the leads as they were until this step. Answers with the numbers of the rows that got a note. */
export async function changeListed(
  transaction: Db,
  placed: Placed[],
  before: LeadRow[],
  run: Run,
  tally: Tally,
): Promise<Set<number>> {
  const listed = await readListed(transaction, placed, before);
  const verdicts = listed.map((one) => ({ lead: one.lead, ...judge(one, run.replacesStaffWork) }));
  const staff = listed.length > 0 ? await listAssignees(transaction) : [];
  const inWords = (value: string | number | Date | null): string | null =>
    typeof value === 'number'
      ? (staff.find(({ id }) => id === value)?.username ?? null)
      : value instanceof Date
        ? value.toISOString()
        : value;

  for (const { lead, reopener, notes, conflicts } of verdicts) {
    if (reopener) await reopenLead(transaction, lead.id, reopener, run.id);
    for (const [row, note] of new Map(notes.map((one) => [one.join(), one])).values())
      noteRow(tally.rowNotes, note, row);
    for (const { inFile, atDesk, ...where } of conflicts)
      noteConflict(tally, { ...where, inFile: inWords(inFile), atDesk: inWords(atDesk) });
  }
  const changed = verdicts
    .filter(({ state }) => Object.keys(state).length > 0)
    .map(({ lead, state }) => ({ lead, state: { ...state, id: lead.id } }));
  await changeState(
    transaction,
    changed.map(({ state }) => state),
    { cause: 'file', importId: run.id },
  );
  await recordHistory(
    transaction,
    run.authorId ? { id: run.authorId, username: run.author } : 'system',
    changed
      .flatMap(({ lead, state }) => [...linesOf(lead, state, staff), ...dealLinesOf(lead, state)])
      .map((line) => ({ ...line, detail: 'imported', importId: run.id })),
  );

  await summariseSearch(
    transaction,
    changed.flatMap(({ state }) => ('chosenCompany' in state ? state.id : [])),
  );

  const unwon = changed
    .filter(({ lead, state }) => lead.status === 'won' && state.status)
    .map(({ lead }) => lead.id);
  if (unwon.length > 0) {
    await transaction
      .updateTable('admissions')
      .set({ cancelledAt: sql`now()`, cancellingImportId: run.id })
      .where(sql<SqlBool>`lead_id = any(${unwon}::int[]) and cancelled_at is null`)
      .execute();
  }
  await admitImported(
    transaction,
    verdicts.flatMap(({ lead, winner }) => (winner ? { leadId: lead.id, row: winner } : [])),
    run,
    tally,
  );
  return new Set(verdicts.flatMap(({ notes }) => notes.map(([row]) => row)));
}
