// The model's own fee book, kept from what the commands asked for, and the reports that must agree with it.
import { expect } from '@jest/globals';
import { day } from '../fees';

export interface Book {
  /** By admission. */
  paid: Map<number, number>;
  /** Money that came in and went out, by day. */
  moves: { day: string; collected?: number; refunded?: number }[];
}

export const sum = (rows, what) => rows.reduce((all, row) => all + (row[what] ?? 0), 0);

export const paidFor = (book: Book, { id }) => book.paid.get(id) ?? 0;

export function credit(book: Book, id: number, amount: number) {
  book.paid.set(id, paidFor(book, { id }) + amount);
}

function checkAdmission(
  book: Book,
  { id, amount, paid, balance, status, isPaidKnown, instalments, payments },
) {
  expect([id, paid, sum(payments, 'paidChange')]).toEqual([id, paidFor(book, { id }), paid]);
  expect([id, balance]).toEqual([id, status === 'cancelled' ? 0 : isPaidKnown ? amount - paid : null]);
  expect([sum(instalments, 'amount'), sum(instalments, 'unpaid')]).toEqual([
    isPaidKnown ? amount : 0,
    balance ?? 0,
  ]);
  const afterFirstUnpaid = instalments.slice(instalments.findIndex(({ unpaid }) => unpaid > 0) + 1);
  if (balance) expect(sum(afterFirstUnpaid, 'unpaid')).toBe(sum(afterFirstUnpaid, 'amount'));
}

async function checkDues(read, admissions) {
  const line = (id, dueOn, amount) => `${dueOn} ${id} ${amount}`;
  const owed = admissions
    .filter(({ leadId }) => leadId !== null)
    .flatMap(({ id, instalments }) => instalments.map((one) => ({ id, ...one })))
    .filter(({ unpaid }) => unpaid > 0);
  const { items } = await read('/api/dues');
  expect(items.map(({ admissionId, dueOn, amount }) => line(admissionId, dueOn, amount)).toSorted()).toEqual(
    owed.map(({ id, dueOn, unpaid }) => line(id, dueOn, unpaid)).toSorted(),
  );
  const totals = await read('/api/dues/totals');
  for (const rows of [[totals], totals.byCounsellor, totals.byBatch])
    expect(sum(rows, 'overdue') + sum(rows, 'week') + sum(rows, 'later')).toBe(sum(owed, 'unpaid'));
}

async function checkCollections(read, { moves }: Book, admissions) {
  const report = await read(`/api/collections?from=${day(-30)}&to=${day()}`);
  const money = (rows) => [sum(rows, 'collected'), sum(rows, 'refunded')];
  for (const rows of [[report], report.byDay, report.byCounsellor, report.byBatch, report.byMode])
    expect(money(rows)).toEqual(money(moves));
  for (const row of report.byDay)
    expect(money([row])).toEqual(money(moves.filter((move) => move.day === row.day)));
  const active = admissions.filter(({ status }) => status === 'active');
  expect(report.admitted + report.openingFees - report.cancelled - report.refunded).toBe(
    sum(active, 'amount'),
  );
}

function checkNumbers(admissions) {
  const numbers = admissions.flatMap(({ payments }) => payments.flatMap(({ number }) => number ?? []));
  expect(new Set(numbers).size).toBe(numbers.length);
  for (const { kind, number } of admissions.flatMap(({ payments }) => payments))
    if (kind !== 'reversal')
      expect([kind, number !== null]).toEqual([kind, kind === 'payment' || kind === 'refund']);
}

/** `admissions` are all that there are. */
export async function checkFeeBook(read, book: Book, admissions) {
  expect(admissions.map(({ id }) => id)).toEqual(
    expect.arrayContaining([...book.paid].flatMap(([id, paid]) => (paid ? id : []))),
  );
  for (const admission of admissions) checkAdmission(book, admission);
  checkNumbers(admissions);
  await checkDues(read, admissions);
  await checkCollections(read, book, admissions);
}
