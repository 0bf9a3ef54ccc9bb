import type { Account } from '@parkota/api-contract';
import { recordAudit } from '../../platform/audit/audit';
import type { Db } from '../../platform/db/schema';
import { pauseIntake } from '../intake/take-enquiries';
import { pinHistory } from './pin-history';

/** Few enough that a visitor's enquiry, which waits for a step, is not held up. */
const STEP = 200;

async function markStep(transaction: Db, asked: number[], { username }: Account): Promise<number> {
  await pauseIntake(transaction);
  const leads = await transaction
    .selectFrom('leads')
    .select('id')
    .where('id', 'in', asked)
    .where('wonAt', 'is', null)
    .orderBy('id')
    .forUpdate()
    .execute();
  const ids = leads.map(({ id }) => id);
  if (ids.length === 0) return 0;
  await pinHistory(transaction, ids);
  await transaction.updateTable('leadEvents').set({ leadId: null }).where('leadId', 'in', ids).execute();
  await transaction
    .updateTable('enquiries')
    .set({ leadId: null, spamReason: `Marked as spam by ${username}` })
    .where('leadId', 'in', ids)
    .execute();
  await transaction.deleteFrom('leads').where('id', 'in', ids).execute();
  return ids.length;
}

/**
 * Moves the leads' enquiries to Spam, and answers with how many leads went. Their history goes along, so Restore
 * mends a slip. Someone who has been won is no robot, and stays.
 */
export async function markAsSpam(db: Db, ids: number[], account: Account): Promise<number> {
  let marked = 0;
  for (let from = 0; from < ids.length; from += STEP) {
    const step = ids.slice(from, from + STEP);
    marked += await db.transaction().execute((transaction) => markStep(transaction, step, account));
  }
  if (marked > 0) await recordAudit(db, account, 'marked-spam', marked === 1 ? '1 lead' : `${marked} leads`);
  return marked;
}
