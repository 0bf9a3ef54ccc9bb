import type { FastifyRequest } from 'fastify';
import { createHash } from 'node:crypto';
import type { Cashier } from '../admissions/ledger';
import type { PaymentRow } from '../admissions/tables';
import { viewerOf } from '../leads/viewer';
import type { Context } from '../platform/context';
import type { Db } from '../platform/db/schema';

export async function cashierOf({ db, storage }: Context, request: FastifyRequest): Promise<Cashier> {
  const { account, url, body, headers } = request;
  const key = headers['idempotency-key'];
  const requestKey =
    key &&
    createHash('sha256')
      .update(JSON.stringify([account.id, key, url, body]))
      .digest('hex');
  return { viewer: await viewerOf(db, account), storage, requestKey };
}

/**
 * The entry that this very request made before. An answer is remembered only after its commit, and a crash between the
 * two must not let the same money in twice.
 */
export async function earlierEntry(db: Db, { requestKey }: Cashier): Promise<PaymentRow | undefined> {
  if (!requestKey) return undefined;
  return db.selectFrom('payments').selectAll().where('requestKey', '=', requestKey).executeTakeFirst();
}
