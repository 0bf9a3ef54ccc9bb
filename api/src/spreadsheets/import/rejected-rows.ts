import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import type { Erased, PersonalData } from '../../leads/personal-data';
import { WHY_REJECTED } from '../columns';
import { unpackStep, type RejectedRow } from '../steps';

const BATCH = 200;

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

/** Deletes the rejected rows that hold the name, a phone or an email of these enquiries, however it was spaced. */
async function eraseRejections(db: Db, { enquiries, ...erased }: Erased): Promise<void> {
  const contacts = erased.contacts.map((contact) => (contact.includes('@') ? contact : contact.slice(-10)));
  const marks = [...contacts, ...enquiries.map(({ name }) => `|${name}|`)];
  await sql`
    delete from import_rejections where exists (
      select from unnest(${marks}::text[]) mark
      where strpos(translate(lower('|' || array_to_string(cells, '|') || '|'), ' -()', ''), translate(lower(mark), ' -()', '')) > 0
    )
  `.execute(db);
}

export const importData: PersonalData = {
  tables: ['importRepeats', 'importRejections'],
  erase: eraseRejections,
};
