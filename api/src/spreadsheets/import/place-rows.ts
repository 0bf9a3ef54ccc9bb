import { sql, type SqlBool } from 'kysely';
import { listAssignees } from '../../leads/assignees';
import { contactsOf } from '../../leads/contacts';
import { takeEnquiries, type Arrival, type Taken } from '../../leads/intake/take-enquiries';
import type { LeadRow } from '../../leads/tables';
import type { Db } from '../../platform/db/schema';
import type { StepRow } from '../steps';
import { findListed, type Listing } from './listed-before';
import type { Run } from './tables';

/** A row, and where it went. */
export interface Placed extends Taken {
  row: StepRow;
  same?: Listing['same'];
  /** An earlier import had this person asking about this. */
  isListed: boolean;
}

/** The tables grow by the second while Postgres still takes them for empty, and would read them whole at each step. */
export async function preferIndexes(transaction: Db): Promise<void> {
  await sql`set local enable_seqscan = off`.execute(transaction);
}

export const contactsInRow = ({ enquiry, exported }: StepRow): string[] =>
  contactsOf(enquiry, { ...exported?.details, otherContacts: exported?.details.addedContacts });

/** Every lead that has or once had a phone or an email of these rows, those that are marked as spam included. */
export function leadsNear(db: Db, rows: StepRow[]): Promise<LeadRow[]> {
  const contacts = rows.flatMap(contactsInRow);
  return db
    .selectFrom('leads')
    .selectAll()
    .where(sql<SqlBool>`id = any(array(
      select id from leads where contacts && ${contacts}::text[]
      union all select id from leads where removed_contacts <> '{}' and removed_contacts && ${contacts}::text[]
    ))`)
    .where('mergedInto', 'is', null)
    .execute();
}

/** The rows none of whose phones and emails anyone has. The intake need not look for their leads, which is slow. */
function strangersAmong(rows: StepRow[], leads: LeadRow[]): Set<StepRow> {
  const known = new Set(leads.flatMap(({ contacts }) => contacts));
  const strangers = new Set<StepRow>();
  for (const row of rows) {
    const contacts = contactsInRow(row);
    if (!contacts.some((contact) => known.has(contact))) strangers.add(row);
    for (const contact of contacts) known.add(contact);
  }
  return strangers;
}

function toArrival(row: StepRow, run: Run, isStranger: boolean): Arrival {
  const { enquiry, exported, joins, needsWholeName } = row;
  const { status, lostReason, assigneeId, followUpAt, firstContactAt, doNotContact: optedOut } = row.state;
  const { company: chosenCompany, expectedValue } = row.deal ?? {};
  return {
    enquiry: { ...enquiry, importId: run.id },
    begins: {
      status,
      lostReason,
      assigneeId,
      followUpAt,
      firstContactAt,
      optedOut,
      chosenCompany,
      expectedValue,
      ...exported?.details,
    },
    assigneeId: run.assigneeId,
    // An export's own leads stay as staff left them: merged ones together, and siblings who share a phone apart.
    joins,
    amongLeadsUpTo: exported && run.lastLeadId,
    isStranger,
    needsWholeName,
    // That is decided once all of a person's rows are known.
    reopens: false,
    isNews: false,
  };
}

/** Someone may have left the staff since the file was checked. */
async function dropFormerStaff(db: Db, rows: StepRow[], run: Run): Promise<void> {
  const assigned = [run, ...rows.map(({ state }) => state)].filter(({ assigneeId }) => assigneeId);
  if (assigned.length === 0) return;
  const staff = new Set((await listAssignees(db)).map(({ id }) => id));
  for (const holder of assigned) if (!staff.has(Number(holder.assigneeId))) holder.assigneeId = null;
}

/** Hands the rows to the intake, but for those that an earlier import has stored. */
export async function placeRows(
  transaction: Db,
  rows: StepRow[],
  near: LeadRow[],
  run: Run,
): Promise<Placed[]> {
  await dropFormerStaff(transaction, rows, run);
  const listings = await findListed(transaction, rows, near, run.id);
  const fresh = rows.filter((row) => !listings.get(row)?.same);
  const strangers = strangersAmong(fresh, near);
  const taken = await takeEnquiries(
    transaction,
    fresh.map((row) => toArrival(row, run, strangers.has(row))),
  );
  return rows.flatMap((row): Placed | [] => {
    const { same, isKnown: isListed = false } = listings.get(row) ?? {};
    const place = same
      ? { id: same.enquiry.id, leadId: same.enquiry.leadId, outcome: 'repeat' as const, sharesContact: false }
      : taken.shift();
    return place ? { ...place, row, same, isListed } : [];
  });
}
