import { asError } from '@parkota/api-contract/rules/errors';
import type { Context } from '../platform/context';
import type { Db } from '../platform/db/schema';
import type { Job } from '../platform/jobs/job';
import type { Jobs } from '../platform/jobs/jobs';
import { announceFailure, keepUnreadable, whyUnreadable } from './held-calls';
import type { Reading } from './sender';
import { callGraph, leadPath, readFetchedLead } from './kinds/meta';
import { lockSource, storeReading } from './store-reading';
import type { SourceRow } from './tables';

/** Notes the ids that are new, each with the job that will fetch its answers, and says how many they are. */
export async function awaitAnswers(
  transaction: Db,
  jobs: Jobs,
  sourceId: number,
  ids: string[],
): Promise<number> {
  if (ids.length === 0) return 0;
  await transaction
    .insertInto('seenMetaIds')
    .values(ids.map((id) => ({ sourceId, id })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const stored = await transaction
    .selectFrom('enquiries')
    .select('outsideId')
    .where(
      'outsideId',
      'in',
      ids.map((id) => `meta:${id}`),
    )
    .execute();
  const known = new Set(stored.map(({ outsideId }) => outsideId));
  const fresh = ids.filter((id) => !known.has(`meta:${id}`));
  if (fresh.length === 0) return 0;
  const held = await transaction
    .insertInto('heldCalls')
    .values(fresh.map((id) => ({ sourceId, state: 'waiting' as const, body: id, digest: id })))
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .execute();
  for (const { id } of held) await jobs.enqueue(transaction, fetchMetaLead, { id }, id);
  return held.length;
}

async function storeAnswer(
  transaction: Db,
  source: SourceRow,
  leadId: string,
  answer: unknown,
): Promise<void> {
  let reading: Reading;
  try {
    reading = readFetchedLead(leadId, answer);
  } catch (error) {
    return keepUnreadable(transaction, source, JSON.stringify(answer), whyUnreadable(error));
  }
  return storeReading(transaction, source, reading);
}

async function fetchLead({ config, db, outbox, jobs }: Context, id: string): Promise<void> {
  const held = await db
    .selectFrom('heldCalls')
    .innerJoin('sources', 'sources.id', 'heldCalls.sourceId')
    .selectAll('sources')
    .select('body')
    .where('heldCalls.id', '=', id)
    .executeTakeFirst();
  if (!held) return;
  const { body: leadId, ...source } = held;

  const answer = await callGraph(config, source, 'GET', leadPath(leadId)).catch(async (error: unknown) => {
    const problem = asError(error).message;
    await db.transaction().execute(async (transaction) => {
      await announceFailure(transaction, source.id, problem);
      await transaction.updateTable('heldCalls').set({ problem }).where('id', '=', id).execute();
    });
    throw error;
  });
  await db.transaction().execute(async (transaction) => {
    await storeAnswer(transaction, await lockSource(transaction, source), leadId, answer);
    await transaction.deleteFrom('heldCalls').where('id', '=', id).execute();
  });
  outbox.wake();
  // Meta answers again, so the backlog need wait no longer.
  await jobs.wakeBacklog(db, fetchMetaLead);
}

export const fetchMetaLead: Job<{ id: string }> = {
  name: 'fetch-meta-lead',
  run: (context, { id }) => fetchLead(context, id),
  title: 'Fetching a lead from Meta',
  path: '/admin/sources',
  ifCancelled: 'The lead will not come in. You can still download it from Meta, and import the file.',
  onCancel: (transaction, { id }) => transaction.deleteFrom('heldCalls').where('id', '=', id).execute(),
  // Meta keeps a lead for this long.
  giveUpAfterDays: 90,
  timeoutSeconds: 30,
  onStart: ({ db, jobs }) => jobs.retryNow(db, fetchMetaLead),
};
