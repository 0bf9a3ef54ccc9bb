// A pasted STOP ends offers as a real one does. It is only the staff's word, so a pasted START, or taking the paste back,
// undoes it, and never undoes what the person told the connected number.
import { sql } from 'kysely';
import { noteWish } from '../../messages/whatsapp/stops';
import { LONGEST_WISH, wishIn } from '../../messages/whatsapp/wish-in';
import type { Db } from '../../platform/db/schema';

const LONG_AGO = new Date(0);

interface PastedWish {
  id: number;
  isStop: boolean;
  createdAt: Date;
}

/** The latest first. */
async function readPastedWishes(db: Db, address: string): Promise<PastedWish[]> {
  const pasted = await db
    .selectFrom('messages')
    .select(['id', 'text', 'createdAt'])
    .where('channel', '=', address.includes('@') ? 'email' : 'whatsapp')
    .where('address', '=', address)
    .where('direction', '=', 'in')
    .where('author', 'is not', null)
    .where(sql`length(text)`, '<=', LONGEST_WISH)
    .orderBy('id', 'desc')
    .execute();
  return pasted.flatMap(({ text, ...message }) => {
    const isStop = wishIn(text);
    return isStop === undefined ? [] : { ...message, isStop };
  });
}

/** Call it once a wish from this phone or email has been pasted, or just before the one with `removedId` is removed. */
export async function followPastedWishes(
  transaction: Db,
  address: string,
  removedId?: number,
): Promise<void> {
  const contact = address.toLowerCase();
  const wishes = await readPastedWishes(transaction, address);
  const stop = await transaction
    .selectFrom('whatsappStops')
    .select('decidedAt')
    .where('contact', '=', contact)
    .where('isStopped', '=', true)
    .executeTakeFirst();
  if (stop) {
    // A stop that came of a paste bears that paste's moment.
    if (!wishes.some(({ createdAt }) => createdAt.getTime() === stop.decidedAt.getTime())) return;
    await transaction
      .updateTable('whatsappStops')
      .set({ decidedAt: LONG_AGO })
      .where('decidedAt', '=', stop.decidedAt)
      .execute();
  }
  const latest = wishes.find(({ id }) => id !== removedId);
  const person = { phone: contact, userId: null };
  if (latest?.isStop)
    await noteWish(
      transaction,
      person,
      true,
      latest.createdAt,
      'Their pasted reply asks for no more offers.',
    );
  else if (stop) {
    const note = removedId
      ? 'The pasted reply that stopped offers was removed.'
      : 'Their pasted reply asks for offers again.';
    await noteWish(transaction, person, false, LONG_AGO, note);
  }
}
