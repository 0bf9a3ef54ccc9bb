import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { inSqlNames } from '../../leads/intake/sql-names';
import { WHY_REJECTED } from '../columns';
import { unpackStep, type RejectedRow } from '../steps';

const BATCH = 200;

export async function keepRejections(db: Db, importId: string, rejected: RejectedRow[]): Promise<void> {
  if (rejected.length === 0) return;
  const records = JSON.stringify(rejected.map((row) => inSqlNames({ ...row, importId })));
  await sql`insert into import_rejections select * from json_populate_recordset(null::import_rejections, ${records}::text::json)`.execute(
    db,
  );
}

export async function* keptRejections(db: Db, importId: string): AsyncGenerator<RejectedRow[]> {
  const all = db
    .selectFrom('importRejections')
    .selectAll()
    .where('importId', '=', importId)
    .orderBy('row')
    .limit(BATCH);
  let batch = await all.execute();
  while (batch.length > 0) {
    yield batch;
    batch = await all.where('row', '>', Number(batch.at(-1)?.row)).execute();
  }
}

export function* rejectionsIn(steps: Uint8Array[]): Generator<RejectedRow[]> {
  for (const packed of steps) yield unpackStep(packed).rejected;
}

/** The rows as they were typed, under their own headings, so that the mended file imports as it is. */
export async function* rejectedSheet(
  headings: string[],
  batches: Iterable<RejectedRow[]> | AsyncIterable<RejectedRow[]>,
): AsyncGenerator<string[][]> {
  // A file of rejected rows may itself have had some.
  const from = headings[0] === WHY_REJECTED ? 1 : 0;
  yield [[WHY_REJECTED, ...headings.slice(from)]];
  for await (const batch of batches)
    yield batch.map(({ row, message, cells }) => [
      `Row ${row}: ${message}`,
      ...cells.slice(from).map((cell) => cell.slice(0, 32_767)),
    ]);
}
