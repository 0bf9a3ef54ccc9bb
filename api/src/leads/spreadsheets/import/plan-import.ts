import { setImmediate as breathe } from 'node:timers/promises';
import type { Db } from '../../../platform/db/schema';
import { fingerprintOf } from '../../intake/take-enquiries';
import { batchesOf } from './batches';
import { contentKey, findKnown } from './find-known';
import type { ImportRow } from './read-row';

/** The id of a lead that is there, or the row that begins a new one. */
export type PlannedLead = number | PlannedRow;

export interface PlannedRow extends ImportRow {
  fingerprint: string;
  /** Spam has none. */
  joins?: PlannedLead;
}

export interface Plan {
  /** The rows to store, oldest first. */
  rows: PlannedRow[];
  added: number;
  merged: number;
  skipped: number;
  /** Of the merged rows, those that say nothing new and are not stored. */
  repeated: number;
  /** Of the merged rows, those that give a status, follow-up or assignee, which their lead does not take. */
  overruled: number;
  /** Of the merged rows, those that are here already and newly mark their lead do-not-contact. */
  optedOut: number;
  /** The leads that any row marks do-not-contact, which holds even for one that was here already. */
  optOuts: PlannedLead[];
}

const LATEST = Number.MAX_SAFE_INTEGER;
const timeOf = ({ enquiry }: ImportRow): number => enquiry.createdAt?.getTime() ?? LATEST;
const givesState = ({ lead }: ImportRow): boolean =>
  lead.status !== 'new' || Boolean(lead.followUpAt ?? lead.assigneeId);

/**
 * Decides each row's lead by the rule of `join_lead`, as if the rows had arrived one by one in order of time: the
 * newest with its phone, else with its email. It is done here in bulk because 100,000 calls of that would keep the
 * database from visitors for minutes. A test holds the two to the same result.
 */
export async function planImport(db: Db, read: ImportRow[]): Promise<Plan> {
  const rows: PlannedRow[] = [];
  for (const batch of batchesOf(read.toSorted((a, b) => timeOf(a) - timeOf(b)))) {
    rows.push(...batch.map((row) => ({ ...row, fingerprint: fingerprintOf(row.enquiry) })));
    await breathe();
  }
  const known = await findKnown(
    db,
    rows.map(({ enquiry: { id, phone, email }, fingerprint }) => ({ id, phone, email, fingerprint })),
  );

  // A lead is its id, or LATEST less the count of rows still to come: either way, newer is greater.
  const begun = new Map<number, PlannedRow>();
  const [phones, emails] = [new Map(known.phones), new Map(known.emails)];
  const groups = new Map<string | undefined, number>();
  for (const { group, enquiry } of rows) {
    const leadId = enquiry.id && known.enquiries.get(enquiry.id);
    if (group && leadId) groups.set(group, leadId);
  }

  const plan: Plan = {
    rows: [],
    added: 0,
    merged: 0,
    skipped: 0,
    repeated: 0,
    overruled: 0,
    optedOut: 0,
    optOuts: [],
  };
  for (const [index, row] of rows.entries()) {
    const { id, createdAt, spamReason } = row.enquiry;
    const content = contentKey(row.fingerprint, createdAt);
    if (id && known.enquiries.has(id)) {
      const leadId = known.enquiries.get(id);
      if (leadId && row.lead.doNotContact && known.contactable.delete(leadId)) {
        plan.optOuts.push(leadId);
        plan.optedOut++;
        plan.merged++;
      } else {
        plan.skipped++;
      }
      continue;
    }
    if (id) known.enquiries.set(id, null);
    const [phone, email] = [row.enquiry.phone ?? '', row.enquiry.email?.toLowerCase() ?? ''];
    // An export's own leads stay as staff left them: merged ones together, and siblings who share a phone apart.
    const found = row.group
      ? (groups.get(row.group) ?? known.phones.get(phone) ?? known.emails.get(email))
      : (phones.get(phone) ?? emails.get(email));
    if (found && !row.group && givesState(row)) plan.overruled++;
    if (!id && known.contents.has(content)) {
      plan.merged++;
      plan.repeated++;
      if (found && row.lead.doNotContact) plan.optOuts.push(begun.get(found) ?? found);
      continue;
    }
    known.contents.add(content);
    plan.rows.push(row);
    plan[found && !spamReason ? 'merged' : 'added']++;
    if (spamReason) continue;

    const lead = found ?? LATEST - rows.length + index;
    if (!found) begun.set(lead, row);
    row.joins = begun.get(lead) ?? lead;
    if (row.lead.doNotContact) plan.optOuts.push(row.joins);
    if (row.group) groups.set(row.group, lead);
    if (phone) phones.set(phone, Math.max(lead, phones.get(phone) ?? 0));
    if (email) emails.set(email, Math.max(lead, emails.get(email) ?? 0));
  }
  return plan;
}
