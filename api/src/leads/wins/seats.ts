import { PAGES_UNCHANGED } from '@parkota/api-contract/rules/api-paths';
import type { FastifyReply } from 'fastify';
import type { Db } from '../../platform/db/schema';

/** Runs a transaction that may take or free a seat. Only if it does is the shell told that a page has changed. */
export async function changingSeats(
  db: Db,
  reply: FastifyReply,
  work: (transaction: Db) => Promise<void>,
): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    const version = transaction.selectFrom('contentVersion').select('version');
    const before = await version.executeTakeFirstOrThrow();
    await work(transaction);
    const after = await version.executeTakeFirstOrThrow();
    if (after.version !== before.version) reply.raw.removeHeader(PAGES_UNCHANGED);
  });
}
