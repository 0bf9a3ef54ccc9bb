// What a row says of a fee. A figure in doubt is left unknown: nobody should be asked for money that they have paid.
import { dayOf } from '@parkota/api-contract/rules/days';
import { readRupees } from '@parkota/api-contract/rules/rupees';
import type { Meaning } from './meanings';
import { NOT_A_DATE, readDate, type DateStyle } from './read-date';
import type { RowState } from './read-lead-state';
import type { RowReader } from './row-reader';

export interface RowFees {
  fee: number;
  /** Left out where the row does not say, or cannot be right. */
  paid?: number;
  /** The day on which the rest is due. */
  dueOn?: string;
}

const AMOUNTS = ['fee', 'discount', 'paid', 'balance'] as const;
const FEE_COLUMNS = [...AMOUNTS, 'dueOn'] as const;

/** Under any other heading a fee may be only the course's price. */
const SAYS_AGREED = /agreed|final|\bnet|after|discounted|payable|deal|तय|सहमत/i;
const SAYS_IN_ALL = /total|so far|till|to date|कुल|अब तक/i;
const SAYS_NONE = /^(?:[-–—]+|nil|none|zero|unpaid|not paid|no dues|शून्य)$/i;
const SAYS_IN_FULL = /^(?:full|paid in full|full(?:y)? paid|पूरी|पूरा)$/i;

function amountIn(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const amount = SAYS_NONE.test(text) ? 0 : readRupees(text.normalize('NFKC'));
  return typeof amount === 'number' ? amount : undefined;
}

export const takeAmount = (reader: RowReader, meaning: Meaning): number | undefined =>
  reader.take(meaning, amountIn, 'is not an amount in whole rupees, such as 24,500');

const isAgreed = ({ cells }: RowReader): boolean => SAYS_AGREED.test(cells.by.fee?.[0]?.heading ?? '');

function keepAsText(reader: RowReader, meanings: readonly Meaning[], why: string): undefined {
  for (const meaning of meanings) reader.take(meaning, () => undefined, why);
  return undefined;
}

/** Someone who has paid is a student, unless the row says that they left. A fee alone may be only a quotation. */
function isAdmitted(reader: RowReader, { status, wonAt }: RowState): boolean {
  if (status === 'won' || status === 'lost') return status === 'won';
  const paid = amountIn(reader.text('paid'));
  if (wonAt ?? paid) return true;
  const hasAccount = isAgreed(reader) || Boolean(reader.text('paid') ?? reader.text('balance'));
  return !reader.text('status') && Boolean(amountIn(reader.text('fee'))) && hasAccount;
}

function readFee(reader: RowReader): number | undefined {
  const [paid, balance] = [amountIn(reader.text('paid')), amountIn(reader.text('balance'))];
  const sum = paid === undefined || balance === undefined ? undefined : amountIn(String(paid + balance));
  // A dash says that there is no figure, and not that the course is free.
  const fee = SAYS_NONE.test(reader.text('fee') ?? '') ? undefined : takeAmount(reader, 'fee');
  const [cell] = reader.cells.by.discount ?? [];
  if (cell) reader.keep(cell);
  if (!reader.text('fee')) return sum || undefined;
  if (!cell || fee === undefined || isAgreed(reader)) return fee;
  const discount = cell.heading.includes('%') ? undefined : amountIn(cell.text);
  if (discount !== undefined && discount <= fee) return fee - discount;
  return keepAsText(reader, ['fee'], 'has a discount that is not in rupees, or is more than the fee');
}

function readPaid(reader: RowReader, fee: number): number | undefined {
  const unknown = (why: string): undefined => keepAsText(reader, ['paid', 'balance'], why);
  const [first, second] = reader.cells.by.paid ?? [];
  if (first && second && !SAYS_IN_ALL.test(first.heading))
    return unknown('is in several columns. Add one named "Total paid"');
  const balance = takeAmount(reader, 'balance');
  if (!first && balance === undefined) {
    reader.notes.add(
      'The row does not say what is paid, so the fee is in no list of dues until someone does.',
    );
    return undefined;
  }
  const stated = first && SAYS_IN_FULL.test(first.text) ? fee : takeAmount(reader, 'paid');
  const paid = stated ?? (balance === undefined ? undefined : fee - balance);
  if (paid === undefined) return undefined;
  if (paid > fee || paid < 0) return unknown('is more than the fee, so what is paid counts as unknown');
  if (balance !== undefined && paid + balance !== fee)
    return unknown('does not agree with the fee, so what is paid counts as unknown');
  return paid;
}

/** A row with money in it may make its lead Won, so this answers with the status too. */
export function readFees(
  reader: RowReader,
  state: RowState,
  dates: DateStyle,
): Pick<RowState, 'status' | 'fees'> {
  if (!AMOUNTS.some((meaning) => reader.text(meaning))) {
    const [due] = reader.cells.by.dueOn ?? [];
    if (due) reader.keep(due);
    return {};
  }
  if (!isAdmitted(reader, state)) {
    keepAsText(reader, FEE_COLUMNS, 'is for someone who is lost, or is not Won and has paid nothing');
    return {};
  }
  if (state.status && state.status !== 'won') reader.notes.add('The person has paid, so the lead is Won.');
  const fee = readFee(reader);
  if (fee === undefined) {
    keepAsText(reader, ['paid', 'balance', 'dueOn'], 'needs the agreed fee beside it');
    return { status: 'won' };
  }
  const paid = readPaid(reader, fee);
  const due = reader.take('dueOn', (text) => readDate(text, dates), NOT_A_DATE);
  if (!due && paid !== undefined && paid < fee)
    reader.notes.add('The row has no "Due date", so a new balance is due from today.');
  return { status: 'won', fees: { fee, paid, dueOn: due && dayOf(due, dates.timeZone) } };
}
