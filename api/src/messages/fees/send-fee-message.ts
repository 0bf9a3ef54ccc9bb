import type { FeeMessage, FeeMessageRequest } from '@parkota/api-contract';
import type { AdmissionRow } from '../../admissions/tables';
import { recordHistory } from '../../leads/history';
import { enquiriesOf, readLeadRow } from '../../leads/load-leads';
import type { LeadRow } from '../../leads/tables';
import type { Actor } from '../../leads/viewer';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import { WAYS_TO_LEADS } from '../channels';
import { queueMailsToLeads, requireMail } from '../mail/mail-leads';
import { addMessages } from '../to-leads/messages';
import { readStops } from '../to-leads/recipients';
import { writeIfWindowIsOpen } from '../whatsapp/write-to-one';
import { feeWords, type FeeSubject } from './fee-words';

type Channel = FeeMessageRequest['channel'];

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

/** For an admission that the caller has locked. A 409 says why they cannot be written to, before anything is stored. */
export async function sendFeeMessage(
  transaction: Db,
  { config, jobs }: Context,
  admission: AdmissionRow,
  { channel, ...about }: FeeMessageRequest & FeeSubject,
  actor: Actor,
): Promise<FeeMessage> {
  const { id: admissionId, leadId } = admission;
  if (leadId === null) throw new HttpError(409, 'This person has been erased.');
  const lead = await readLeadRow(transaction, leadId, actor);
  const site = { config, db: transaction };
  const { subject, text } = await feeWords(site, admission, lead, about);

  const { receipt, due, stage } = about;
  const paymentId = receipt?.paymentId;
  async function record(messageIds: number[]): Promise<void> {
    const facts = { admissionId, paymentId, dueOn: due?.dueOn, amount: due?.amount, stage };
    await transaction
      .insertInto('feeMessages')
      .values(messageIds.map((messageId) => ({ ...facts, messageId })))
      .execute();
  }

  if (channel === 'whatsapp' && actor !== 'system') {
    const attach = paymentId ? { kind: 'receipt' as const, paymentId } : undefined;
    const messageId = await writeIfWindowIsOpen(site, jobs, lead.id, { text, attach }, actor);
    if (messageId) {
      await record([messageId]);
      return { text, whatsappUrl: null };
    }
  }

  const to = await addressOf(transaction, lead, channel);
  async function openChat(): Promise<number[]> {
    const ids = await addMessages(transaction, actor, [
      { leadId: lead.id, channel, address: to, text, status: 'opened' },
    ]);
    await recordHistory(transaction, actor, [
      { leadId: lead.id, kind: 'contact', value: channel, messageId: ids[0] },
    ]);
    return ids;
  }
  async function queueMail(): Promise<number[]> {
    await requireMail(site);
    const latest = (await enquiriesOf(transaction, lead.id)).slice(-1);
    const mails = latest.map(({ id }) => ({ leadId: lead.id, enquiryId: id, to, subject, text }));
    return queueMailsToLeads(transaction, jobs, actor, about.due ? 'fee-reminder' : 'fees', mails);
  }

  await record(await (channel === 'email' ? queueMail() : openChat()));
  const chat = `https://wa.me/${to.replace(/\D/g, '')}?text=${encodeURIComponent(text)}`;
  return { text, whatsappUrl: channel === 'whatsapp' ? chat : null };
}
