// A win is a line of the history that made a lead Won, with what was sold. So it follows merges and splits by itself.
import { listFields, type Sale } from '@parkota/api-contract';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { sql, type SqlBool } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { HttpError, invalid } from '../../platform/http/errors';
import { recordEvents, type Actor } from '../history';
import { completeHistory } from '../merge-split/pin-history';
import type { EventRow, LeadRow } from '../tables';

type Sold = Pick<EventRow, 'amount' | 'interest' | 'batchId'>;

const STANDS = sql<SqlBool>`kind = 'status' and value = 'won' and not is_taken_back`;
const NOTHING: Sold = { amount: null, interest: null, batchId: null };

export const namesSale = ({ amount, interest, batchId }: Sale): boolean =>
  [amount, interest, batchId].some((part) => part !== undefined);

/** Answers with the batch's course. The batch stays locked, so that two counsellors cannot both sell its last seat. */
async function claimSeat(transaction: Db, batchId: number, isSeated: boolean): Promise<string> {
  const row = await transaction
    .selectFrom('listItems')
    .select('fields')
    .where((eb) => eb.and({ list: 'batches', id: batchId }))
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => invalid({ batchId: 'There is no such batch. It may have been removed.' }));
  const { interest, capacity } = listFields.batches.parse(row.fields);
  const { taken } = await transaction
    .selectFrom('leadEvents')
    .select(sql<number>`count(*)`.as('taken'))
    .where('batchId', '=', batchId)
    .executeTakeFirstOrThrow();
  if (isSeated || capacity === null || taken < capacity) return interest;
  const full = `This batch is full, with ${taken} of ${capacity} seats taken. Choose another, or have its capacity raised.`;
  throw new HttpError(409, full, { batchId: full });
}

/** What a sale leaves out stays as it was. */
async function checkSale(transaction: Db, sale: Sale, was: Sold): Promise<Sold> {
  const { amount = was.amount, interest = was.interest, batchId = was.batchId } = sale;
  if (batchId === null || (batchId === was.batchId && interest === was.interest))
    return { amount, interest, batchId };
  const course = await claimSeat(transaction, batchId, batchId === was.batchId);
  if (sale.interest && sale.interest !== course)
    throw invalid({ batchId: 'This batch is of another course.' });
  return { amount, interest: course, batchId };
}

/** What the line that makes a lead Won holds besides. Who and what earned it is settled now, and no merge moves it. */
export async function newWin(transaction: Db, lead: LeadRow, sale: Sale): Promise<Partial<EventRow>> {
  await writeImportedWin(transaction, lead);
  const { creditedId } = await transaction
    .selectNoFrom(sql<string>`credited_enquiry(${lead.id}, 'infinity')`.as('creditedId'))
    .executeTakeFirstOrThrow();
  return { ...(await checkSale(transaction, sale, NOTHING)), creditedId, earnerId: lead.assigneeId };
}

/** A lead that was imported as won has no line for it, until one is needed. */
async function writeImportedWin(transaction: Db, { id, wonAt, status }: LeadRow): Promise<void> {
  if (!wonAt && status !== 'won') return;
  await completeHistory(transaction, [id]);
  await sql`
    insert into lead_events (lead_id, kind, value, detail, created_at)
    select lead_id, 'status', 'won', 'imported', won_at from wins where lead_id = ${id} and id = 0
  `.execute(transaction);
}

/** The lead's wins that stand, the latest first. The caller has locked the lead. */
export async function standingWins(transaction: Db, lead: LeadRow): Promise<EventRow[]> {
  await writeImportedWin(transaction, lead);
  return transaction
    .selectFrom('leadEvents')
    .selectAll()
    .where('leadId', '=', lead.id)
    .where(STANDS)
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc')
    .execute();
}

const amountInWords = ({ amount }: Sold): string => (amount === null ? 'no amount' : formatRupees(amount));

export async function correctWin(
  transaction: Db,
  lead: LeadRow,
  win: EventRow,
  sale: Sale,
  actor: Actor,
): Promise<void> {
  const sold = await checkSale(transaction, sale, win);
  const changes = [
    sold.amount !== win.amount && `From ${amountInWords(win)} to ${amountInWords(sold)}.`,
    sold.interest !== win.interest && 'The course or service changed.',
    sold.batchId !== win.batchId && 'The batch changed.',
  ].filter(Boolean);
  if (changes.length === 0) return;
  await transaction.updateTable('leadEvents').set(sold).where('id', '=', win.id).execute();
  await recordEvents(transaction, lead.id, actor, [
    { kind: 'corrected', value: 'win', note: changes.join(' '), enquiryId: win.enquiryId },
  ]);
}

/** For a refund or a slip. Its seat is free again, and its rupees leave Results. */
export async function takeBack(transaction: Db, lead: LeadRow, win: EventRow): Promise<void> {
  await transaction
    .updateTable('leadEvents')
    .set({ isTakenBack: true, batchId: null, note: `Taken back since, with ${amountInWords(win)}.` })
    .where('id', '=', win.id)
    .execute();
  await transaction
    .updateTable('leads')
    .set({ wonAt: sql`(select max(created_at) from lead_events where lead_id = leads.id and ${STANDS})` })
    .where('id', '=', lead.id)
    .execute();
}

/** Before a lead's enquiries change, each of its wins is tied to the one that has its credit. */
export async function settleCredit(transaction: Db, lead: LeadRow): Promise<void> {
  await writeImportedWin(transaction, lead);
  await sql`
    update lead_events set credited_id = credited_enquiry(lead_id, '-infinity')
    where lead_id = ${lead.id} and ${STANDS} and credited_id is null
  `.execute(transaction);
}

/** After a split, a win whose enquiry is now another lead's is credited afresh. */
export async function mendCredit(transaction: Db, leadIds: number[]): Promise<void> {
  await sql`
    update lead_events set credited_id = credited_enquiry(lead_id, created_at)
    where lead_id = any(${leadIds}::int[])
      and lead_id <> (select lead_id from enquiries where id = credited_id)
  `.execute(transaction);
}
