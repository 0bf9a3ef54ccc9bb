import type { Receipt, ReceiptLine } from './tables';
import { sumOf, taxIn, taxLess, taxOf } from './tax';

type Earlier = Pick<Receipt, 'kind' | 'number' | 'issuedOn'> & { facts: { lines: ReceiptLine[] } };

const UNTAXED = { serviceCode: null, rate: 0, isInterState: false };

/**
 * Lays an amount in paise over the receipts, in the order given, as far as each has not been given back already. Each
 * line keeps its receipt's rate. What is left over was an opening balance, on which no tax was charged here.
 */
export function creditLines(earlier: Earlier[], amount: number, description: string): ReceiptLine[] {
  const credited = earlier.filter(({ kind }) => kind === 'credit-note').flatMap(({ facts }) => facts.lines);
  const lines: ReceiptLine[] = [];
  let left = amount;
  for (const { number, issuedOn, facts } of earlier.filter(({ kind }) => kind === 'receipt')) {
    for (const [line, original] of facts.lines.entries()) {
      const its = credited.filter(({ cites }) => cites?.number === number && cites.line === line);
      const before = sumOf(its, 'total');
      const total = Math.min(left, original.total - before);
      if (total === 0) continue;
      // Worked out on all that has been given back, so that the parts add up to the line's own tax.
      const inAll = before + total === original.total ? original : taxIn(before + total, original);
      lines.push({ ...original, ...taxLess(inAll, taxOf(its)), total, cites: { number, issuedOn, line } });
      left -= total;
    }
  }
  if (left > 0) lines.push({ ...UNTAXED, ...taxIn(left, UNTAXED), description, total: left, cites: null });
  return lines;
}
