import type { Account, LeadStatus } from '@parkota/api-contract';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { invalid } from '../../platform/http/errors';
import { recordEvents } from '../desk/history';
import { lockLead, lockLeads } from '../desk/lock-leads';
import { summariseLead } from './summarise-lead';

/** An open status comes before a closed one, so that a merge never buries someone who is waiting. */
const PRECEDENCE: LeadStatus[] = ['qualified', 'contacted', 'new', 'won', 'lost'];

/** Moves the other lead's enquiries and history into this one, which keeps its own details where it has them. */
export async function mergeLeads(
  transaction: Db,
  id: number,
  otherId: number,
  account: Account,
): Promise<void> {
  if (id === otherId) throw invalid({ otherId: 'A lead cannot be merged with itself.' });
  await lockLeads(transaction, [id, otherId]);
  const [kept, other] = [await lockLead(transaction, id), await lockLead(transaction, otherId)];
  const { status, lostReason } =
    PRECEDENCE.indexOf(other.status) < PRECEDENCE.indexOf(kept.status) ? other : kept;
  const doNotContact = kept.doNotContact || other.doNotContact;

  for (const table of ['enquiries', 'leadEvents'] as const) {
    await transaction.updateTable(table).set({ leadId: id }).where('leadId', '=', otherId).execute();
  }
  await transaction.deleteFrom('leads').where('id', '=', otherId).execute();
  await transaction
    .updateTable('leads')
    .set({
      status,
      lostReason,
      doNotContact,
      phone: kept.phone ?? other.phone,
      email: kept.email ?? other.email,
      corrected: kept.corrected || other.corrected,
      assigneeId: kept.assigneeId ?? other.assigneeId,
      followUpAt: doNotContact ? null : sql`least(follow_up_at, ${other.followUpAt})`,
      firstContactAt: sql`least(first_contact_at, ${other.firstContactAt})`,
      wonAt: sql`greatest(won_at, ${other.wonAt})`,
    })
    .where('id', '=', id)
    .execute();
  await summariseLead(transaction, id);

  // Corrected details are in no enquiry, so they would otherwise be lost.
  const note = other.corrected ? [other.name, other.phone, other.email].filter(Boolean).join(', ') : null;
  await recordEvents(transaction, id, account, [{ kind: 'merged', value: String(otherId), note }]);
}
