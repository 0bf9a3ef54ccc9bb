import { sql, type Insertable } from 'kysely';
import { stopPlanForReply } from '../../leads/plan';
import type { Db } from '../../platform/db/schema';
import type { MessageTables } from '../tables';

type Incoming = Omit<Insertable<MessageTables['messages']>, 'direction' | 'status'>;

/**
 * A lead has written to us. It makes no enquiry, and leaves their status as it is, but stops their plan.
 * It awaits an answer unless `awaitsSince` is null. Answers with the message's id.
 */
export async function addIncoming(transaction: Db, message: Incoming): Promise<number> {
  await stopPlanForReply(transaction, message.leadId);
  const { id } = await transaction
    .insertInto('messages')
    .values({ awaitsSince: sql`clock_timestamp()`, ...message, direction: 'in', status: 'received' })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}
