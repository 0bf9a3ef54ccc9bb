import type { DeliveryKind } from '@parkota/api-contract';
import { signedBy, type Author } from '../../leads/history';
import type { Db } from '../../platform/db/schema';
import type { Jobs } from '../../platform/jobs/jobs';
import type { Channel, WayToLeads } from '../channel';
import { queueDeliveries } from '../queue';
import type { Words } from './fill-in';
import { addMessages } from './messages';

export interface MessageToLead extends Words {
  leadId: number;
  enquiryId: string;
  to: string;
  /** Of a mail: its row of `mailRecipients`. */
  recipient?: string;
}

export interface Sending {
  channel: Channel;
  way: WayToLeads;
  author: Author;
  kind: Extract<DeliveryKind, 'answer' | 'offer' | 'acknowledgement' | 'fees' | 'fee-reminder'>;
}

/** Gives each message its record, its line in the lead's history, and the delivery that will send it. */
export async function queueMessages(
  transaction: Db,
  jobs: Jobs,
  { channel, way, author, kind }: Sending,
  messages: MessageToLead[],
): Promise<number[]> {
  if (messages.length === 0) return [];
  const messageIds = await addMessages(
    transaction,
    author,
    messages.map(({ leadId, to, subject, text }) => ({
      leadId,
      channel: way.name,
      address: to,
      subject,
      text,
      status: 'queued',
    })),
  );
  // No room hears of these lines yet: the lead is waiting until the message has gone.
  await transaction
    .insertInto('leadHistory')
    .values(
      messages.map(({ leadId, enquiryId }, place) => ({
        ...signedBy(author),
        ...(author === 'system'
          ? { kind: 'notified' as const, value: kind, enquiryId }
          : { kind: 'contact' as const, value: way.name }),
        leadId,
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
      address: recipient,
      messageId: messageIds[place],
    })),
  );
  return messageIds;
}
