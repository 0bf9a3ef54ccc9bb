import type { Account, WalkIn } from '@parkota/api-contract';
import type { Db } from '../../platform/db/schema';
import { readEnquiry } from '../read-enquiry';
import { addEnquiry } from '../store-enquiry';
import { changeLeads } from './change-leads';
import { lockLead } from './lock-leads';

/** Joins a known person as any enquiry does. Whoever adds it has spoken to them, so nobody is notified. */
export async function addWalkIn(
  transaction: Db,
  { source, ...fields }: WalkIn,
  account: Account,
): Promise<number> {
  const enquiry = { ...readEnquiry({ ...fields, form: 'walk-in', utm_source: source }), spamReason: null };
  const { leadId, isRepeat } = await addEnquiry(transaction, enquiry);
  if (leadId === null) throw new Error('An enquiry that is not spam joined no lead.');
  if (isRepeat) return leadId;

  const { status, assigneeId } = await lockLead(transaction, leadId);
  await changeLeads(
    transaction,
    [leadId],
    { status: status === 'new' ? 'contacted' : status, assigneeId: assigneeId ?? account.id },
    account,
  );
  return leadId;
}
