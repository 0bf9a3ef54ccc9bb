import type { PlannedInstalment } from '@parkota/api-contract';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { formatNumber } from '../../../../shared/ui/words';
import { refuse, requireRupees, rupeesIn } from './rupees-field';

/** An instalment, as typed. */
export interface PlanRow {
  dueOn: string;
  amount: string;
}

export const rowsOf = (plan: PlannedInstalment[]): PlanRow[] =>
  plan.map(({ dueOn, amount }) => ({ dueOn, amount: formatNumber(amount) }));

/** Negative when the rows come to more than the fee. */
export const leftToPlace = (rows: PlanRow[], fee: number): number =>
  rows.reduce((left, { amount }) => left - (rupeesIn(amount) ?? 0), fee);

export function leftInWords(left: number): string {
  if (left === 0) return 'Nothing left to place';
  return left > 0 ? `${formatRupees(left)} left to place` : `${formatRupees(-left)} more than the fee`;
}

/** Makes the rows add up to the fee by changing the last ones, so that the first stay as agreed. */
export function fitToFee(rows: PlanRow[], fee: number, today: string): PlanRow[] {
  const all = rows.length > 0 ? rows : [{ dueOn: today, amount: '' }];
  let left = fee;
  return all.flatMap((row, index) => {
    const amount = index === all.length - 1 ? left : Math.min(left, rupeesIn(row.amount) ?? 0);
    left -= amount;
    return amount > 0 ? { ...row, amount: formatNumber(amount) } : [];
  });
}

/** The rupees that do not divide go on the first. */
export function splitEvenly(rows: PlanRow[], fee: number): PlanRow[] {
  const share = Math.floor(fee / rows.length);
  return rows.map((row, index) => ({
    ...row,
    amount: formatNumber(index === 0 ? share + (fee % rows.length) : share),
  }));
}

/** The same day of the next month, or that month's last. */
function monthAfter(day: string): string {
  const [year = 0, month = 0, date = 0] = day.split('-').map(Number);
  const moment = Math.min(Date.UTC(year, month, date), Date.UTC(year, month + 1, 0));
  return new Date(moment).toISOString().slice(0, 10);
}

/** With one more, a month after the last, for what is left to place. */
export function withAnotherRow(rows: PlanRow[], fee: number, today: string): PlanRow[] {
  const left = leftToPlace(rows, fee);
  const last = rows.at(-1)?.dueOn;
  return [...rows, { dueOn: last ? monthAfter(last) : today, amount: left > 0 ? formatNumber(left) : '' }];
}

export function requirePlan(rows: PlanRow[], fee: number): PlannedInstalment[] {
  const plan = rows.map(({ dueOn, amount }, index) => ({
    dueOn: dueOn || refuse(`instalments.${index}.dueOn`, 'Give the date'),
    amount: requireRupees(amount, `instalments.${index}.amount`),
  }));
  if (leftToPlace(rows, fee) !== 0)
    refuse('instalments', `The instalments must add up to ${formatRupees(fee)}`);
  return plan;
}
