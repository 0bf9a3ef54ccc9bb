import type { PlannedInstalment } from '@parkota/api-contract';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { TODAY } from '../content/site/site-days';
import type { Db } from '../platform/db/schema';
import { invalid } from '../platform/http/errors';

export async function readToday(db: Db): Promise<string> {
  return (await db.selectNoFrom(TODAY.as('today')).executeTakeFirstOrThrow()).today;
}

const totalOf = (plan: PlannedInstalment[]): number => plan.reduce((sum, { amount }) => sum + amount, 0);

/** As it stands after any refunds. */
export function readPlan(db: Db, admissionId: number): Promise<PlannedInstalment[]> {
  return db
    .selectFrom('instalments')
    .select(['dueOn', 'amount'])
    .where('admissionId', '=', admissionId)
    .where('amount', '>', 0)
    .orderBy('position')
    .execute();
}

/** A lower fee comes off the last instalments. A higher one is never overdue from the start. */
export function fitPlan(plan: PlannedInstalment[], fee: number, today: string): PlannedInstalment[] {
  const fitted = plan
    .map(({ dueOn, amount }, at) => ({ dueOn, amount: Math.min(amount, fee - totalOf(plan.slice(0, at))) }))
    .filter(({ amount }) => amount > 0);
  const [last, more] = [fitted.at(-1), fee - totalOf(fitted)];
  if (last && last.dueOn >= today) last.amount += more;
  else if (more > 0) fitted.push({ dueOn: today, amount: more });
  return fitted;
}

/** Earliest first. */
export function checkPlan(plan: PlannedInstalment[], fee: number): PlannedInstalment[] {
  const total = totalOf(plan);
  if (total === fee) return plan.toSorted((a, b) => a.dueOn.localeCompare(b.dueOn));
  const gap = `${formatRupees(Math.abs(total - fee))} ${total > fee ? 'more' : 'less'}`;
  throw invalid({
    instalments: `The instalments add up to ${formatRupees(total)}, which is ${gap} than the agreed fee of ${formatRupees(fee)}.`,
  });
}

/** A fee of nothing still gets a row, since reversing a refund can bring a fee back. */
export async function writePlan(
  transaction: Db,
  admissionId: number,
  plan: PlannedInstalment[],
): Promise<void> {
  const rows = plan.length > 0 ? plan : [{ dueOn: await readToday(transaction), amount: 0 }];
  await dropPlan(transaction, admissionId);
  await transaction
    .insertInto('instalments')
    .values(rows.map(({ dueOn, amount }, at) => ({ admissionId, position: at + 1, dueOn, planned: amount })))
    .execute();
}

export async function dropPlan(transaction: Db, admissionId: number): Promise<void> {
  await transaction.deleteFrom('instalments').where('admissionId', '=', admissionId).execute();
}
