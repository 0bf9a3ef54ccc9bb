import type { Instalment } from '@parkota/api-contract';
import type { Db } from '../../platform/db/schema';
import { sumOf } from '../receipts/tax';

export interface NextDue {
  dueOn: string;
  amount: number;
  isOverdue: boolean;
}

export function readPlan(db: Db, admissionId: number): Promise<Instalment[]> {
  return db
    .selectFrom('instalments')
    .select(['dueOn', 'amount', 'unpaid'])
    .where('admissionId', '=', admissionId)
    .where('amount', '>', 0)
    .orderBy('position')
    .execute();
}

/** The plan as it would be after a further payment. */
export function afterPaying(plan: Instalment[], amount: number): Instalment[] {
  return plan.map((instalment, at) => {
    const left = Math.max(amount - sumOf(plan.slice(0, at), 'unpaid'), 0);
    return { ...instalment, unpaid: Math.max(instalment.unpaid - left, 0) };
  });
}

/** All that has fallen due, under the latest of its dates; or else the next instalment. */
export function nextDueOf(plan: Instalment[], today: string): NextDue | undefined {
  const open = plan.filter(({ unpaid }) => unpaid > 0);
  const dueOn = (open.findLast((instalment) => instalment.dueOn <= today) ?? open[0])?.dueOn;
  if (!dueOn) return undefined;
  const amount = sumOf(
    open.filter((instalment) => instalment.dueOn <= dueOn),
    'unpaid',
  );
  return { dueOn, amount, isOverdue: dueOn < today };
}
