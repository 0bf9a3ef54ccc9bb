// What staff can do with the messages that a lead wrote.
import type { PastedReply } from '@parkota/api-contract';
import { sql, type Selectable } from 'kysely';
import { signedBy } from '../../leads/history';
import { pauseIntake } from '../../leads/intake/take-enquiries';
import { lockLead, lockLeads } from '../../leads/load-leads';
import { resumePlan, stopPlanForReply } from '../../leads/plan';
import type { Viewer } from '../../leads/viewer';
import { WAYS_TO_LEADS } from '../../messages/channels';
import type { MessageTables } from '../../messages/tables';
import { addIncoming } from '../../messages/to-leads/add-incoming';
import { noSuchMessage, requireRoom } from '../../messages/to-leads/thread';
import { wishIn } from '../../messages/whatsapp/wish-in';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import { followPastedWishes } from './pasted-wishes';
import { readWaits } from './waiting';

/** Answers with the message's id. Its author is who pasted it. */
export async function pasteReply(
  transaction: Db,
  leadId: number,
  { text, channel }: PastedReply,
  viewer: Viewer,
): Promise<number> {
  const isWish = wishIn(text) !== undefined;
  if (isWish) await pauseIntake(transaction);
  const lead = await lockLead(transaction, leadId, viewer);
  await requireRoom(transaction, leadId);
  const address = WAYS_TO_LEADS[channel].addressOf(lead);
  const message = { leadId, channel, address, text, ...signedBy(viewer) };
  if (!isWish || !address) return addIncoming(transaction, message);
  const id = await addIncoming(transaction, { ...message, awaitsSince: null });
  await followPastedWishes(transaction, address);
  return id;
}

/** No merge or move can take it to another lead until the transaction ends. */
async function holdMessage(transaction: Db, id: number): Promise<Selectable<MessageTables['messages']>> {
  await pauseIntake(transaction);
  return transaction
    .selectFrom('messages')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(noSuchMessage);
}

export async function removePasted(transaction: Db, id: number, viewer: Viewer): Promise<void> {
  const { leadId, direction, address, text, author, authorId, createdAt } = await holdMessage(
    transaction,
    id,
  );
  await lockLead(transaction, leadId, viewer);
  if (direction !== 'in' || author === null)
    throw new HttpError(409, 'Only a reply that was pasted in can be removed.');
  if (viewer.role !== 'owner' && authorId !== viewer.id)
    throw new HttpError(403, `Only ${author} or the owner can remove this reply.`);
  if (address && wishIn(text) !== undefined) await followPastedWishes(transaction, address, id);
  await transaction.deleteFrom('messages').where('id', '=', id).execute();
  await resumePlan(transaction, leadId, createdAt);
}

/** Gives a message to another lead on the same phone. If it was waiting for an answer, that lead now is. */
export async function moveMessage(transaction: Db, id: number, toId: number, viewer: Viewer): Promise<void> {
  const { leadId, direction, address, enquiryId, awaitsSince, createdAt } = await holdMessage(
    transaction,
    id,
  );
  const to = (await lockLeads(transaction, [leadId, toId], viewer)).find((lead) => lead.id === toId);
  if (toId === leadId) return;
  if (direction !== 'in') throw new HttpError(409, 'Only a message that they wrote can be moved.');
  if (enquiryId)
    throw new HttpError(409, 'This message is an enquiry. Move that enquiry, or merge the two leads.');
  if (!address || !to?.contacts.includes(address.toLowerCase()))
    throw new HttpError(409, 'That lead does not have the phone or email that this message came from.');
  const since = (await readWaits(transaction, [leadId])).get(leadId);
  const isUnanswered = since && awaitsSince && awaitsSince >= since;
  await transaction
    .updateTable('messages')
    .set({ leadId: toId, mergedFrom: null, awaitsSince: isUnanswered ? sql`clock_timestamp()` : null })
    .where('id', '=', id)
    .execute();
  await resumePlan(transaction, leadId, createdAt);
  await stopPlanForReply(transaction, toId);
}
