// The further people of a lead, such as a parent or a manager.
import type { ContactChannel, LeadPerson, PersonInput } from '@parkota/api-contract';
import { DEAL_LIMITS, nameWithRole } from '@parkota/api-contract/rules/deals';
import { sql } from 'kysely';
import { readPerson } from '../../leads/deals/read-person';
import { recordHistory } from '../../leads/history';
import { lockLead } from '../../leads/load-leads';
import { summariseSearch } from '../../leads/summarise-leads';
import type { Viewer } from '../../leads/viewer';
import type { Db } from '../../platform/db/schema';
import { HttpError, invalid } from '../../platform/http/errors';
import { recordContact } from '../record-contact';

/** Which person of which lead. */
interface Named {
  id: number;
  personId: number;
}

const noSuchPerson = (): HttpError =>
  new HttpError(404, 'There is no such contact. They may have been removed.');

const HAS_SAID_NO = sql<boolean>`
  (select do_not_contact from leads where id = lead_id) or exists (
    select from unnest(array[lead_people.phone, lower(lead_people.email)]) contact where contact is not null and (
      exists (select from leads where opted_out and merged_into is null and contacts && array[contact])
      or exists (select from erased_opt_outs where digest = opt_out_digest(contact))
        and not exists (select from leads where merged_into is null and not is_spam and contacts && array[contact])
    )
  )`;

/** The first that was added comes first. */
export function readPeople(db: Db, leadId: number): Promise<LeadPerson[]> {
  return db
    .selectFrom('leadPeople')
    .select(['id', 'name', 'role', 'phone', 'email', HAS_SAID_NO.as('doNotContact')])
    .where('leadId', '=', leadId)
    .orderBy('id')
    .execute();
}

async function findPerson(db: Db, { id, personId }: Named): Promise<LeadPerson> {
  const person = (await readPeople(db, id)).find((one) => one.id === personId);
  if (!person) throw noSuchPerson();
  return person;
}

async function noteChange(
  transaction: Db,
  leadId: number,
  value: string,
  note: string,
  viewer: Viewer,
): Promise<void> {
  await recordHistory(transaction, viewer, [{ leadId, kind: 'deal', value, note }]);
  await summariseSearch(transaction, [leadId]);
}

export async function addPerson(
  transaction: Db,
  leadId: number,
  typed: PersonInput,
  viewer: Viewer,
): Promise<void> {
  const person = readPerson(typed);
  await lockLead(transaction, leadId, viewer);
  const people = await readPeople(transaction, leadId);
  if (people.length >= DEAL_LIMITS.people)
    throw new HttpError(400, `A lead may have at most ${DEAL_LIMITS.people} further contacts.`);
  if (
    people.some(
      ({ name, phone }) => name.toLowerCase() === person.name.toLowerCase() && phone === person.phone,
    )
  )
    throw invalid({ name: `${person.name} is a contact of this lead already` });
  await transaction
    .insertInto('leadPeople')
    .values({ ...person, leadId })
    .execute();
  await noteChange(transaction, leadId, 'person-added', nameWithRole(person), viewer);
}

/** What is left out stays, so two people can correct different details at once. */
export async function changePerson(
  transaction: Db,
  named: Named,
  typed: Partial<PersonInput>,
  viewer: Viewer,
): Promise<void> {
  await lockLead(transaction, named.id, viewer);
  const was = await findPerson(transaction, named);
  const person = readPerson({ ...was, ...typed });
  if (JSON.stringify(person) === JSON.stringify(readPerson(was))) return;
  await transaction.updateTable('leadPeople').set(person).where('id', '=', was.id).execute();
  await noteChange(transaction, named.id, 'person-changed', nameWithRole(person), viewer);
}

export async function removePerson(transaction: Db, named: Named, viewer: Viewer): Promise<void> {
  await lockLead(transaction, named.id, viewer);
  const person = await findPerson(transaction, named);
  await transaction.deleteFrom('leadPeople').where('id', '=', person.id).execute();
  await noteChange(transaction, named.id, 'person-removed', nameWithRole(person), viewer);
}

export async function contactPerson(
  transaction: Db,
  named: Named,
  channel: ContactChannel,
  viewer: Viewer,
): Promise<void> {
  const lead = await lockLead(transaction, named.id, viewer);
  const person = await findPerson(transaction, named);
  if (person.doNotContact && !lead.doNotContact)
    throw new HttpError(409, `Someone on ${person.name}'s phone or email has asked not to be contacted.`);
  await recordContact(transaction, lead, { channel, person: nameWithRole(person) }, viewer);
}
