import { IMPORT_LIMITS } from '@parkota/api-contract/rules/spreadsheets';
import { sql, type SqlBool } from 'kysely';
import { recordAudit } from '../../platform/audit/audit';
import type { Context } from '../../platform/context';
import { analyseInSteps } from '../../platform/db/analyse';
import type { Db } from '../../platform/db/schema';
import type { Job } from '../../platform/jobs/job';
import { pauseIntake } from '../../leads/intake/take-enquiries';
import { unpackStep } from '../steps';
import { preferIndexes } from './place-rows';
import { keepRejections } from './rejected-rows';
import { storeRows } from './store-rows';
import type { Import } from './tables';
import { undoStep } from './undo-step';

/** Past this many rows, Postgres's idea of the tables' sizes is far enough out to choose slow plans. */
const ANALYSE_FROM = 1000;
/** A job's run is short, so that the server can stop, and so that one which died is soon known to have. */
const RUN_MS = 2000;

async function importStep(transaction: Db, run: Import): Promise<Partial<Import>> {
  const { id, added, merged, skipped, conflicts, rowNotes } = run;
  const steps = transaction.selectFrom('importSteps').select('place').where('importId', '=', id);
  const next = await transaction
    .deleteFrom('importSteps')
    .where('importId', '=', id)
    .where('place', '=', steps.orderBy('place').limit(1))
    .returning('packed')
    .executeTakeFirst();
  if (!next) {
    const detail = `${added} added, ${merged} merged, ${skipped} skipped, ${run.rejected} rejected`;
    await recordAudit(transaction, { username: run.author }, 'imported-leads', detail);
    return { state: 'done' };
  }

  const { rows, rejected } = unpackStep(next.packed);
  const tally = { added, merged, skipped, conflicts, rowNotes };
  if (rows.length > 0) await storeRows(transaction, rows, run, tally);
  await keepRejections(transaction, id, rejected);
  return { ...tally, rowsDone: run.rowsDone + rows.length + rejected.length };
}

const isUnfinished = sql<SqlBool>`state in ('running', 'undoing')`;

async function advance(transaction: Db, run: Import): Promise<Import> {
  await preferIndexes(transaction);
  const { rowNotes, conflicts, ...progress } = await (run.state === 'running' ? importStep : undoStep)(
    transaction,
    run,
  );
  return transaction
    .updateTable('imports')
    .set({
      ...progress,
      isStuck: false,
      rowNotes: rowNotes && JSON.stringify(rowNotes),
      conflicts: conflicts && JSON.stringify(conflicts),
    })
    .where('id', '=', run.id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

/**
 * Takes one step towards the end of an import or its undo: its own, or that of one which is ahead of it. Any number of
 * callers may, and they take turns. One whose step fails is marked as stuck, and only its own caller hears the error
 * or takes it up again. False when this one has ended.
 */
async function takeStep(db: Db, id: string): Promise<boolean> {
  let next: Import | undefined;
  try {
    const after = await db.transaction().execute(async (transaction) => {
      await pauseIntake(transaction);
      const queue = await transaction
        .selectFrom('imports')
        .selectAll()
        .where(isUnfinished)
        .where((eb) => eb('id', '=', id).or('isStuck', '=', false))
        .orderBy('queuedAt')
        .orderBy('id')
        .execute();
      next = queue.some((run) => run.id === id) ? queue[0] : undefined;
      return next && advance(transaction, next);
    });
    if (after && ['done', 'undone'].includes(after.state) && after.rows >= ANALYSE_FROM)
      for (const table of ['leads', 'enquiries']) await analyseInSteps(db, table);
    return Boolean(after);
  } catch (error) {
    if (!next) throw error;
    await db
      .updateTable('imports')
      .set({ isStuck: true })
      .where('id', '=', next.id)
      .where(isUnfinished)
      .execute();
    if (next.id === id) throw error;
    return true;
  }
}

/** For a caller who waits for the end, and so helps. */
export async function finishImport({ lowPriorityDb: db }: Context, id: string): Promise<Import> {
  while (await takeStep(db, id));
  return db.selectFrom('imports').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

/** Stops an import or its undo where it is. What it has done stays, and can be undone. False if it had ended. */
export async function cancelImport(transaction: Db, id: string): Promise<boolean> {
  await pauseIntake(transaction);
  const cancelled = await transaction
    .updateTable('imports')
    .set({ state: sql`case when rows_done < rows then 'cancelled' else 'done' end`, isStuck: false })
    .where('id', '=', id)
    .where(isUnfinished)
    .returning('id')
    .executeTakeFirst();
  await transaction.deleteFrom('importSteps').where('importId', '=', id).execute();
  await transaction
    .deleteFrom('jobs')
    .where('name', '=', advanceImports.name)
    .where(sql`data ->> 'id'`, '=', id)
    .execute();
  return Boolean(cancelled);
}

export const advanceImports: Job<{ id: string }> = {
  name: 'advance-imports',
  title: 'Importing a file, or undoing an import',
  ifCancelled: 'It stops where it is. The rows that are in stay, and you can undo the import later.',
  timeoutSeconds: 60,
  describe: (db, { id }) =>
    db
      .selectFrom('imports')
      .select(
        sql<string>`case state when 'undoing' then 'The undo of ' else '' end || file_name`.as('subject'),
      )
      .where('id', '=', id)
      .executeTakeFirst(),
  onCancel: (transaction, { id }) => cancelImport(transaction, id),
  // The run that a crash cut short would be tried again only after its time limit.
  async onStart({ db, jobs }) {
    const unfinished = await db
      .selectFrom('imports')
      .select('id')
      .where(isUnfinished)
      .where('isStuck', '=', false)
      .execute();
    for (const { id } of unfinished) await jobs.enqueue(db, advanceImports, { id });
    await jobs.retryNow(db, advanceImports);
  },
  async run({ db, lowPriorityDb, jobs }, { id }) {
    await db
      .updateTable('imports')
      .set({ queuedAt: sql`now()` })
      .where(sql<SqlBool>`id = ${id} and is_stuck and state = 'running'`)
      .execute();
    const end = Date.now() + RUN_MS;
    while (await takeStep(lowPriorityDb, id))
      if (Date.now() > end) return jobs.enqueue(db, advanceImports, { id });
    return undefined;
  },
};

/** With an import go its rejected rows, and the means to undo it. */
export const forgetOldImports: Job = {
  name: 'forget-old-imports',
  title: 'Removing the records of old imports',
  dailyAt: 3,
  async run({ lowPriorityDb: db }) {
    const before = (days: number): Date => new Date(Date.now() - days * 86_400_000);
    // Its rows are people's details, which are kept no longer than any other import's.
    const stuck = await db
      .selectFrom('imports')
      .select('id')
      .where('isStuck', '=', true)
      .where('queuedAt', '<', before(IMPORT_LIMITS.keptDays))
      .execute();
    for (const { id } of stuck)
      await db.transaction().execute((transaction) => cancelImport(transaction, id));
    await db
      .deleteFrom('imports')
      .where('createdAt', '<', before(IMPORT_LIMITS.keptDays))
      .where('state', 'in', ['done', 'cancelled', 'undone'])
      .execute();
    // Of a file that a crash cut off before it was accepted.
    await db
      .deleteFrom('importSteps')
      .where('createdAt', '<', before(1))
      .where('importId', 'not in', db.selectFrom('imports').select('id'))
      .execute();
  },
};
