import type { LeadCorrection } from '@parkota/api-contract';
import { contactsOf } from '../leads/contacts';
import { recordHistory } from '../leads/history';
import { readContact } from '../leads/intake/read-enquiry';
import { pauseIntake } from '../leads/intake/take-enquiries';
import { lockLead } from '../leads/load-leads';
import { otherContactsOf } from '../leads/show';
import { changeState } from '../leads/state/change-state';
import { summariseLeads } from '../leads/summarise-leads';
import type { Viewer } from '../leads/viewer';
import type { Db } from '../platform/db/schema';
import { invalid } from '../platform/http/errors';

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
  viewer: Viewer,
): Promise<void> {
  const { email, phone, faults } = readContact(typed.email, typed.phone);
  const details = { name: typed.name, phone, email };
  await pauseIntake(transaction);
  const lead = await lockLead(transaction, id, viewer);
  // Someone who came by a WhatsApp username has neither, and can still be given their name.
  const staysWithout = !lead.phone && !lead.email && !typed.phone && !typed.email;
  if (Object.keys(faults).length > 0 && !staysWithout) throw invalid(faults);
  const others = otherContactsOf(lead);
  const otherContacts = typed.otherContacts?.filter(Boolean).flatMap(readOther) ?? others;
  const changed = [
    ...(['name', 'phone', 'email'] as const).filter((field) => details[field] !== lead[field]),
    ...(others.toSorted().join() === otherContacts.toSorted().join() ? [] : ['other contacts']),
  ];
  if (changed.length === 0) return;

  const contacts = contactsOf({ ...details, otherContacts });
  const removedContacts = [...lead.removedContacts, ...lead.contacts].filter(
    (one) => !contacts.includes(one),
  );
  const addedContacts = otherContacts.filter(
    (one) => lead.addedContacts.includes(one) || !others.includes(one),
  );
  await changeState(transaction, [{ ...details, id, addedContacts, removedContacts }], { cause: 'staff' });
  await summariseLeads(transaction, [id]);
  await recordHistory(transaction, viewer, [{ leadId: id, kind: 'corrected', value: changed.join(', ') }]);
}
