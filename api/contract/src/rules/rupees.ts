export const MOST_RUPEES = 1_000_000_000;

export const formatRupees = (amount: number): string => `₹${amount.toLocaleString('en-IN')}`;

/** Commas as India or the West sets them. One anywhere else is a slip, or a decimal comma. */
const FIGURES = /^(\d+|\d{1,2}(,\d\d)*,\d{3}|\d{1,3}(,\d{3})+)(\.\d{1,2})?$/;

/** Whole rupees as people type them, such as "₹24,500" or "Rs. 1,20,000/-"; or else what is wrong. */
export function readRupees(typed: string | number): number | { fault: string } {
  const figures = String(typed)
    .replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - 0x966))
    .replace(/\p{Cf}|₹|\b(rupees|rs\.?|inr)|\/-\s*$/giu, '')
    .trim();
  if (/^[-−]/.test(figures)) return { fault: 'The amount cannot be negative' };
  if (!FIGURES.test(figures)) return { fault: 'Write the amount in figures, such as 24,500 or 1,20,000' };
  const amount = Number(figures.replaceAll(',', ''));
  if (amount > MOST_RUPEES) return { fault: `The amount must be at most ${formatRupees(MOST_RUPEES)}` };
  return Number.isInteger(amount) ? amount : { fault: 'Give the amount in whole rupees, without paise' };
}
