import { randomUUID } from 'node:crypto';
import type { Account } from '@parkota/api-contract';
import { sql, type RawBuilder } from 'kysely';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import type { ReadableFile } from './check-file';
import { advanceImports } from './run-imports';
import type { Import } from './tables';

const STEPS_AT_A_TIME = 20;
const MOST_LAYOUTS = 100;

/** Not the table's highest, which is lower when the newest has been deleted. */
const lastOf = (table: string, column: string): RawBuilder<number> =>
  sql`coalesce(pg_sequence_last_value(pg_get_serial_sequence(${table}, ${column})::regclass), 0)`;

async function rememberLayout(db: Db, { lesson }: ReadableFile): Promise<void> {
  if (!lesson) return;
  await db.deleteFrom('importLayouts').where('key', '=', lesson.key).execute();
  const choices = JSON.stringify(lesson.choices);
  if (choices === '{}') return;
  await db
    .insertInto('importLayouts')
    .values({ key: lesson.key, choices })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const oldest = db.selectFrom('importLayouts').select('key').orderBy('usedAt', 'desc').offset(MOST_LAYOUTS);
  await db.deleteFrom('importLayouts').where('key', 'in', oldest).execute();
}

export function insertImport(
  transaction: Db,
  id: string,
  file: ReadableFile,
  account: Account,
): Promise<Import> {
  const { read, preview } = file;
  return transaction
    .insertInto('imports')
    .values({
      id,
      fileName: file.name,
      author: account.username,
      authorId: account.id,
      state: 'running',
      rows: read.count + read.rejected.length,
      rejected: read.rejected.length,
      assigneeId: preview.choices.assigneeId,
      lastLeadId: lastOf('leads', 'id'),
      lastSerial: lastOf('enquiries', 'serial'),
      lastEventId: lastOf('lead_history', 'id'),
      replacesStaffWork: preview.choices.replacesStaffWork ?? false,
      headings: preview.columns.map(({ heading }) => heading),
      notes: read.notes,
      rowNotes: JSON.stringify(read.rowNotes),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Keeps a checked file. Once this resolves, the import will be completed, whatever happens to this process. */
export async function acceptImport(
  { lowPriorityDb: db, jobs }: Context,
  file: ReadableFile,
  account: Account,
): Promise<string> {
  const id = randomUUID();
  const steps = file.steps.map((packed, place) => ({ importId: id, place, packed }));
  for (let at = 0; at < steps.length; at += STEPS_AT_A_TIME)
    await db
      .insertInto('importSteps')
      .values(steps.slice(at, at + STEPS_AT_A_TIME))
      .execute();

  await db.transaction().execute(async (transaction) => {
    await insertImport(transaction, id, file, account);
    await rememberLayout(transaction, file);
    await jobs.enqueue(transaction, advanceImports, { id });
  });
  return id;
}
