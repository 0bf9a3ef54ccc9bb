import type { Source } from '@parkota/api-contract';
import { sql } from 'kysely';
import { readSendProblem } from '../messages/whatsapp/troubles';
import type { Context } from '../platform/context';
import { HttpError } from '../platform/http/errors';
import { addressOf } from './call-routes';
import { isQuiet } from './quiet-sources';
import { refusalsOf } from './refusals';
import type { SourceRow } from './tables';

export const gone = (): HttpError => new HttpError(404, 'There is no such source. It may have been removed.');

export async function toSource({ config, db }: Context, row: SourceRow): Promise<Source> {
  const failures = await db
    .selectFrom('heldCalls')
    .select(['id', 'state', 'problem', 'createdAt'])
    .select([sql<string>`left(body, 5000)`.as('body'), sql<number>`count(*) over ()`.as('total')])
    .select(sql<boolean>`lead is not null`.as('hasFields'))
    .where('sourceId', '=', row.id)
    .where('problem', 'is not', null)
    .$narrowType<{ problem: string }>()
    .orderBy('createdAt', 'desc')
    .limit(20)
    .execute();
  return {
    id: row.id,
    kind: row.kind,
    name: row.name,
    url: addressOf(config.siteUrl, row),
    secret: row.secret,
    phoneNumberId: row.phoneNumberId,
    businessAccountId: row.businessAccountId,
    lastCallAt: row.lastCallAt?.toISOString() ?? null,
    lastLeadAt: row.lastLeadAt?.toISOString() ?? null,
    lastTestAt: row.lastTestAt?.toISOString() ?? null,
    failing: failures[0]?.total ?? 0,
    failures: failures.map((call) => ({ ...call, createdAt: call.createdAt.toISOString() })),
    refusals: refusalsOf(row),
    isQuiet: isQuiet(row, new Date()),
    lacksName: row.lacksName,
    lastMissedAt: row.lastMissedAt?.toISOString() ?? null,
    catchUpProblem: row.catchUpProblem,
    sendProblem: row.phoneNumberId && (await readSendProblem(db, row.phoneNumberId)),
  };
}
