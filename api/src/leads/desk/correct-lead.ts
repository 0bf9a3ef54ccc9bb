import type { Account, LeadContact } from '@parkota/api-contract';
import type { Db } from '../../platform/db/schema';
import { invalid } from '../../platform/http/errors';
import { readContact } from '../read-enquiry';
import { summariseLead } from '../merge-split/summarise-lead';
import { recordEvents } from './history';
import { lockLead } from './lock-leads';

/** The enquiries keep what was typed in them, and the lead is still found by that too. */
export async function correctLead(
  transaction: Db,
  id: number,
  typed: LeadContact,
  account: Account,
): Promise<void> {
  const { email, phone, faults } = readContact(typed.email, typed.phone);
  if (Object.keys(faults).length > 0) throw invalid(faults);
  const details = { name: typed.name, phone, email };
  const lead = await lockLead(transaction, id);
  const changed = (['name', 'phone', 'email'] as const).filter((field) => details[field] !== lead[field]);
  if (changed.length === 0) return;

  await transaction
    .updateTable('leads')
    .set({ ...details, corrected: true })
    .where('id', '=', id)
    .execute();
  await summariseLead(transaction, id);
  await recordEvents(transaction, id, account, [{ kind: 'corrected', value: changed.join(', ') }]);
}
