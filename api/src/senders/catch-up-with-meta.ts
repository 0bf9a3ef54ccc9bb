import { sql } from 'kysely';
import { tellOwner } from '../messages/tell-owner';
import type { Context } from '../platform/context';
import type { Job } from '../platform/jobs/job';
import { problemOf } from '../platform/jobs/retry-policy';
import { awaitAnswers } from './fetch-meta-lead';
import { leadsOfForm, listForms } from './meta-lists';
import { lockSource } from './store-reading';
import type { SourceRow } from './tables';

/** A lead can be listed some time after it was made, so each look reaches back this far behind the last. */
const OVERLAP_MS = 6 * 3_600_000;

function awaitUnseen({ db, jobs }: Context, source: SourceRow, ids: string[]): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await lockSource(transaction, source);
    const seen = await transaction.selectFrom('seenMetaIds').select('id').where('id', 'in', ids).execute();
    const unseen = ids.filter((id) => !seen.some((one) => one.id === id));
    if ((await awaitAnswers(transaction, jobs, source.id, unseen)) === 0) return;
    await transaction
      .updateTable('sources')
      .set({ lastMissedAt: sql`now()` })
      .where('id', '=', source.id)
      .execute();
  });
}

/** Says what went wrong, if anything did. A form that fails holds up no other. */
async function lookThroughForms(context: Context, source: SourceRow): Promise<string | null> {
  let problem: string | null = null;
  for (const formId of await listForms(context.config, source)) {
    try {
      for await (const leads of leadsOfForm(context.config, source, formId, source.catchUpFrom)) {
        if (leads.length > 0)
          await awaitUnseen(
            context,
            source,
            leads.map(({ id }) => id),
          );
      }
    } catch (error) {
      problem = problemOf(error);
    }
  }
  return problem;
}

async function catchUp(context: Context, source: SourceRow): Promise<void> {
  const reached = new Date(Math.max(source.catchUpFrom.getTime(), Date.now() - OVERLAP_MS));
  const problem = await lookThroughForms(context, source).catch(problemOf);
  const catchUpFrom = problem ? source.catchUpFrom : reached;
  await context.db.transaction().execute(async (transaction) => {
    await transaction
      .updateTable('sources')
      .set({ catchUpAt: sql`now()`, catchUpFrom, catchUpProblem: problem })
      .where('id', '=', source.id)
      .execute();
    await transaction
      .deleteFrom('seenMetaIds')
      .where('sourceId', '=', source.id)
      // Meta keeps no lead for longer.
      .where(
        'seenAt',
        '<',
        sql<Date>`greatest(${catchUpFrom}::timestamptz - interval '1 day', now() - interval '91 days')`,
      )
      .execute();
    // One failure may be a moment's outage.
    if (!problem || !source.catchUpProblem) return;
    await tellOwner(transaction, context.jobs, {
      key: `source-catch-up:${source.id}:${catchUpFrom.toISOString()}`,
      title: `Meta’s leads for ${source.name} cannot be checked`,
      text: `${problem} Under Lead sources, choose Test the token.`,
      path: '/admin/sources',
      isTrouble: true,
    });
  });
}

/** Every quarter of an hour, and after a start, asks Meta for the leads of which no call has told. */
export const catchUpWithMeta: Job = {
  name: 'catch-up-with-meta',
  title: 'Looking for missed leads at Meta',
  path: '/admin/sources',
  everyMinute: true,
  sends: true,
  onStart: ({ db }) =>
    db
      .updateTable('sources')
      .set({ catchUpAt: new Date(0) })
      .where('kind', '=', 'meta')
      .execute(),
  async run(context) {
    const due = await context.db
      .selectFrom('sources')
      .selectAll()
      .where('kind', '=', 'meta')
      .where('catchUpAt', '<', sql<Date>`now() - interval '15 minutes'`)
      .orderBy('catchUpAt')
      .execute();
    for (const source of due) await catchUp(context, source);
  },
};
