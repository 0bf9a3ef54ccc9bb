import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import type { LeadRow } from '../tables';

export function noSuchLead(id: number): HttpError {
  return new HttpError(404, `There is no lead ${id}. It may have been merged into another, or erased.`);
}

/** Holds the leads until the transaction ends. Always by rising id, so that two callers cannot deadlock. */
export async function lockLeads(transaction: Db, ids: number[]): Promise<LeadRow[]> {
  const leads = await transaction
    .selectFrom('leads')
    .selectAll()
    .where('id', 'in', ids)
    .orderBy('id')
    .forUpdate()
    .execute();
  const missing = ids.find((id) => !leads.some((lead) => lead.id === id));
  if (missing) throw noSuchLead(missing);
  return leads;
}

export async function lockLead(transaction: Db, id: number): Promise<LeadRow> {
  const lead = await transaction
    .selectFrom('leads')
    .selectAll()
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirst();
  if (!lead) throw noSuchLead(id);
  return lead;
}
