import { languageOfText } from '../../leads/language';
import type { Context } from '../../platform/context';
import { withBooking } from '../demos/booking-mail';
import { withFees } from '../fees/fee-mail';
import type { Mail } from './send-mail';
import { readMail } from './settings';
import type { StoredDelivery } from '../tables';
import { stillWantsOffers } from '../to-leads/offers';
import { readStops } from '../to-leads/recipients';

/** Undefined when, since it was queued, they have asked to be left alone, or the address was found not to be theirs. */
export async function leadMail(
  context: Context,
  { kind, address, messageId }: StoredDelivery,
): Promise<Mail | undefined> {
  const { config, db } = context;
  const found = await db
    .selectFrom(['mailRecipients', 'messages'])
    .innerJoin('leads', 'leads.id', 'messages.leadId')
    .leftJoin('accounts', 'accounts.id', 'messages.authorId')
    .select(['mailRecipients.address', 'token', 'subject', 'text', 'contacts', 'accounts.email as writer'])
    .select('leads.id as leadId')
    .where('mailRecipients.address', '=', address)
    .where('messages.id', '=', messageId)
    .where('isSpam', '=', false)
    .where('doNotContact', '=', false)
    .executeTakeFirst();
  if (!found?.contacts.includes(found.address)) return undefined;
  if ((await readStops(db, [found.address]))(found.address)) return undefined;
  if (kind === 'offer' && !(await stillWantsOffers(db, found.leadId))) return undefined;

  const link = `${config.siteUrl}/api/unsubscribe/${found.token}`;
  const footer =
    languageOfText(found.text) === 'hi'
      ? `हमारे ईमेल बंद करने के लिए यह लिंक खोलें:\n${link}?language=hi`
      : `To get no more mail from us, open this link:\n${link}`;
  const replyTo = found.writer ?? (await readMail(context))?.to[0]?.address;
  const mail = await withFees(db, messageId, {
    to: found.address,
    subject: found.subject ?? '',
    text: `${found.text}\n\n-- \n${footer}`,
    replyTo: replyTo ? { name: '', address: replyTo } : undefined,
    headers: {
      // On one line: some mail programs do not read it once it is folded.
      'List-Unsubscribe': { prepared: true, value: `<${link}>` },
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      ...(kind === 'acknowledgement' && { 'Auto-Submitted': 'auto-replied' }),
    },
  });
  return mail && withBooking(db, messageId, mail);
}
