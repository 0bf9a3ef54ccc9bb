import type { Account } from '@parkota/api-contract';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import { contactsOf } from '../contacts';
import { welcomeWalkIn } from '../desk/add-walk-in';
import { listAssignees } from '../desk/assignees';
import { changeLeads } from '../desk/change-leads';
import { lockLead } from '../desk/lock-leads';
import { recordEvents } from '../history';
import { inSqlNames } from '../intake/sql-names';
import { mayOpen } from '../sharing/permissions';
import type { EnquiryRow } from '../tables';
import { mendCredit, settleCredit } from '../wins/change-wins';
import { lockEnquiry } from './lock-enquiry';
import { summariseLead } from './summarise-lead';
import { enquiriesOf, takeIn, takeOut } from './take-out';

/** A walk-in who joined a lead that was already in hand changed nothing there, and does so now. */
async function welcomeIfWalkIn(transaction: Db, leadId: number, enquiry: EnquiryRow): Promise<void> {
  if (enquiry.channel !== 'walk-in') return;
  const adder = (await listAssignees(transaction)).find(({ id }) => id === enquiry.addedBy);
  await welcomeWalkIn(transaction, leadId, enquiry.id, adder ?? 'system');
}

/** Moves an enquiry to a lead of its own with what was done about it, and answers with that lead's id. */
export async function splitEnquiry(transaction: Db, id: string, account: Account): Promise<number> {
  const enquiry = await lockEnquiry(transaction, id);
  if (enquiry.leadId === null) throw new HttpError(409, 'This enquiry is under Spam. Restore it first.');
  const lead = await lockLead(transaction, enquiry.leadId);
  const [first, second] = await enquiriesOf(transaction, lead.id);
  if (!second) throw new HttpError(409, 'This enquiry already has a lead of its own.');

  await settleCredit(transaction, lead);
  const { corrections } = await takeOut(transaction, lead, enquiry);
  const { name, phone, email } = { ...enquiry, ...corrections };
  // The two share a phone or an email, so do-not-contact holds for both.
  const begins = {
    removedContacts: contactsOf(enquiry).filter(
      (one) => lead.removedContacts.includes(one) && !contactsOf({ phone, email }).includes(one),
    ),
    name,
    phone,
    email,
    doNotContact: lead.doNotContact,
    corrected: Object.keys(corrections).length > 0,
  };
  const given = sql`json_populate_record(null::leads, ${JSON.stringify(inSqlNames(begins))}::text::json)`;
  const { newId } = await transaction
    .updateTable('enquiries')
    .set({ leadId: sql`begin_lead(enquiries, ${given})` })
    .where('id', '=', id)
    .returning(sql<number>`lead_id`.as('newId'))
    .executeTakeFirstOrThrow();
  await takeIn(transaction, newId, id);
  await summariseLead(transaction, lead.id);
  await mendCredit(transaction, [lead.id, newId]);
  await welcomeIfWalkIn(transaction, newId, enquiry);
  if (first?.id === id) await welcomeIfWalkIn(transaction, lead.id, second);

  for (const leadId of [lead.id, newId]) {
    const isOutOfReach = !mayOpen(account, await lockLead(transaction, leadId));
    if (isOutOfReach) await changeLeads(transaction, [leadId], { assigneeId: account.id }, account);
  }

  await recordEvents(transaction, lead.id, account, [{ kind: 'split', value: String(newId) }]);
  await recordEvents(transaction, newId, account, [{ kind: 'split', value: String(lead.id) }]);
  return newId;
}
