import { randomUUID } from 'node:crypto';
import type { Account, ImportReport } from '@parkota/api-contract';
import { sql } from 'kysely';
import { fingerprintOf, pauseIntake } from '../../leads/intake/take-enquiries';
import { rehearse } from '../../platform/db/rehearse';
import type { Db } from '../../platform/db/schema';
import { writeNotes } from '../row-notes';
import { unpackStep, type StepRow } from '../steps';
import { insertImport } from './accept-import';
import type { ReadableFile } from './check-file';
import { contactsInRow, leadsNear, preferIndexes } from './place-rows';
import { storeRows } from './store-rows';
import type { Tally } from './tally';

/** All by which a row could meet another row, or anything that is stored. */
function marksOf(row: StepRow): string[] {
  const { enquiry, exported } = row;
  return [
    ...contactsInRow(row),
    fingerprintOf(enquiry),
    enquiry.id,
    enquiry.outsideId,
    exported && `#${exported.lead}`,
  ].flatMap((mark) => mark ?? []);
}

/** Most rows meet nothing, and can only be added. Trying those would take as long as the import itself. */
async function rowsToTry(db: Db, rows: StepRow[]): Promise<StepRow[]> {
  const marks = rows.map(marksOf);
  const [seen, met] = [new Set<string>(), new Set<string>()];
  for (const mark of marks.flat()) (seen.has(mark) ? met : seen).add(mark);
  const [all, ids] = [[...seen], rows.flatMap(({ enquiry }) => enquiry.id ?? [])];
  const stored = await sql<{ mark: string }>`
    select fingerprint as mark from enquiries where fingerprint = any(${all}::text[])
    union select outside_id from enquiries where outside_id = any(${all}::text[])
    union select id::text from enquiries where id = any(${ids}::uuid[])
    union select mark from unnest(${all}::text[]) mark
    where exists (select from erased_opt_outs) and exists (select from erased_opt_outs where digest = opt_out_digest(mark))
  `.execute(db);
  for (const { mark } of stored.rows) met.add(mark);
  for (const lead of await leadsNear(db, rows))
    for (const contact of [...lead.contacts, ...lead.removedContacts]) met.add(contact);
  return rows.filter((row, at) => row.exported?.wins ?? marks[at]?.some((mark) => met.has(mark)));
}

export function toReport(
  { read }: ReadableFile,
  { added, merged, skipped, conflicts, rowNotes }: Tally,
): ImportReport {
  const { rejected, columns, sample, notes } = read;
  return {
    added,
    merged,
    skipped,
    conflicts,
    rejected,
    columns,
    sample,
    notes: [...notes, ...writeNotes(rowNotes)],
  };
}

/** What importing the file would do now. Each step is really stored, and then rolled back. */
export async function previewImport(db: Db, file: ReadableFile, account: Account): Promise<ImportReport> {
  const tally: Tally = {
    added: 0,
    merged: 0,
    skipped: 0,
    conflicts: { count: 0, items: [] },
    rowNotes: file.read.rowNotes,
  };
  for (const packed of file.steps) {
    const { rows } = unpackStep(packed);
    await rehearse(db, async (transaction) => {
      await preferIndexes(transaction);
      const tried = await rowsToTry(transaction, rows);
      tally.added += rows.length - tried.length;
      if (tried.length === 0) return;
      await pauseIntake(transaction);
      await storeRows(
        transaction,
        tried,
        await insertImport(transaction, randomUUID(), file, account),
        tally,
      );
    });
  }
  return toReport(file, tally);
}
