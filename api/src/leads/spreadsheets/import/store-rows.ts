import type { Db } from '../../../platform/db/schema';
import { contactsOf } from '../../contacts';
import { listAssignees } from '../../desk/assignees';
import { takeEnquiries, type Arrival } from '../../intake/take-enquiries';
import type { StepRow } from '../steps';
import { changeStates, fillEnquiries, rememberLeads } from './change-known';
import { leadsNear, leadsWithIds, type KnownLead } from './known-leads';
import { findListed } from './listed-before';
import { mayChangeLead, settleRows, type Placed, type Tally } from './settle-rows';
import type { Import } from './tables';

/** The rows none of whose phones and emails anyone has. The intake need not look for their leads, which is slow. */
function strangersAmong(rows: StepRow[], leads: KnownLead[]): Set<StepRow> {
  const known = new Set(leads.flatMap(({ contacts }) => contacts));
  const strangers = new Set<StepRow>();
  for (const row of rows) {
    const contacts = contactsOf(row.enquiry, row.exported?.details ?? {});
    if (!contacts.some((contact) => known.has(contact))) strangers.add(row);
    for (const contact of contacts) known.add(contact);
  }
  return strangers;
}

function toArrival(row: StepRow, run: Import, isListed: boolean, isStranger: boolean): Arrival {
  const { enquiry, state, exported, joins, isClosed } = row;
  // An old list is no news from the person, however its rows have been edited since.
  const staysClosed = isClosed || (isListed && !enquiry.createdAt);
  return {
    enquiry: { ...enquiry, importId: run.id },
    begins: { ...state, assigneeId: state.assigneeId ?? run.assigneeId, ...exported?.details },
    // An export's own leads stay as staff left them: merged ones together, and siblings who share a phone apart.
    joins,
    amongLeadsUpTo: isStranger ? 0 : exported && run.lastLeadId,
    reopens: staysClosed ? false : undefined,
    isNews: false,
  };
}

/** Someone may have left the staff since the file was checked. */
async function dropFormerStaff(db: Db, rows: StepRow[], run: Import): Promise<void> {
  const assigned = [run, ...rows.map(({ state }) => state)].filter(({ assigneeId }) => assigneeId);
  if (assigned.length === 0) return;
  const staff = new Set((await listAssignees(db)).map(({ id }) => id));
  for (const holder of assigned) if (!staff.has(Number(holder.assigneeId))) holder.assigneeId = null;
}

/** Stores one step's rows through the intake, and counts them into `tally`. */
export async function storeRows(transaction: Db, rows: StepRow[], run: Import, tally: Tally): Promise<void> {
  await dropFormerStaff(transaction, rows, run);
  const before = await leadsNear(transaction, rows, run.id);
  const listings = await findListed(
    transaction,
    rows,
    before.filter(({ isOwn }) => !isOwn),
    run.id,
  );
  const fresh = rows.filter((row) => !listings.get(row)?.same);
  const strangers = strangersAmong(fresh, before);
  const taken = await takeEnquiries(
    transaction,
    fresh.map((row) => toArrival(row, run, Boolean(listings.get(row)?.isKnown), strangers.has(row))),
  );
  const placed = rows.flatMap((row): Placed | [] => {
    const same = listings.get(row)?.same;
    const place = same ? { same, leadId: same.enquiry.leadId, outcome: 'repeat' as const } : taken.shift();
    return place ? { row, ...place } : [];
  });

  const isChanged = ({ outcome, same }: Placed): boolean =>
    outcome !== 'repeat' || Object.keys(same?.filling ?? {}).length > 0;
  const changed = new Set(placed.filter(isChanged).map(({ leadId }) => leadId));
  await rememberLeads(
    transaction,
    run,
    before.filter(({ id }) => changed.has(id)),
  );
  await fillEnquiries(
    transaction,
    run,
    placed.flatMap(({ same }) => same ?? []),
  );

  const leads = await leadsWithIds(
    transaction,
    placed.filter(mayChangeLead).flatMap(({ leadId }) => leadId ?? []),
    run.id,
  );
  await changeStates(transaction, run, leads, settleRows(placed, leads, before, tally));
}
