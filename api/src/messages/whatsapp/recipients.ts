import type { Actor } from '../../leads/viewer';
import type { Db } from '../../platform/db/schema';
import type { Jobs } from '../../platform/jobs/jobs';
import type { Site, WayToLeads } from '../channel';
import { whatsapp, whatsappToLeads } from '../channels/whatsapp';
import { jobOf } from '../deliver';
import { readAddressees, type Addressee, type Addressing } from '../to-leads/compose';
import { queueMessages, type Sending } from '../to-leads/queue-messages';
import type { Sendable } from './attachments';
import { isWith, readChats, type Chat } from './chats';
import type { FilledTemplate } from './tables';

export type Recipient = Addressee & Chat;

export interface Draft extends Recipient {
  /** Which of our numbers it goes from. */
  numberId: string;
  text: string;
  isOffer: boolean;
  template?: FilledTemplate;
  sendable?: Sendable;
  isToMany?: boolean;
  /** An answer or an offer, unless given. */
  kind?: Sending['kind'];
}

/** Who may be written to is decided as on every channel. But the Cloud API also reaches someone who has no phone. */
export async function readRecipients(
  { config, db }: Site,
  which: Addressing,
  viewer: Actor,
): Promise<Recipient[]> {
  const chats = new Map((await readChats(db, which.ids)).map((chat) => [chat.leadId, chat]));
  const way: WayToLeads = {
    ...whatsappToLeads,
    addressOf: ({ id }) => chats.get(id)?.phone ?? chats.get(id)?.userId ?? null,
  };
  return (await readAddressees(db, config.siteUrl, way, which, viewer)).flatMap((addressee) => {
    const chat = chats.get(addressee.leadId);
    return chat ? { ...addressee, ...chat } : [];
  });
}

/** Answers with the message's id. */
export async function queueWhatsapp(
  transaction: Db,
  jobs: Jobs,
  draft: Draft,
  author: Actor,
  runAt?: Date,
): Promise<number> {
  const { leadId, phone, userId, mergedFrom, numberId, text, isOffer, template, sendable, isToMany } = draft;
  const { kind = isOffer ? 'offer' : 'answer' } = draft;
  // A person gets their messages in order, so one that waits for its next try would hold this one up.
  const waiting = await transaction
    .selectFrom('deliveries')
    .innerJoin('messages', 'messages.id', 'messageId')
    .select(['deliveries.id', 'deliveries.channel', 'messageId', 'isBulk'])
    .where(isWith(draft))
    .where('state', '=', 'waiting')
    .execute();
  for (const delivery of waiting) await jobs.retryNow(transaction, jobOf(delivery), delivery.id);

  const enquiry = await transaction
    .selectFrom('enquiries')
    .select('id')
    .where('leadId', '=', leadId)
    .orderBy('serial', 'desc')
    .executeTakeFirstOrThrow();
  const [messageId = 0] = await queueMessages(
    transaction,
    jobs,
    { channel: whatsapp, way: whatsappToLeads, author, kind, runAt, isToMany },
    [{ leadId, enquiryId: enquiry.id, to: phone, text, userId, numberId, mergedFrom, file: sendable?.file }],
  );
  await transaction
    .insertInto('whatsappSends')
    .values({ messageId, template, attachment: sendable?.attachment })
    .execute();
  return messageId;
}
