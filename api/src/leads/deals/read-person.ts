import type { LeadPerson, PersonInput } from '@parkota/api-contract';
import { invalid } from '../../platform/http/errors';
import { readContact } from '../intake/read-enquiry';

export type PersonDetails = Omit<LeadPerson, 'id' | 'doNotContact'>;

/** As it is stored. A name alone is enough: staff often learn who decides before they learn the number. */
export function readPerson({ name, role, ...typed }: PersonInput): PersonDetails {
  const { phone, email, faults } = readContact(typed.email, typed.phone);
  if ((typed.email || typed.phone) && Object.keys(faults).length > 0) throw invalid(faults);
  return { name, role: role || null, phone, email };
}
