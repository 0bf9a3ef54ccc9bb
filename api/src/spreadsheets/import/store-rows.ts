import { FIELD_NAMES } from '@parkota/api-contract/rules/enquiry-fields';
import { sql, type SqlBool } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { noteRow } from '../row-notes';
import type { StepRow } from '../steps';
import { changeListed } from './change-listed';
import { takeFees } from './fees/take-fees';
import { fillEnquiries, isFilledIn } from './fill-enquiries';
import { admitImported, namesWin } from './imported-wins';
import { leadsNear, placeRows, type Placed } from './place-rows';
import type { Run } from './tables';
import { takeDealRows } from './take-deal-rows';
import { NOTES, type Tally } from './tally';

/** The rows of an export whose enquiry is here already, and in which someone has edited what was sent. */
async function findEdited(db: Db, placed: Placed[]): Promise<Set<Placed>> {
  const repeats = placed.filter(({ id, outcome, row }) => outcome === 'repeat' && row.enquiry.id === id);
  if (repeats.length === 0) return new Set();
  const stored = await db
    .selectFrom('enquiries')
    .select(['id', ...FIELD_NAMES])
    .where(sql<SqlBool>`id = any(${repeats.map(({ id }) => id)}::uuid[])`)
    .execute();
  const byId = new Map(stored.map((enquiry) => [enquiry.id, enquiry]));
  return new Set(
    repeats.filter(({ id, row }) =>
      FIELD_NAMES.some((field) => (row.enquiry[field] ?? null) !== byId.get(id)?.[field]),
    ),
  );
}

function noteOf(placed: Placed, isEdited: boolean): string | undefined {
  if (placed.outcome === 'opted-out') return NOTES.erased;
  if (placed.sharesContact) return NOTES.sharesContact;
  if (isFilledIn(placed)) return NOTES.filledIn;
  return isEdited ? NOTES.editedEnquiry : undefined;
}

/** Stores one step's rows, and counts them into `tally`. The preview calls this too, and rolls it back. */
export async function storeRows(transaction: Db, rows: StepRow[], run: Run, tally: Tally): Promise<void> {
  const near = await leadsNear(transaction, rows);
  const placed = await placeRows(transaction, rows, near, run);
  const won = placed.flatMap(({ outcome, leadId, row }) =>
    outcome === 'began' && leadId && namesWin(row) ? { leadId, row } : [],
  );
  await admitImported(transaction, won, run, tally);
  await fillEnquiries(transaction, placed, run);
  const noted = await changeListed(transaction, placed, near, run, tally);
  for (const row of await takeFees(transaction, placed, run, tally)) noted.add(row);
  for (const row of await takeDealRows(transaction, placed, run, tally)) noted.add(row);
  const edited = await findEdited(transaction, placed);

  for (const one of placed) {
    const { outcome, same, row } = one;
    const { id, outsideId } = row.enquiry;
    const isKnownById =
      outcome === 'repeat' && (same ? outsideId && outsideId === same.enquiry.outsideId : (id ?? outsideId));
    const isIdle = outcome === 'repeat' && !noted.has(row.row);
    const note = noteOf(one, edited.has(one)) ?? (isIdle && !isKnownById && NOTES.repeated);
    if (note) noteRow(tally.rowNotes, note, row.row);
    if (outcome === 'began' || outcome === 'spam') tally.added++;
    else if (outcome === 'opted-out' || (isKnownById && isIdle)) tally.skipped++;
    else tally.merged++;
  }
}
