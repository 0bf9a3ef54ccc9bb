import type { ImportReport } from '@parkota/api-contract';
import type { Db } from '../../../platform/db/schema';
import { contactsOf } from '../../contacts';
import { findLeads, findOptedOut, fingerprintOf } from '../../intake/take-enquiries';
import { writeNotes } from '../row-notes';
import { unpackStep, type StepRow } from '../steps';
import type { ReadableFile } from './check-file';
import { leadsNear, leadsWithIds, preferIndexes } from './known-leads';
import { findListed } from './listed-before';
import { mayChangeLead, settleRows, type Placed, type Tally } from './settle-rows';

/** Stands in for the file's own earlier rows, which an import would find in the database. */
function earlierRows(): (row: StepRow) => Placed['outcome'] {
  const seen = new Set<string>();
  return ({ enquiry, exported, joins }) => {
    const { id, outsideId, createdAt, phone, email, spamReason } = enquiry;
    const identity =
      id ??
      outsideId ??
      Buffer.from(fingerprintOf(enquiry)).toString('latin1', 0, 12) + Number(createdAt).toString(36);
    if (seen.has(identity)) return 'repeat';
    seen.add(identity);
    if (spamReason) return 'spam';
    const isKnown = exported ? joins : contactsOf({ phone, email }).some((contact) => seen.has(contact));
    if (!exported) for (const contact of contactsOf(enquiry)) seen.add(contact);
    return isKnown ? 'joined' : 'began';
  };
}

async function previewStep(
  db: Db,
  rows: StepRow[],
  amongEarlier: ReturnType<typeof earlierRows>,
  tally: Tally,
): Promise<void> {
  await preferIndexes(db);
  const near = await leadsNear(db, rows);
  const listings = await findListed(db, rows, near);
  const known = new Set(near.flatMap(({ contacts }) => contacts));
  // Most rows are of strangers, about whom there is no need to ask.
  const asked = rows.filter((row) => {
    const { id, outsideId, spamReason } = row.enquiry;
    return (
      !listings.get(row)?.same &&
      (id ?? outsideId ?? spamReason ?? contactsOf(row.enquiry).some((contact) => known.has(contact)))
    );
  });
  const answers =
    asked.length > 0
      ? await findLeads(
          db,
          asked.map(({ enquiry }) => enquiry),
        )
      : [];
  const found = new Map(asked.map((row, at) => [row, answers[at]]));

  const optedOut = await findOptedOut(db, contactsOf(...rows.map(({ enquiry }) => enquiry)));

  const placed = rows.map((row): Placed => {
    const [same, inFile, { repeats, leadId = null } = {}] = [
      listings.get(row)?.same,
      amongEarlier(row),
      found.get(row),
    ];
    if (same) return { row, same, leadId: same.enquiry.leadId, outcome: 'repeat' };
    if (repeats) return { row, leadId, outcome: 'repeat' };
    if (!leadId && contactsOf(row.enquiry).some((contact) => optedOut.has(contact)))
      return { row, leadId, outcome: 'opted-out' };
    return {
      row,
      leadId: inFile === 'spam' ? null : leadId,
      outcome: leadId && inFile === 'began' ? 'joined' : inFile,
    };
  });
  const changing = placed.filter(mayChangeLead).flatMap(({ leadId }) => leadId ?? []);
  settleRows(placed, await leadsWithIds(db, changing), near, tally);
}

export function toReport({ read }: ReadableFile, { added, merged, skipped, rowNotes }: Tally): ImportReport {
  const { rejected, columns, sample, notes } = read;
  return { added, merged, skipped, rejected, columns, sample, notes: [...notes, ...writeNotes(rowNotes)] };
}

/** What importing the file would do now. */
export async function previewImport(db: Db, file: ReadableFile): Promise<ImportReport> {
  const tally: Tally = { added: 0, merged: 0, skipped: 0, rowNotes: file.read.rowNotes };
  const amongEarlier = earlierRows();
  for (const packed of file.steps) {
    const { rows } = unpackStep(packed);
    if (rows.length > 0)
      await db.transaction().execute((step) => previewStep(step, rows, amongEarlier, tally));
  }
  return toReport(file, tally);
}
