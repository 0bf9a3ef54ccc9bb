import type { FilledMessage } from '@parkota/api-contract';
import { lockFoundLeads } from '../../leads/load-leads';
import type { Viewer } from '../../leads/viewer';
import type { Db } from '../../platform/db/schema';

export type Outcome = Pick<FilledMessage, 'leadId' | 'refusal'>;

/** Holds the leads that are written to, and answers with those who have gone since the preview. The rest still get theirs. */
export async function lockAddressees(transaction: Db, ids: number[], viewer: Viewer): Promise<Outcome[]> {
  const found = new Set((await lockFoundLeads(transaction, ids, viewer)).map(({ id }) => id));
  return [...new Set(ids)]
    .filter((id) => !found.has(id))
    .map((leadId) => ({ leadId, refusal: 'Has been merged, marked as spam or erased' }));
}
