import type { Context } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import type { Mail } from '../mail/send-mail';
import { readMail } from '../mail/settings';
import type { StoredDelivery } from '../tables';
import { readStops } from './recipients';

/** Undefined when, since it was queued, they have asked to be left alone, or the address was found not to be theirs. */
export async function leadMail(
  context: Context,
  { kind, address, eventId }: StoredDelivery,
): Promise<Mail | undefined> {
  const { config, db } = context;
  const found = await db
    .selectFrom(['mailRecipients', 'leadEvents'])
    .innerJoin('leads', 'leads.id', 'leadEvents.leadId')
    .leftJoin('accounts', 'accounts.id', 'leadEvents.authorId')
    .select(['address', 'token', 'note', 'contacts', 'accounts.email as writer'])
    .where('address', '=', address)
    .where('leadEvents.id', '=', eventId)
    .where('doNotContact', '=', false)
    .executeTakeFirst();
  if (!found?.contacts.includes(found.address)) return undefined;
  if ((await readStops(db, [found.address]))(found.address)) return undefined;

  const [subject = '', ...paragraphs] = (found.note ?? '').split('\n\n');
  const link = `${config.siteUrl}/api/unsubscribe/${found.token}`;
  const replyTo = found.writer ?? (await readMail(context))?.to[0]?.address;
  return {
    to: found.address,
    isOneOfMany: true,
    subject,
    text: [...paragraphs, `-- \nTo get no more mail from us, open this link:\n${link}`].join('\n\n'),
    replyTo: replyTo ? { name: '', address: replyTo } : undefined,
    headers: {
      // On one line: some mail programs do not read it once it is folded.
      'List-Unsubscribe': { prepared: true, value: `<${link}>` },
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      ...(kind === 'acknowledgement' && { 'Auto-Submitted': 'auto-replied' }),
    },
  };
}

/** Says in the lead's history how a mail to them ended. */
export async function markHistory(
  db: Db,
  eventId: number | null,
  detail: 'sent' | 'not-sent',
): Promise<void> {
  if (eventId) await db.updateTable('leadEvents').set({ detail }).where('id', '=', eventId).execute();
}
