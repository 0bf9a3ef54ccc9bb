import { randomUUID } from 'node:crypto';
import type { Account } from '@parkota/api-contract';
import { sql } from 'kysely';
import type { Db } from '../../../platform/db/schema';
import { takeEnquiries, type Arrival } from '../../intake/take-enquiries';
import { batchesOf } from './batches';
import type { Plan, PlannedLead, PlannedRow } from './plan-import';

function toArrival(row: PlannedRow): Arrival {
  const { enquiry, lead, joins } = row;
  enquiry.id ??= randomUUID();
  const isClosed = lead.status === 'won' || lead.status === 'lost';
  return {
    enquiry: { ...enquiry, channel: 'import' },
    begins: lead,
    joins: typeof joins === 'object' && joins !== row ? joins.enquiry.id : undefined,
    amongLeadsUpTo: joins === row ? 0 : undefined,
    reopens: typeof joins === 'object' || isClosed ? false : undefined,
  };
}

async function optOut(transaction: Db, ids: number[], { username }: Account): Promise<void> {
  await sql`
    with marked as (
      update leads set do_not_contact = true, follow_up_at = null where id = any(${ids}::int[]) and not do_not_contact returning id
    )
    insert into lead_events (lead_id, kind, value, author) select id, 'do-not-contact', 'true', ${username} from marked
  `.execute(transaction);
}

/** Nobody is notified: these people did not just write in. */
export async function storeImport(transaction: Db, { rows, optOuts }: Plan, account: Account): Promise<void> {
  const leadIds = new Map<PlannedLead, number | null | undefined>();
  for (const batch of batchesOf(rows)) {
    const taken = await takeEnquiries(transaction, batch.map(toArrival));
    for (const [index, row] of batch.entries()) leadIds.set(row, taken[index]?.leadId);
  }
  const idOf = (lead: PlannedLead): number => leadIds.get(lead) ?? Number(lead);
  for (const batch of batchesOf(optOuts)) await optOut(transaction, batch.map(idOf), account);
}
