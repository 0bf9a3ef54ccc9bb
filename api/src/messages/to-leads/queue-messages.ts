import type { DeliveryKind } from '@parkota/api-contract';
import { signedBy, type Author } from '../../leads/history';
import { planNextStep } from '../../leads/plan';
import type { Db } from '../../platform/db/schema';
import type { Jobs } from '../../platform/jobs/jobs';
import type { Channel, WayToLeads } from '../channel';
import { queueDeliveries } from '../queue';
import type { MessageTables } from '../tables';
import type { Words } from './fill-in';
import { addMessages } from './messages';

export interface MessageToLead extends Words {
  leadId: number;
  enquiryId: string;
  to: string;
  /** Of a mail: its row of `mailRecipients`. */
  recipient?: string;
}

/** A chat has no subject, and may have no phone. */
type Queued = Omit<MessageToLead, 'to' | 'subject'> &
  Partial<Pick<MessageTables['messages'], 'subject' | 'userId' | 'numberId' | 'mergedFrom' | 'file'>> & {
    to: string | null;
  };

export interface Sending {
  channel: Channel;
  way: WayToLeads;
  author: Author;
  kind: Extract<
    DeliveryKind,
    | 'answer'
    | 'offer'
    | 'plan-step'
    | 'plan-offer'
    | 'acknowledgement'
    | 'fees'
    | 'fee-reminder'
    | 'booking'
    | 'class-reminder'
  >;
  /** Now, unless given. */
  runAt?: Date;
  /** It is one of many, and waits behind what is written to one lead. The channel must have that lane. */
  isBulk?: boolean;
  /** For a sender that queues them one by one. */
  isToMany?: boolean;
}

/** Gives each message its record, its line in the lead's history, and the delivery that will send it. */
export async function queueMessages(
  transaction: Db,
  jobs: Jobs,
  { channel, way, author, kind, runAt, isBulk = false, isToMany }: Sending,
  messages: Queued[],
): Promise<number[]> {
  if (messages.length === 0) return [];
  const messageIds = await addMessages(
    transaction,
    author,
    messages.map(({ leadId, to, subject, text, userId, numberId, mergedFrom, file }) => ({
      leadId,
      mergedFrom,
      userId,
      numberId,
      file,
      channel: way.name,
      address: to,
      subject,
      text,
      status: 'queued',
      isToMany: isToMany ?? messages.length > 1,
    })),
  );
  // A message to many would otherwise bring them all to Today on one day.
  if (author !== 'system' && !(isToMany ?? messages.length > 1))
    for (const { leadId } of messages) await planNextStep(transaction, leadId);
  // No room hears of these lines yet: the lead is waiting until the message has gone.
  await transaction
    .insertInto('leadHistory')
    .values(
      messages.map(({ leadId, mergedFrom, enquiryId }, place) => ({
        ...signedBy(author),
        ...(author === 'system'
          ? { kind: 'notified' as const, value: kind, enquiryId }
          : { kind: 'contact' as const, value: way.name }),
        leadId,
        mergedFrom,
        messageId: messageIds[place],
      })),
    )
    .execute();
  await queueDeliveries(
    transaction,
    jobs,
    messages.map(({ enquiryId, recipient }, place) => ({
      channel: channel.name,
      kind,
      enquiryId,
      isBulk,
      address: recipient,
      messageId: messageIds[place],
    })),
    runAt,
  );
  return messageIds;
}
