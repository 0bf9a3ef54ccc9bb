import type { FeeMessage, FeeMessageRequest, WhatsappAttachment } from '@parkota/api-contract';
import { recordHistory } from '../../leads/history';
import { enquiriesOf } from '../../leads/load-leads';
import type { LeadRow } from '../../leads/tables';
import type { Actor } from '../../leads/viewer';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import { WAYS_TO_LEADS } from '../channels';
import { queueMailsToLeads, requireMail } from '../mail/mail-leads';
import { writeIfWindowIsOpen } from '../whatsapp/write-to-one';
import type { Words } from './fill-in';
import { addMessages } from './messages';
import type { Sending } from './queue-messages';
import { readStops } from './recipients';

type Channel = FeeMessageRequest['channel'];

interface Letter extends Words {
  channel: Channel;
  kind: Sending['kind'];
  /** Of a message from a connected WhatsApp number. */
  attach?: WhatsappAttachment;
}

async function addressOf(db: Db, lead: LeadRow, channel: Channel): Promise<string> {
  const way = WAYS_TO_LEADS[channel];
  const address = way.addressOf(lead);
  if (lead.doNotContact) throw new HttpError(409, `${lead.name} has asked not to be contacted.`);
  if (!address) throw new HttpError(409, `${lead.name} ${way.whenNoAddress.toLowerCase()}.`);
  const emails = lead.contacts.filter((contact) => contact.includes('@'));
  if (way.endsOnUnsubscribing && emails.some(await readStops(db, emails)))
    throw new HttpError(409, `${lead.name} has unsubscribed from your mail.`);
  return address;
}

/** Sends words that the site has written, or opens a chat with them. A 409 says why it cannot, before anything is stored. */
export async function writeToLead(
  transaction: Db,
  { config, jobs }: Context,
  lead: LeadRow,
  { channel, kind, subject, text, attach }: Letter,
  actor: Actor,
): Promise<FeeMessage & { messageIds: number[] }> {
  const site = { config, db: transaction };
  if (channel === 'whatsapp') {
    const draft = { text, attach, kind: actor === 'system' ? kind : undefined };
    const messageId = await writeIfWindowIsOpen(site, jobs, lead.id, draft, actor);
    if (messageId) return { text, whatsappUrl: null, messageIds: [messageId] };
    if (actor === 'system') throw new HttpError(409, 'Only staff can open a chat.');
  }

  const to = await addressOf(transaction, lead, channel);
  if (channel === 'email') {
    await requireMail(site);
    const latest = (await enquiriesOf(transaction, lead.id)).slice(-1);
    const mails = latest.map(({ id }) => ({ leadId: lead.id, enquiryId: id, to, subject, text }));
    const messageIds = await queueMailsToLeads(transaction, jobs, actor, kind, mails);
    return { text, whatsappUrl: null, messageIds };
  }

  const messageIds = await addMessages(transaction, actor, [
    { leadId: lead.id, channel, address: to, text, status: 'opened' },
  ]);
  await recordHistory(transaction, actor, [
    { leadId: lead.id, kind: 'contact', value: channel, messageId: messageIds[0] },
  ]);
  const whatsappUrl = `https://wa.me/${to.replace(/\D/g, '')}?text=${encodeURIComponent(text)}`;
  return { text, whatsappUrl, messageIds };
}
