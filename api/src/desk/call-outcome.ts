import type { CallOutcome, LeadChange } from '@parkota/api-contract';
import { activeAdmissions } from '../admissions/read-admissions';
import { lockLead } from '../leads/load-leads';
import { NO_PLAN, planNextStep, readDeskCalendar } from '../leads/plan';
import { changeState } from '../leads/state/change-state';
import type { LeadRow } from '../leads/tables';
import type { Viewer } from '../leads/viewer';
import type { Db } from '../platform/db/schema';
import { applyChange } from './change-leads';
import { whenNextClass } from './demos/next-steps';
import { recordContact } from './record-contact';

const FOLLOW_UP_HOURS: Record<CallOutcome, number | null> = {
  'no-answer': 2,
  'call-back': 24,
  interested: 48,
  'demo-booked': 48,
  'not-interested': null,
};
const QUARTER_HOUR = 15 * 60_000;
/** An outcome that comes later than this after a tap on Call is of another call. */
const LONGEST_CALL = 4 * 3_600_000;

/** An outcome never takes a lead backwards, and a customer who declines something more stays won. */
function changeOf(outcome: CallOutcome, { status }: LeadRow, isStudent: boolean): LeadChange {
  if (status === 'won' || outcome === 'no-answer') return {};
  if (outcome === 'not-interested')
    return isStudent ? { status: 'won' } : { status: 'lost', lostReason: 'Not interested' };
  return { status: outcome !== 'call-back' || status === 'qualified' ? 'qualified' : 'contacted' };
}

/** A call that was answered is today's follow-up, even if it came early, and they have the whole plan ahead of them again. */
async function planAfterTalk(transaction: Db, id: number): Promise<void> {
  const { followUpAt } = await lockLead(transaction, id, 'system');
  const isDone = followUpAt && followUpAt < (await readDeskCalendar(transaction)).endOfDay(new Date());
  await changeState(transaction, [{ ...NO_PLAN, id, ...(isDone && { followUpAt: null }) }], {
    cause: 'staff',
  });
  await planNextStep(transaction, id);
}

/** Notes how a call went, and answers with when to follow up: a time at which the desk is open, and never after their class. */
export async function recordOutcome(
  transaction: Db,
  id: number,
  outcome: CallOutcome,
  viewer: Viewer,
): Promise<Date | null> {
  const lead = await lockLead(transaction, id, viewer);
  const last = await transaction
    .selectFrom('leadHistory')
    .selectAll()
    .where((eb) => eb.and({ leadId: id, kind: 'contact' }))
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  const isUnderWay =
    last?.value === 'call' && !last.detail && Date.now() - Number(last.createdAt) < LONGEST_CALL;
  if (isUnderWay && last.authorId === viewer.id) {
    await transaction.updateTable('leadHistory').set({ detail: outcome }).where('id', '=', last.id).execute();
  } else {
    await recordContact(transaction, lead, { channel: 'call', detail: outcome }, viewer);
  }
  const isStudent = (await activeAdmissions(transaction, [id])).length > 0;
  const called = await lockLead(transaction, id, viewer);
  await applyChange(transaction, called, changeOf(outcome, lead, isStudent), viewer);
  if (outcome !== 'no-answer') await planAfterTalk(transaction, id);

  const hoursAhead = FOLLOW_UP_HOURS[outcome];
  if (hoursAhead === null) return null;
  const soonest = new Date(Math.ceil((Date.now() + hoursAhead * 3_600_000) / QUARTER_HOUR) * QUARTER_HOUR);
  const usual = (await readDeskCalendar(transaction)).whenOpen(soonest);
  const classAt = await whenNextClass(transaction, id);
  return classAt && (outcome === 'demo-booked' || classAt < usual) ? classAt : usual;
}
