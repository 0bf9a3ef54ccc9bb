// Meta has no idempotency key. So a message is tried again only when it is known not to have left.
import { randomUUID } from 'node:crypto';
import { asError } from '@parkota/api-contract/rules/errors';
import { sql, type Selectable, type SqlBool } from 'kysely';
import { z } from 'zod';
import { drawReceiptFile, readReceipt } from '../../admissions/receipts/receipt-file';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { Postponed } from '../../platform/jobs/job';
import { isOutdatedBookingMessage } from '../demos/booking-mail';
import { BOOKING_CHANGED } from '../to-leads/messages';
import { isOutdatedFeeMessage } from '../fees/fee-mail';
import type { Outcome } from '../outcome';
import type { MessageTables, StoredDelivery } from '../tables';
import { markUnsent } from '../to-leads/messages';
import { stillWantsOffers } from '../to-leads/offers';
import { receiptsOf } from './attachments';
import { callMeta, Refused, Unanswered } from './call-meta';
import { findOpenWindow, hasPhone, isWith } from './chats';
import { meaningOf } from './errors';
import { findNumber, type OwnNumber } from './numbers';
import { requestBody, type MetaDocument } from './request-body';
import { noteFailure, noteReport } from './statuses';
import type { Attachment, Person, WhatsappTables } from './tables';

type Outgoing = Selectable<MessageTables['messages'] & WhatsappTables['whatsappSends']> &
  Person & { isWanted: boolean };

const UNKNOWN =
  'Meta did not answer, so it may or may not have gone. It will not be sent again. If it went, this will change by itself.';
const accepted = z.object({ messages: z.tuple([z.object({ id: z.string().min(1) })], z.unknown()) });

const failed = (problem: string): Outcome => ({ sent: false, problem, isFinal: true });

function readOutgoing(db: Db, { messageId }: StoredDelivery): Promise<Outgoing | undefined> {
  return db
    .selectFrom('messages')
    .innerJoin('whatsappSends', 'messageId', 'messages.id')
    .innerJoin('leads', 'leads.id', 'leadId')
    .selectAll(['messages', 'whatsappSends'])
    .select('address as phone')
    .select(
      sql<boolean>`not (is_spam or do_not_contact)
        and (address is null or ${hasPhone(sql`address`)}) is true`.as('isWanted'),
    )
    .where('messages.id', '=', messageId)
    .executeTakeFirst();
}

async function isBehindAnother(db: Db, message: Outgoing): Promise<boolean> {
  const earlier = await db
    .selectFrom('messages')
    .select('id')
    .where(isWith(message))
    .where('id', '<', message.id)
    .where('status', '=', 'queued')
    .where(sql<SqlBool>`exists (select from deliveries where message_id = messages.id and state = 'waiting')`)
    .limit(1)
    .executeTakeFirst();
  return Boolean(earlier);
}

