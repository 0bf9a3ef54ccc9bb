import { IMPORT_LIMITS } from '@parkota/api-contract/rules/spreadsheets';
import { sql } from 'kysely';
import { recordAudit } from '../../../platform/audit/audit';
import type { Context } from '../../../platform/context';
import { analyseInSteps } from '../../../platform/db/analyse';
import type { Db } from '../../../platform/db/schema';
import type { Job } from '../../../platform/jobs/job';
import { inSqlNames } from '../../intake/sql-names';
import { pauseIntake } from '../../intake/take-enquiries';
import { unpackStep } from '../steps';
import { preferIndexes } from './known-leads';
import { storeRows } from './store-rows';
import type { Import } from './tables';
import { undoStep } from './undo-step';

/** Past this many rows, Postgres's idea of the tables' sizes is far enough out to choose slow plans. */
const ANALYSE_FROM = 1000;
/** A job's run is short, so that the server can stop, and so that one which died is soon known to have. */
const RUN_MS = 2000;

async function importStep(transaction: Db, run: Import): Promise<Partial<Import>> {
  const { id, added, merged, skipped, rowNotes } = run;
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
  const tally = { added, merged, skipped, rowNotes };
  if (rows.length > 0) await storeRows(transaction, rows, run, tally);
  if (rejected.length > 0) {
    const records = JSON.stringify(rejected.map((row) => inSqlNames({ ...row, importId: id })));
    await sql`insert into import_rejections select * from json_populate_recordset(null::import_rejections, ${records}::text::json)`.execute(
      transaction,
    );
  }
  return { ...tally, rowsDone: run.rowsDone + rows.length + rejected.length };
}

/** Takes one step of the oldest import or undo that is not finished. Any number of callers may: they take turns. */
async function takeStep(db: Db): Promise<boolean> {
  const after = await db.transaction().execute(async (transaction) => {
    await pauseIntake(transaction);
    const run = await transaction
      .selectFrom('imports')
      .selectAll()
      .where('state', 'in', ['running', 'undoing'])
      .orderBy('createdAt')
      .limit(1)
      .executeTakeFirst();
    if (!run) return undefined;
    await preferIndexes(transaction);
    const { rowNotes, ...progress } = await (run.state === 'running' ? importStep : undoStep)(
      transaction,
      run,
    );
    await transaction
      .updateTable('imports')
      .set({ ...progress, rowNotes: rowNotes && JSON.stringify(rowNotes) })
      .where('id', '=', run.id)
      .execute();
    return { ...run, ...progress };
  });
  if (after && ['done', 'undone'].includes(after.state) && after.rows >= ANALYSE_FROM)
    for (const table of ['leads', 'enquiries']) await analyseInSteps(db, table);
  return Boolean(after);
}

/** For a caller who waits for the end, and so helps. */
export async function finishImport({ lowPriorityDb: db }: Context, id: string): Promise<Import> {
  for (;;) {
    const run = await db.selectFrom('imports').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
    if (run.state !== 'running') return run;
    await takeStep(db);
  }
}

export const advanceImports: Job = {
  name: 'advance-imports',
  timeoutSeconds: 60,
  retry: { times: 1000, firstWaitSeconds: 5, longestWaitSeconds: 300 },
  // The run that a crash cut short would be tried again only after its time limit.
  async onStart({ db, jobs }) {
    const unfinished = await db
      .selectFrom('imports')
      .select('id')
      .where('state', 'in', ['running', 'undoing'])
      .executeTakeFirst();
    if (unfinished) await jobs.enqueue(db, advanceImports, {});
  },
  async run({ db, lowPriorityDb, jobs }) {
    const end = Date.now() + RUN_MS;
    while (await takeStep(lowPriorityDb)) if (Date.now() > end) return jobs.enqueue(db, advanceImports, {});
    return undefined;
  },
};

/** With an import go its rejected rows, and the means to undo it. */
export const forgetOldImports: Job = {
  name: 'forget-old-imports',
  dailyAt: 3,
  async run({ lowPriorityDb: db }) {
    const before = (days: number): Date => new Date(Date.now() - days * 86_400_000);
    await db
      .deleteFrom('imports')
      .where('createdAt', '<', before(IMPORT_LIMITS.keptDays))
      .where('state', 'in', ['done', 'undone'])
      .execute();
    // Of a file that a crash cut off before it was accepted.
    await db
      .deleteFrom('importSteps')
      .where('createdAt', '<', before(1))
      .where('importId', 'not in', db.selectFrom('imports').select('id'))
      .execute();
  },
};
