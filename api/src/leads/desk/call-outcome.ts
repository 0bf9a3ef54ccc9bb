import type { Account, CallOutcome, LeadChange } from '@parkota/api-contract';
import { readSettings } from '../../content/site/settings';
import type { Db } from '../../platform/db/schema';
import { readHistory } from '../history';
import { whenOpen } from '../sharing/desk-hours';
import { readDeskSettings } from '../sharing/desk-settings';
import type { LeadRow } from '../tables';
import { changeLeads, recordContact } from './change-leads';
import { lockLead } from './lock-leads';

const FOLLOW_UP_HOURS: Record<CallOutcome, number | null> = {
  'no-answer': 2,
  'call-back': 24,
  'demo-booked': 48,
  'not-interested': null,
};
const QUARTER_HOUR = 15 * 60_000;

/** An outcome never takes a lead backwards, and a customer who declines something more stays won. */
function changeOf(outcome: CallOutcome, { status }: LeadRow): LeadChange {
  if (status === 'won' || outcome === 'no-answer') return {};
  if (outcome === 'not-interested') return { status: 'lost', lostReason: 'Not interested' };
  return { status: outcome === 'demo-booked' || status === 'qualified' ? 'qualified' : 'contacted' };
}

/** Notes how a call went, and answers with when to follow up: a time at which the desk is open. */
export async function recordOutcome(
  transaction: Db,
  id: number,
  outcome: CallOutcome,
  account: Account,
): Promise<Date | null> {
  const lead = await lockLead(transaction, id);
  const last = (await readHistory(transaction, id)).find(({ kind }) => kind === 'contact');
  if (last?.value === 'call' && !last.detail && last.authorId === account.id) {
    await transaction.updateTable('leadEvents').set({ detail: outcome }).where('id', '=', last.id).execute();
  } else {
    await recordContact(transaction, id, 'call', account, { detail: outcome });
  }
  await changeLeads(transaction, [id], changeOf(outcome, lead), account);

  const hoursAhead = FOLLOW_UP_HOURS[outcome];
  if (hoursAhead === null) return null;
  const soonest = new Date(Math.ceil((Date.now() + hoursAhead * 3_600_000) / QUARTER_HOUR) * QUARTER_HOUR);
  return whenOpen(
    soonest,
    (await readDeskSettings(transaction)).hours,
    (await readSettings(transaction)).timeZone,
  );
}
