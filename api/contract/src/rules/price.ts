import type { Price, PriceList } from '../prices';
import { addDays } from './days';

/** The batch's own price, or else its course's. */
export function findPrice(
  prices: PriceList['items'],
  interest: string | null,
  batchId: number | null,
): Price | undefined {
  const ofCourse = prices.filter((one) => one.interest === interest);
  return ofCourse.find((one) => one.batchId === batchId) ?? ofCourse.find((one) => one.batchId === null);
}

/** A price's plan for one student. A discount comes off the last instalments, so the first ones are as advertised. */
export function proposeInstalments(
  price: Price | undefined,
  agreedFee: number,
  firstDay: string,
): { dueOn: string; amount: number }[] {
  const plan = price?.instalments.length ? price.instalments : [{ afterDays: 0, amount: agreedFee }];
  let left = agreedFee;
  return plan.flatMap((part, index) => {
    const amount = index === plan.length - 1 ? left : Math.min(left, part.amount);
    left -= amount;
    return amount > 0 ? { dueOn: addDays(firstDay, part.afterDays), amount } : [];
  });
}
