import type { Account, ImportQuery, ImportReport } from '@parkota/api-contract';
import { sql } from 'kysely';
import { recordAudit } from '../../../platform/audit/audit';
import type { Db } from '../../../platform/db/schema';
import { planImport, type Plan } from './plan-import';
import { countOf, readFile, type FileReading } from './read-file';
import { storeImport } from './store-import';

const SAMPLE_ROWS = 5;

function store(db: Db, { rows, rejected }: FileReading, account: Account): Promise<Plan> {
  return db.transaction().execute(async (transaction) => {
    // The same file, sent twice at once, would otherwise find nothing of itself and go in twice.
    await sql`select pg_advisory_xact_lock(hashtext('import'))`.execute(transaction);
    const plan = await planImport(transaction, rows);
    await storeImport(transaction, plan, account);
    const detail = `${plan.added} added, ${plan.merged} merged, ${plan.skipped} skipped, ${rejected.length} rejected`;
    await recordAudit(transaction, account, 'imported-leads', detail);
    return plan;
  });
}

/** Stores every row that is not rejected, or none. A dry run gives the same report. */
export async function importLeads(
  db: Db,
  file: Buffer,
  query: ImportQuery,
  account: Account,
): Promise<ImportReport> {
  const reading = await readFile(db, file, query);
  const { rows, rejected, columns, notes } = reading;
  const { added, merged, skipped, repeated, overruled, optedOut } = await (query.dryRun
    ? planImport(db, rows)
    : store(db, reading, account));
  if (repeated > 0)
    notes.push(`Nothing is new in ${countOf(repeated, 'merged row')}, so no second copy is stored.`);
  if (overruled > 0) {
    notes.push(
      `The status, follow-up and assignee in ${countOf(overruled, 'merged row')} are not taken: a lead takes them only from the row that begins it.`,
    );
  }
  if (optedOut > 0) {
    notes.push(
      `Only "Do not contact" is taken from ${countOf(optedOut, 'merged row')}: the enquiry is here already.`,
    );
  }
  const sample = rows
    .slice(0, SAMPLE_ROWS)
    .map(({ row, enquiry: { name, phone, email, topic, createdAt } }) => ({
      row,
      name,
      phone,
      email,
      topic,
      createdAt: createdAt?.toISOString() ?? null,
    }));
  return { added, merged, skipped, rejected, columns, sample, notes };
}
