import { sql, type Selectable } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { publish } from '../../platform/outbox/events';
import type { MessageTables } from '../tables';
import { countAsContact } from '../to-leads/messages';
import { meaningOf, STOPPED_MARKETING } from './errors';
import { noteWish } from './stops';
import type { MetaError, ReportedStatus } from './tables';

declare module '../../platform/outbox/events' {
  interface Events {
    /** Meta has refused something for a reason that only the owner can mend. */
    'whatsapp-refused': { code: number };
  }
}

type Message = Selectable<MessageTables['messages']>;

export interface Report {
  providerId: string;
  status: ReportedStatus;
  error?: MetaError | null;
  /** What we sent as `biz_opaque_callback_data`. */
  reference?: string;
}

/** A status only moves on. One that reached any of a person's devices has not failed. */
const PROGRESS: string[] = ['sent', 'failed', 'delivered', 'read'];

/** What follows from a failure that Meta has named, whether at once or in a status. */
export async function noteFailure(
  transaction: Db,
  { id, address, userId }: Pick<Message, 'id' | 'address' | 'userId'>,
  error?: MetaError | null,
): Promise<void> {
  const tried = await transaction
    .updateTable('whatsappSends')
    .set({ mayHaveLeft: false, errorCode: error?.code ?? null })
    .where('messageId', '=', id)
    .returning('triedAt')
    .executeTakeFirst();
  if (!error) return;
  // As of the try, so that a late status does not undo a later wish.
  if (error.code === STOPPED_MARKETING)
    await noteWish(transaction, { phone: address, userId }, true, tried?.triedAt ?? new Date());
  if (meaningOf(error).needsOwner) await publish(transaction, 'whatsapp-refused', [{ code: error.code }]);
}

async function advance(transaction: Db, message: Message, report: Report): Promise<Message> {
  const { providerId, status, error } = report;
  const isKnown = message.providerId !== null;
  if (isKnown && PROGRESS.indexOf(status) <= PROGRESS.indexOf(message.status)) return message;
  const hasFailed = status === 'failed';
  const why = error ? meaningOf(error).words : 'Meta could not deliver it, and gave no reason.';
  const change = { providerId, status, problem: hasFailed ? why : null };
  await transaction.updateTable('messages').set(change).where('id', '=', message.id).execute();
  if (hasFailed) await noteFailure(transaction, message, error);
  else if (!isKnown) await countAsContact(transaction, message);
  return { ...message, ...change };
}

/** Takes Meta's word on a message of ours: its answer to the send, or a status. Any order gives the same result. */
export async function noteReport(transaction: Db, report: Report): Promise<void> {
  const { providerId, status, error, reference = null } = report;
  // The answer and a status may come at once, on two replicas.
  await sql`select pg_advisory_xact_lock(3, hashtext(${providerId}))`.execute(transaction);
  const found = await transaction
    .selectFrom('messages')
    .select(['id', 'leadId'])
    .where(
      'id',
      '=',
      sql<number>`coalesce(
        (select id from messages where provider_id = ${providerId} and number_id is not null and direction = 'out'),
        (select message_id from whatsapp_sends where reference = ${reference}::uuid)
      )`,
    )
    .executeTakeFirst();
  // The lead before its message, as a merge and an erasure take them.
  if (found) await sql`select from leads where id = ${found.leadId} for no key update`.execute(transaction);
  let message =
    found &&
    (await transaction
      .selectFrom('messages')
      .selectAll()
      .where('id', '=', found.id)
      .forUpdate()
      .executeTakeFirst());
  if (!message) {
    await transaction
      .insertInto('earlyStatuses')
      .values({ providerId, status, error })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return;
  }
  const early = await transaction
    .deleteFrom('earlyStatuses')
    .where('providerId', '=', providerId)
    .returningAll()
    .execute();
  for (const one of [...early, report]) message = await advance(transaction, message, one);
}
