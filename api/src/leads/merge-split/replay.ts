import { leadStatus } from '@parkota/api-contract';
import type { Db } from '../../platform/db/schema';
import { listAssignees } from '../desk/assignees';
import type { EventRow, LeadRow } from '../tables';

type State = Pick<
  LeadRow,
  'status' | 'lostReason' | 'wonAt' | 'firstContactAt' | 'assigneeId' | 'followUpAt' | 'doNotContact'
>;

export const isClosed = ({ status }: Pick<LeadRow, 'status'>): boolean =>
  status === 'won' || status === 'lost';

/** Oldest first. */
export function eventsOf(transaction: Db, leadId: number): Promise<EventRow[]> {
  return transaction
    .selectFrom('leadEvents')
    .selectAll()
    .where('leadId', '=', leadId)
    .orderBy('createdAt')
    .orderBy('id')
    .execute();
}

/** Where a lead would stand if these were all that had happened to it. */
export async function replay(db: Db, events: EventRow[]): Promise<State> {
  const assignees = await listAssignees(db);
  const state: State = {
    status: 'new',
    lostReason: null,
    wonAt: null,
    firstContactAt: null,
    assigneeId: null,
    followUpAt: null,
    doNotContact: false,
  };

  for (const { kind, value, note, detail, isTakenBack, createdAt } of events) {
    if (kind === 'status') {
      // A win that was taken back wins nothing, even if the line that followed it has left with another enquiry.
      if (!isTakenBack) state.status = leadStatus.parse(value);
      else if (state.status !== 'won') state.status = 'qualified';
      state.lostReason = value === 'lost' ? note : null;
      if (value === 'won' && !isTakenBack) state.wonAt = createdAt;
      if (value !== 'new' && value !== 'lost' && detail !== 'imported') state.firstContactAt ??= createdAt;
      if (isClosed(state)) state.followUpAt = null;
    } else if (kind === 'reopened') {
      state.status = 'new';
      state.lostReason = null;
    } else if (kind === 'contact') {
      state.firstContactAt ??= createdAt;
    } else if (kind === 'assignee') {
      state.assigneeId = assignees.find(({ username }) => username === value)?.id ?? null;
    } else if (kind === 'follow-up') {
      state.followUpAt = value ? new Date(value) : null;
    } else if (kind === 'do-not-contact') {
      state.doNotContact = value === 'true';
    }
  }
  return state;
}

/** As much of the state after `events` as the `changed` ones bear on. */
export async function replayAfter(db: Db, events: EventRow[], changed: EventRow[]): Promise<Partial<State>> {
  const { status, lostReason, wonAt, firstContactAt, assigneeId, followUpAt } = await replay(db, events);
  const kinds = new Set(changed.map(({ kind }) => kind));
  return {
    ...((kinds.has('status') || kinds.has('reopened')) && { status, lostReason, wonAt, followUpAt }),
    ...((kinds.has('status') || kinds.has('contact')) && { firstContactAt }),
    ...(kinds.has('assignee') && { assigneeId }),
    ...(kinds.has('follow-up') && { followUpAt }),
  };
}
