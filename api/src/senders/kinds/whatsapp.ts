import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { listNumbers } from '../../messages/whatsapp/numbers';
import { keepUnreadable, whyUnreadable } from '../held-calls';
import type { ChatSender } from '../sender';
import { aboutNumber, applyUpdate } from '../whatsapp/apply-update';
import { readCall } from '../whatsapp/read-call';
import { isSignedByMeta } from './meta';

const STEP = 1000;

/** WhatsApp's Cloud API. Each update in a call is stored with the job that will apply it. */
export const whatsapp: ChatSender = {
  isGenuine: isSignedByMeta,
  thanks: {},

  async store(transaction, { jobs }, source, { body }) {
    const { updates, unread, isTest } = readCall(body, source.phoneNumberId ?? '');
    for (const { sent, error } of unread)
      await keepUnreadable(transaction, source, sent, whyUnreadable(error));
    if (isTest)
      await transaction
        .updateTable('sources')
        .set({ lastTestAt: sql`now()` })
        .where('id', '=', source.id)
        .execute();

    // An app has one address for all its numbers. It speaks for no other app's.
    const own = (await listNumbers(transaction))
      .filter(({ appSecret }) => appSecret === source.appSecret)
      .map(({ phoneNumberId }) => phoneNumberId);
    const rows = updates.map((update) => ({
      ...update,
      id: randomUUID(),
      isParked: !own.includes(update.numberId),
    }));
    for (let from = 0; from < rows.length; from += STEP)
      await transaction
        .insertInto('whatsappUpdates')
        .values(rows.slice(from, from + STEP))
        .execute();
    for (const { id, isParked } of rows) if (!isParked) await jobs.enqueue(transaction, applyUpdate, { id });

    for (const numberId of new Set(rows.flatMap((row) => (row.isParked ? row.numberId : [])))) {
      const problem =
        'Messages are coming for a number that is not connected. They come in once a source has its id.';
      await keepUnreadable(transaction, source, aboutNumber(numberId), problem);
    }
  },
};
