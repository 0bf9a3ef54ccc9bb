import { listFields } from '@parkota/api-contract';
import { PAGES_UNCHANGED } from '@parkota/api-contract/rules/api-paths';
import type { FastifyReply } from 'fastify';
import { countSeats } from '../content/site/seats';
import type { Db } from '../platform/db/schema';
import { HttpError, invalid } from '../platform/http/errors';

/** Answers with the batch's course. The batch stays locked, so that two counsellors cannot both sell its last seat. */
export async function reserveSeat(transaction: Db, batchId: number, isSeated: boolean): Promise<string> {
  const row = await transaction
    .selectFrom('listItems')
    .select('fields')
    .where((eb) => eb.and({ list: 'batches', id: batchId }))
    .where('deletedAt', 'is', null)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => invalid({ batchId: 'There is no such batch. It may have been removed.' }));
  const { interest, capacity } = listFields.batches.parse(row.fields);
  const taken = (await countSeats(transaction)).get(batchId) ?? 0;
  if (isSeated || capacity === null || taken < capacity) return interest;
  const full = `This batch is full, with ${taken} of ${capacity} seats taken. Choose another, or have its capacity raised.`;
  throw new HttpError(409, full, { batchId: full });
}

/** Runs a transaction that may take or free a seat. Only if it does is the shell told that a page has changed. */
export function changingSeats<Result>(
  db: Db,
  reply: FastifyReply,
  work: (transaction: Db) => Promise<Result>,
): Promise<Result> {
  return db.transaction().execute(async (transaction) => {
    const version = transaction.selectFrom('contentVersion').select('version');
    const before = await version.executeTakeFirstOrThrow();
    const result = await work(transaction);
    const after = await version.executeTakeFirstOrThrow();
    if (after.version !== before.version) reply.raw.removeHeader(PAGES_UNCHANGED);
    return result;
  });
}
