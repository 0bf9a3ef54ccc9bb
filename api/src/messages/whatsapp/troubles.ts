import type { Db } from '../../platform/db/schema';
import type { Reaction } from '../../platform/outbox/events';
import { tellOwner } from '../tell-owner';
import { meaningOf } from './errors';

/** Why the number's latest message was refused, if only the owner can mend that. */
export async function readSendProblem(db: Db, numberId: string): Promise<string | null> {
  const latest = await db
    .selectFrom('whatsappSends')
    .innerJoin('messages', 'messages.id', 'messageId')
    .select('errorCode')
    .where('numberId', '=', numberId)
    .where('triedAt', 'is not', null)
    .orderBy('triedAt', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!latest?.errorCode) return null;
  const { words, needsOwner } = meaningOf({ code: latest.errorCode, words: '' });
  return needsOwner ? words : null;
}

export const tellOfWhatsappTrouble: Reaction<'whatsapp-refused'> = {
  name: 'alert-of-whatsapp-trouble',
  title: 'Telling you that WhatsApp messages cannot be sent',
  to: 'whatsapp-refused',
  async run(transaction, { jobs }, events) {
    for (const code of new Set(events.map((event) => event.code))) {
      const { words, isPassing } = meaningOf({ code, words: '' });
      const fate = isPassing
        ? 'Messages are kept for three days, and go by themselves once it is mended.'
        : 'Each message that failed says so in its thread.';
      await tellOwner(transaction, jobs, {
        key: `whatsapp:${code}:${new Date().toISOString().slice(0, 10)}`,
        title: 'WhatsApp messages are not going out',
        text: `${words} ${fate}`,
        path: '/admin/sources',
        isTrouble: true,
      });
    }
  },
};
