import type { Account } from '@parkota/api-contract';
import { sql } from 'kysely';
import { recordOf } from '../records';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import { recordEvents } from '../desk/history';
import { lockLead } from '../desk/lock-leads';
import { lockEnquiry } from './lock-enquiry';
import { summariseLead } from './summarise-lead';

/** Moves an enquiry to a lead of its own, and answers with that lead's id. */
export async function splitEnquiry(transaction: Db, id: string, account: Account): Promise<number> {
  const enquiry = await lockEnquiry(transaction, id);
  if (enquiry.leadId === null) throw new HttpError(409, 'This enquiry is under Spam. Restore it first.');
  const lead = await lockLead(transaction, enquiry.leadId);
  const staying = await transaction
    .selectFrom('enquiries')
    .select(['name', 'phone', 'email'])
    .where('leadId', '=', lead.id)
    .where('id', '<>', id)
    .orderBy('createdAt')
    .orderBy('serial')
    .execute();
  if (staying.length === 0) throw new HttpError(409, 'This enquiry already has a lead of its own.');

  const { newId } = await transaction
    .selectNoFrom(sql<number>`create_lead(${recordOf('enquiries', enquiry)})`.as('newId'))
    .executeTakeFirstOrThrow();
  await transaction.updateTable('enquiries').set({ leadId: newId }).where('id', '=', id).execute();
  // Nothing says which of the two asked not to be contacted, so it holds for both.
  await transaction
    .updateTable('leads')
    .set({ doNotContact: lead.doNotContact })
    .where('id', '=', newId)
    .execute();

  /** A detail that only the leaving enquiry gave leaves with it. */
  function detailLeft(field: 'name' | 'phone' | 'email'): string | null {
    const given = staying.flatMap((other) => other[field] ?? []);
    const own = lead[field];
    return own !== enquiry[field] || (own && given.includes(own)) ? own : (given[0] ?? null);
  }
  await transaction
    .updateTable('leads')
    .set({ name: detailLeft('name') ?? lead.name, phone: detailLeft('phone'), email: detailLeft('email') })
    .where('id', '=', lead.id)
    .execute();
  await summariseLead(transaction, lead.id);

  await recordEvents(transaction, lead.id, account, [{ kind: 'split', value: String(newId) }]);
  await recordEvents(transaction, newId, account, [{ kind: 'split', value: String(lead.id) }]);
  return newId;
}
