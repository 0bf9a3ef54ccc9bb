// The accountant's download: a row for each entry of the ledger, with what its receipt or credit note says.
import type { PaymentKind } from '@parkota/api-contract';
import { MODE_NAMES } from '@parkota/api-contract/rules/fees';
import { sql, type SqlBool } from 'kysely';
import type { Receipt, ReceiptLine } from '../admissions/receipts/tables';
import type { Tax } from '../admissions/receipts/tax';
import type { PaymentRow } from '../admissions/tables';
import type { DayRange } from '../content/site/read-days';
import { SITE_TIME_ZONE } from '../content/site/site-days';
import type { Db } from '../platform/db/schema';
import type { SheetCell } from '../spreadsheets/export/write-xlsx';

const BATCH = 500;

interface Entry extends PaymentRow {
  enteredOn: string;
  /** Null once they are erased. */
  student: string | null;
  receipt: Receipt | undefined;
}

const KINDS: Record<PaymentKind, string> = {
  payment: 'Payment',
  opening: 'Opening balance',
  refund: 'Refund',
  'transfer-in': 'Transfer in',
  'transfer-out': 'Transfer out',
  reversal: 'Reversal',
};

/** In rupees. A credit note's is negative, so that a column adds up to what is owed. */
const tax =
  (part: keyof Tax) =>
  ({ receipt }: Entry): number | undefined =>
    receipt && ((receipt.kind === 'credit-note' ? -1 : 1) * receipt[part]) / 100;

const ofLines =
  (part: (line: ReceiptLine) => string | null | undefined) =>
  ({ receipt }: Entry): string =>
    [...new Set(receipt?.facts.lines.flatMap((line) => part(line) ?? []))].join(', ');

const COLUMNS: Record<string, (entry: Entry) => SheetCell | null | undefined> = {
  Date: ({ paidOn }) => paidOn,
  Entry: ({ kind, reversedKind }) =>
    reversedKind ? `Reversal of ${KINDS[reversedKind].toLowerCase()}` : KINDS[kind],
  Number: ({ receipt }) => receipt?.number,
  Against: (entry) =>
    (entry.receipt?.kind === 'receipt' && entry.receipt.facts.cancels) ||
    ofLines(({ cites }) => cites?.number)(entry),
  Name: ({ receipt, student }) => receipt?.facts.buyer.name ?? student,
  "Buyer's GSTIN": ({ receipt }) => receipt?.facts.buyer.gstin,
  For: ofLines(({ description }) => description),
  Mode: ({ mode }) => mode && MODE_NAMES[mode],
  Reference: ({ reference }) => reference,
  Collected: ({ collected }) => collected,
  Refunded: ({ refunded }) => refunded,
  'Opening balance or transfer': ({ paidChange, collected, refunded }) => paidChange - collected + refunded,
  'Taxable value': tax('taxable'),
  CGST: tax('cgst'),
  SGST: tax('sgst'),
  IGST: tax('igst'),
  'Tax rate': ofLines(({ rate }) => `${rate}%`),
  'Service code': ofLines(({ serviceCode }) => serviceCode),
  'Place of supply': ({ receipt }) => receipt?.facts.placeOfSupply,
  Reason: ({ reason }) => reason,
  'Taken by': ({ takenBy }) => takenBy,
  'Entered by': ({ recordedBy }) => recordedBy,
  'Entered on': ({ enteredOn }) => enteredOn,
  Admission: ({ admissionId }) => String(admissionId),
};

async function readEntries(db: Db, { from, to }: DayRange, after: Entry | undefined): Promise<Entry[]> {
  const payments = await db
    .selectFrom('payments')
    .selectAll()
    .select([
      sql<string>`(created_at at time zone ${SITE_TIME_ZONE})::date`.as('enteredOn'),
      sql<string | null>`(
        select name from admissions join leads on leads.id = lead_id where admissions.id = admission_id
      )`.as('student'),
    ])
    .where(sql<SqlBool>`(paid_on, id) > (${after?.paidOn ?? from}, ${after?.id ?? 0}) and paid_on <= ${to}`)
    .orderBy('paidOn')
    .orderBy('id')
    .limit(BATCH)
    .execute();
  const receipts = await db
    .selectFrom('receipts')
    .selectAll()
    .where(sql<SqlBool>`payment_id = any(${payments.map(({ id }) => id)}::int[])`)
    .execute();
  const byPayment = new Map(receipts.map((receipt) => [receipt.paymentId, receipt]));
  return payments.map((payment) => ({ ...payment, receipt: byPayment.get(payment.id) }));
}

/** The headings, and then the entries by date, a batch at a time. */
export async function* ledgerRows(db: Db, days: DayRange): AsyncGenerator<SheetCell[][]> {
  yield [Object.keys(COLUMNS)];
  let entries = await readEntries(db, days, undefined);
  while (entries.length > 0) {
    yield entries.map((entry) => Object.values(COLUMNS).map((cellOf) => cellOf(entry) ?? ''));
    entries = await readEntries(db, days, entries.at(-1));
  }
}
