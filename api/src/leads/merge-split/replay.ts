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
  /** A win that a new enquiry ended still counts; one that was taken back by hand does not. */
  let lastingWin: Date | null = null;

  for (const { kind, value, note, detail, createdAt } of events) {
    if (kind === 'status') {
      state.status = leadStatus.parse(value);
      state.lostReason = note;
      state.wonAt = value === 'won' ? createdAt : lastingWin;
      if (value !== 'new' && value !== 'lost' && detail !== 'imported') state.firstContactAt ??= createdAt;
      if (isClosed(state)) state.followUpAt = null;
    } else if (kind === 'reopened') {
      lastingWin = state.wonAt;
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
