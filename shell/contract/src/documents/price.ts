import { isData } from './field-schema';

/** Whole rupees, tax included. Without instalments, it is paid at once. */
export interface Price {
  amount: number;
  /** In order. They add up to `amount`, and the days count from the admission. */
  instalments: { afterDays: number; amount: number }[];
}

export const MOST_PRICE_INSTALMENTS = 36;
const MOST_RUPEES = 1_000_000_000;
const MOST_DAYS = 3650;

const inRupees = (amount: number): string => `₹${amount.toLocaleString('en-IN')}`;

export function isPrice(value: unknown): value is Price {
  return (
    isData(value) &&
    Number.isInteger(value.amount) &&
    Array.isArray(value.instalments) &&
    value.instalments.every(
      (part) => isData(part) && Number.isInteger(part.amount) && Number.isInteger(part.afterDays),
    )
  );
}

/** The end of a sentence that begins with the field's label. */
export function priceFault({ amount, instalments }: Price): string | undefined {
  if (amount < 1 || amount > MOST_RUPEES) return `must be between ₹1 and ${inRupees(MOST_RUPEES)}`;
  if (instalments.length > MOST_PRICE_INSTALMENTS)
    return `may have at most ${MOST_PRICE_INSTALMENTS} instalments`;
  let [sum, lastDay] = [0, -1];
  for (const [index, part] of instalments.entries()) {
    if (part.amount < 1) return `needs an amount for instalment ${index + 1}`;
    if (part.afterDays <= lastDay || part.afterDays > MOST_DAYS)
      return `needs between ${lastDay + 1} and ${MOST_DAYS} days for instalment ${index + 1}`;
    [sum, lastDay] = [sum + part.amount, part.afterDays];
  }
  if (instalments.length === 0 || sum === amount) return undefined;
  return `is ${inRupees(amount)}, but its instalments add up to ${inRupees(sum)}`;
}
