import type { Account, LeadCorrection } from '@parkota/api-contract';
import type { Db } from '../../platform/db/schema';
import { invalid } from '../../platform/http/errors';
import { contactsOf } from '../contacts';
import { recordEvents } from '../history';
import { readContact } from '../intake/read-enquiry';
import { summariseLead } from '../merge-split/summarise-lead';
import { lockLead } from './lock-leads';

function readOther(typed: string): string[] {
  const { email, phone, faults } = typed.includes('@') ? readContact(typed) : readContact(null, typed);
  const [fault] = Object.values(faults);
  if (fault) throw invalid({ otherContacts: `${typed}: ${fault}` });
  return contactsOf({ phone, email });
}

/** A phone or email that is taken away finds the lead no more. The enquiries keep what was typed in them. */
export async function correctLead(
  transaction: Db,
  id: number,
  typed: LeadCorrection,
  account: Account,
): Promise<void> {
  const { email, phone, faults } = readContact(typed.email, typed.phone);
  if (Object.keys(faults).length > 0) throw invalid(faults);
  const details = { name: typed.name, phone, email };
  const lead = await lockLead(transaction, id);
  const others = lead.contacts.filter((contact) => !contactsOf(lead).includes(contact));
  const otherContacts = typed.otherContacts?.filter(Boolean).flatMap(readOther) ?? others;
  const contacts = contactsOf({ ...details, otherContacts });
  const changed = [
    ...(['name', 'phone', 'email'] as const).filter((field) => details[field] !== lead[field]),
    ...(others.toSorted().join() === otherContacts.toSorted().join() ? [] : ['other contacts']),
  ];
  if (changed.length === 0) return;

  const removedContacts = [...lead.removedContacts, ...lead.contacts].filter(
    (one) => !contacts.includes(one),
  );
  await transaction
    .updateTable('leads')
    .set({ ...details, contacts, removedContacts, corrected: true })
    .where('id', '=', id)
    .execute();
  await summariseLead(transaction, id);
  await recordEvents(transaction, id, account, [{ kind: 'corrected', value: changed.join(', ') }]);
}
