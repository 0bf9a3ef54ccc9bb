import type { ImportReport, LeadStatus } from '@parkota/api-contract';
import type { Taken } from '../../intake/take-enquiries';
import type { LeadRow } from '../../tables';
import { isClosed } from '../reading/read-lead-state';
import { noteRow, type RowNotes } from '../row-notes';
import type { StepRow } from '../steps';
import type { KnownLead } from './known-leads';
import type { Listing } from './listed-before';

/** A row, and where it went or would go. */
export interface Placed extends Pick<Taken, 'leadId' | 'outcome'> {
  row: StepRow;
  same?: Listing['same'];
}

export type Tally = Pick<ImportReport, 'added' | 'merged' | 'skipped'> & { rowNotes: RowNotes };

/** Of two rows that time does not put in order, the one that is further along holds. */
const PROGRESS: LeadStatus[] = ['new', 'contacted', 'qualified', 'lost', 'won'];

const REPEATED = 'Nothing is new, so no second copy is stored.';
const FILLED_IN =
  'The row was imported before. What it now says besides is added, and no second copy is stored.';
const OPTED_OUT = 'Only "Do not contact" is taken: the enquiry is here already.';
const ERASED = 'This person asked not to be contacted, and was erased. The row is left out.';
const OVERRULED =
  'The status, follow-up and assignee are not taken: the lead is here already, and keeps its own.';

const givesState = ({ state: { status = 'new', followUpAt, assigneeId } }: StepRow): boolean =>
  status !== 'new' || Boolean(followUpAt ?? assigneeId);

/** Whether `settleRows` needs to be given this row's lead. */
export const mayChangeLead = ({ row, outcome }: Placed): boolean =>
  outcome !== 'began' && (givesState(row) || Boolean(row.state.doNotContact));

/** A file speaks for a lead that only files have spoken for, and its latest word holds. */
function stateFrom({ state, enquiry }: StepRow, lead: KnownLead, lastHeard?: Date): Partial<LeadRow> {
  const { status = 'new' } = state;
  const later = enquiry.createdAt && lastHeard ? Number(enquiry.createdAt) - Number(lastHeard) : 0;
  const isAhead = later === 0 ? PROGRESS.indexOf(status) > PROGRESS.indexOf(lead.status) : later > 0;
  const moves = status !== 'new' && status !== lead.status && isAhead;
  if (!lead.isFromFiles || !(moves || lead.isOwn)) return {};
  const wonAt = status === 'won' ? (state.wonAt ?? enquiry.createdAt ?? new Date()) : lead.wonAt;
  return {
    ...(moves && { status, lostReason: state.lostReason ?? null, wonAt }),
    followUpAt: state.followUpAt ?? lead.followUpAt,
    assigneeId: state.assigneeId ?? lead.assigneeId,
    firstContactAt: lead.firstContactAt ?? state.firstContactAt ?? null,
  };
}

function isOverruled(
  { state: { status = 'new', followUpAt, assigneeId } }: StepRow,
  lead: KnownLead,
): boolean {
  const isOtherTime = followUpAt && Number(followUpAt) !== Number(lead.followUpAt);
  return Boolean(
    (status !== 'new' && status !== lead.status) ||
    isOtherTime ||
    (assigneeId && assigneeId !== lead.assigneeId),
  );
}

/**
 * Counts the rows into `tally`, and answers with `leads` as the rows leave them. `before` are the leads as they were
 * until this step. The preview and the import both end here, so they say the same.
 */
export function settleRows(
  placed: Placed[],
  leads: KnownLead[],
  before: LeadRow[],
  tally: Tally,
): Map<number, KnownLead> {
  const settled = new Map(leads.map((lead) => [lead.id, { ...lead }]));
  const lastHeard = new Map(before.map(({ id, lastEnquiryAt }) => [id, lastEnquiryAt]));
  for (const { row, leadId, outcome, same } of placed) {
    const { id, outsideId, createdAt } = row.enquiry;
    const note = (text: string): void => noteRow(tally.rowNotes, text, row.row);
    const lead = leadId === null || outcome === 'began' ? undefined : settled.get(leadId);
    const optsOut = lead && row.state.doNotContact && !lead.doNotContact;
    const isKnownById =
      outcome === 'repeat' && (same ? outsideId && outsideId === same.enquiry.outsideId : (id ?? outsideId));

    if (lead && !id && givesState(row)) {
      Object.assign(lead, stateFrom(row, lead, lastHeard.get(lead.id)));
      if (!lead.isOwn && isOverruled(row, lead)) note(OVERRULED);
    }
    if (optsOut) lead.doNotContact = true;
    if (lead && (lead.doNotContact || isClosed(lead.status))) lead.followUpAt = null;
    if (leadId && createdAt && !(Number(lastHeard.get(leadId)) > Number(createdAt)))
      lastHeard.set(leadId, createdAt);

    if (outcome === 'began' || outcome === 'spam') tally.added++;
    else if (outcome === 'opted-out' || (isKnownById && !optsOut)) tally.skipped++;
    else tally.merged++;
    if (outcome === 'opted-out') note(ERASED);
    else if (same && Object.keys(same.filling).length > 0) note(FILLED_IN);
    else if (isKnownById && optsOut) note(OPTED_OUT);
    else if (outcome === 'repeat' && !isKnownById) note(REPEATED);
  }
  return settled;
}