/** In an outage that swallows requests, only the first message is left in doubt. The rest wait until Meta answers. */
async function probeAfterSilence({ config, db }: Context, number: OwnNumber): Promise<void> {
  const last = await db
    .selectFrom('whatsappSends')
    .innerJoin('messages', 'messages.id', 'messageId')
    .select('status')
    .where('triedAt', 'is not', null)
    .orderBy('triedAt', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (last?.status !== 'unknown') return;
  await callMeta(config, number, `${number.phoneNumberId}?fields=id`, z.unknown()).catch((error: unknown) => {
    if (error instanceof Unanswered && error.isOutage) throw error;
  });
}

async function documentOf(
  { config, db }: Context,
  number: OwnNumber,
  file: Attachment,
): Promise<MetaDocument> {
  if ('link' in file) return { filename: file.name, link: file.link };
  const { content } = await drawReceiptFile(db, await readReceipt(db, file.paymentId));
  const form = new FormData();
  form.set('messaging_product', 'whatsapp');
  form.set('type', 'application/pdf');
  form.set('file', new Blob([new Uint8Array(content)], { type: 'application/pdf' }), file.name);
  const { id } = await callMeta(
    config,
    number,
    `${number.phoneNumberId}/media`,
    z.object({ id: z.string() }),
    form,
  );
  return { filename: file.name, id };
}

/** Of any number of runs, on any replicas, one gets a reference. */
function claim(db: Db, messageId: number): Promise<string | undefined> {
  return db.transaction().execute(async (transaction) => {
    const reference = randomUUID();
    const isQueued = await transaction
      .updateTable('messages')
      .set({ providerId: null })
      .where('id', '=', messageId)
      .where('status', '=', 'queued')
      .returning('id')
      .executeTakeFirst();
    if (!isQueued) return undefined;
    const claimed = await transaction
      .updateTable('whatsappSends')
      .set({ reference, mayHaveLeft: true, triedAt: new Date(), errorCode: null })
      .where('messageId', '=', messageId)
      .where('mayHaveLeft', '=', false)
      .returning('messageId')
      .executeTakeFirst();
    return claimed && reference;
  });
}

/** A status that came meanwhile has settled it already. */
async function leaveInDoubt(db: Db, messageId: number): Promise<Outcome> {
  await db
    .updateTable('messages')
    .set({ status: 'unknown', problem: UNKNOWN })
    .where('id', '=', messageId)
    .where('providerId', 'is', null)
    .execute();
  return failed(UNKNOWN);
}

/** For a try that is known to have sent nothing. While the message waits, its thread says why. */
async function noteUnsent(db: Db, message: Outgoing, error: unknown): Promise<Outcome> {
  const refusal = error instanceof Refused ? error.error : undefined;
  const problem = asError(error).message;
  const isFinal = refusal !== undefined && !meaningOf(refusal).isPassing;
  await db.transaction().execute(async (transaction) => {
    await noteFailure(transaction, message, refusal);
    await transaction.updateTable('messages').set({ problem }).where('id', '=', message.id).execute();
    if (isFinal) await markUnsent(transaction, message.id, 'failed', problem);
  });
  return { sent: false, problem, isFinal };
}

async function post(context: Context, number: OwnNumber, message: Outgoing): Promise<Outcome> {
  const { config, db } = context;
  const { id, text, template, attachment } = message;
  let document: MetaDocument | undefined;
  try {
    await probeAfterSilence(context, number);
    if (attachment) document = await documentOf(context, number, attachment);
  } catch (error) {
    return noteUnsent(db, message, error);
  }

  const reference = await claim(db, id);
  if (!reference) throw new Postponed(2);
  let providerId: string;
  try {
    const body = requestBody(message, reference, text, template, document);
    [{ id: providerId }] = (
      await callMeta(config, number, `${number.phoneNumberId}/messages`, accepted, body)
    ).messages;
  } catch (error) {
    const isUnsent = error instanceof Refused || (error instanceof Unanswered && !error.mayHaveArrived);
    return isUnsent ? noteUnsent(db, message, error) : leaveInDoubt(db, id);
  }
  await db
    .transaction()
    .execute((transaction) => noteReport(transaction, { providerId, status: 'sent', reference }));
  return { sent: true, problem: null };
}

/** Undefined when, since it was queued, they have asked to be left alone, or the phone was found not to be theirs. */
export async function sendWhatsapp(context: Context, delivery: StoredDelivery): Promise<Outcome | undefined> {
  const { db } = context;
  const message = await readOutgoing(db, delivery);
  if (!message) return undefined;
  const { id, status, problem, attachment } = message;
  if (status === 'failed' || status === 'unknown') return failed(problem ?? UNKNOWN);
  if (status !== 'queued') return { sent: true, problem: null };
  // The server stopped between calling Meta and noting its answer.
  if (message.mayHaveLeft) return leaveInDoubt(db, id);
  if (!message.isWanted) return undefined;
  if (delivery.kind === 'offer' && !(await stillWantsOffers(db, message.leadId))) return undefined;

  const number = await findNumber(db, message.numberId);
  if (!number) return failed('Before it went, the WhatsApp number was disconnected.');
  if (!message.template && !(await findOpenWindow(db, message, [number.phoneNumberId])))
    return failed('Before it went, the 24-hour window closed. Send an approved template.');
  if (attachment && 'paymentId' in attachment) {
    const receipts = await receiptsOf(db, message.leadId);
    if (
      !receipts.some(({ attach }) => attach.kind === 'receipt' && attach.paymentId === attachment.paymentId)
    )
      return failed('Before it went, the receipt was found to be another lead’s.');
  }
  if (await isOutdatedFeeMessage(db, id, message.text))
    return failed('Before it went, their fees or their link changed.');
  if (await isOutdatedBookingMessage(db, id)) return failed(BOOKING_CHANGED);
  if (await isBehindAnother(db, message)) throw new Postponed(2);
  const outcome = await post(context, number, message);
  context.outbox.wake();
  return outcome;
}
