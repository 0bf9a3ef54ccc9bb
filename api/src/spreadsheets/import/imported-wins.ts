import { sql } from 'kysely';
import { recomputeAttribution } from '../../admissions/change-admissions';
import { listBatches } from '../../admissions/read-admissions';
import { inSqlNames } from '../../leads/intake/sql-names';
import type { Db } from '../../platform/db/schema';
import type { ExportedWin } from '../exported-wins';
import { noteRow } from '../row-notes';
import type { StepRow } from '../steps';
import type { Run } from './tables';
import { NOTES, type Tally } from './tally';

export const namesWin = ({ state, exported }: StepRow): boolean =>
  state.status === 'won' || Boolean(state.wonAt ?? exported?.wins?.length);

/** An export says what each win sold. Any other list only says that there was one. */
function winsOf({ state, enquiry, exported }: StepRow): Partial<ExportedWin>[] {
  const wonAt = state.wonAt ?? enquiry.createdAt;
  return exported?.wins?.length
    ? exported.wins.toReversed()
    : [{ wonAt: wonAt?.toISOString(), isUndated: !wonAt }];
}

/** An old export may bring back someone who was erased. Their admission is still here, and must not count twice. */
async function reclaimErased(
  transaction: Db,
  win: Partial<ExportedWin> & { leadId: number },
): Promise<boolean> {
  if (!win.enquiry || !('by' in win)) return false;
  const { numAffectedRows } = await sql`
    update admissions set lead_id = ${win.leadId}, enquiry_id = (select id from enquiries where id = ${win.enquiry}) where id = (
      select min(id) from admissions
      where lead_id is null and cancelled_at is null and admitted_at = ${win.wonAt}
        and (amount is not distinct from ${win.amount}::int or ${win.amount}::int between amount and amount + refunded)
    )
  `.execute(transaction);
  return Boolean(numAffectedRows);
}

export async function admitImported(
  transaction: Db,
  won: { leadId: number; row: StepRow; enquiryId?: string }[],
  run: Run,
  tally: Tally,
): Promise<void> {
  if (won.length === 0) return;
  const named = won.flatMap(({ leadId, row, enquiryId }) =>
    winsOf(row).map((win) => ({ enquiry: enquiryId, ...win, leadId, row: row.row })),
  );
  const wins = [];
  for (const win of named) if (!(await reclaimErased(transaction, win))) wins.push(win);
  const needsSeats = wins.some(({ batch }) => batch);
  // Nobody sells a seat meanwhile.
  if (needsSeats)
    await transaction
      .selectFrom('listItems')
      .select('id')
      .where('list', '=', 'batches')
      .forNoKeyUpdate()
      .execute();
  const batches = needsSeats ? await listBatches(transaction) : [];
  const seated = wins.map((win) => {
    const batch = batches.find(
      ({ interest, date, taken, capacity }) =>
        interest === win.course && date === win.batch && taken < (capacity ?? Infinity),
    );
    if (batch) batch.taken++;
    else if (win.batch) noteRow(tally.rowNotes, NOTES.noSeat, win.row);
    return inSqlNames({ ...win, batchId: batch?.id, isExported: 'by' in win });
  });
  await sql`
    insert into admissions (lead_id, enquiry_id, amount, interest, batch_id, earner_id, import_id, admitted_at, is_undated)
    select lead_id, (select id from enquiries where id = enquiry), amount, course, batch_id,
      case when is_exported then (select id from accounts where username = "by") else (select assignee_id from leads where id = lead_id) end,
      ${run.id}::uuid, coalesce(won_at, now()), is_undated is true
    from json_to_recordset(${JSON.stringify(seated)}::text::json)
      as wins (lead_id integer, enquiry uuid, amount integer, course text, batch_id integer, "by" text, is_exported boolean, won_at timestamptz, is_undated boolean)
  `.execute(transaction);
  await recomputeAttribution(
    transaction,
    won.map(({ leadId }) => leadId),
  );
}
