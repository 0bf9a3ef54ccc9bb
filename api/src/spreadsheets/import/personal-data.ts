import { sql } from 'kysely';
import { inSqlNames } from '../../leads/intake/sql-names';
import type { Erased, PersonalData } from '../../leads/personal-data';
import type { Db } from '../../platform/db/schema';
import { noteRow } from '../row-notes';
import { packStep, unpackStep, type StepRow } from '../steps';
import { contactsInRow } from './place-rows';
import { keepRejections } from './rejected-rows';
import type { Import } from './tables';
import { NOTES } from './tally';

/** The intake decides, so the row of someone who only shares their phone stays. */
async function wouldJoin(
  db: Db,
  { enquiry, needsWholeName = false }: StepRow,
  leadIds: number[],
): Promise<boolean> {
  const { name, phone, email, otherContacts = [] } = enquiry;
  const sent = JSON.stringify(inSqlNames({ name, phone, email, otherContacts }));
  const { rows } = await sql<{ id: number | null }>`
    select find_lead(json_populate_record(null::enquiries, ${sent}::text::json), null, ${needsWholeName}) as id
  `.execute(db);
  return rows.some(({ id }) => id !== null && leadIds.includes(id));
}

async function rowsOfOthers(
  db: Db,
  rows: StepRow[],
  { leadIds, enquiries, contacts }: Erased,
): Promise<StepRow[]> {
  const ids = new Set(enquiries.flatMap(({ id, outsideId }) => (outsideId ? [id, outsideId] : id)));
  const others = [];
  for (const row of rows) {
    const isKnownById = [row.enquiry.id, row.enquiry.outsideId].some((id) => id && ids.has(id));
    const isNear = contactsInRow(row).some((contact) => contacts.includes(contact));
    if (!isKnownById && !(isNear && (await wouldJoin(db, row, leadIds)))) others.push(row);
  }
  return others;
}

/**
 * Takes the person's rows out of what an import has still to store, where they would bring the person back. Its
 * rejected rows are stored now, so that `eraseRejections` finds them.
 */
async function eraseWaitingRows(transaction: Db, run: Import, erased: Erased): Promise<void> {
  let { rowsDone, skipped } = run;
  const steps = transaction.selectFrom('importSteps').where('importId', '=', run.id);
  for (const { place } of await steps.select('place').execute()) {
    const step = await steps.select('packed').where('place', '=', place).forUpdate().executeTakeFirst();
    if (!step) continue;
    const { rows, rejected } = unpackStep(step.packed);
    const others = await rowsOfOthers(transaction, rows, erased);
    const theirs = rows.filter((row) => !others.includes(row));
    if (theirs.length + rejected.length === 0) continue;
    await keepRejections(transaction, run.id, rejected);
    await transaction
      .updateTable('importSteps')
      .set({ packed: packStep({ rows: others, rejected: [] }) })
      .where((eb) => eb.and({ importId: run.id, place }))
      .execute();
    for (const { row } of theirs) noteRow(run.rowNotes, NOTES.erasedMeanwhile, row);
    skipped += theirs.length;
    rowsDone += theirs.length + rejected.length;
  }
  await transaction
    .updateTable('imports')
    .set({ rowsDone, skipped, rowNotes: JSON.stringify(run.rowNotes) })
    .where('id', '=', run.id)
    .execute();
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
  async erase(transaction, erased) {
    const running = transaction.selectFrom('imports').selectAll().where('state', '=', 'running').forUpdate();
    // A row never joins spam, so an erasure of spam alone has no row to look for.
    if (erased.enquiries.some(({ spamReason }) => spamReason === null))
      for (const run of await running.execute()) await eraseWaitingRows(transaction, run, erased);
    await eraseRejections(transaction, erased);
  },
};
