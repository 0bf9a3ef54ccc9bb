// Whom a receipt or a credit note must name.
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { HttpError, invalid } from '../../platform/http/errors';
import type { PaymentRow } from '../tables';
import type { Parties, Receipt, ReceiptLine } from './tables';
import { sumOf } from './tax';

/** In rupees before tax: CGST Rule 46(e). */
const ADDRESS_FROM = 50_000;

export function requireAddress({ buyer }: Parties, lines: ReceiptLine[]): void {
  if (!lines.some(({ rate, taxable }) => rate > 0 && taxable >= ADDRESS_FROM * 100)) return;
  const faults = (['name', 'address', 'state'] as const)
    .filter((part) => !buyer[part])
    .map((part) => [
      `buyer.${part}`,
      `A tax invoice of ${formatRupees(ADDRESS_FROM)} or more before tax needs their ${part}.`,
    ]);
  if (faults.length > 0) throw invalid(Object.fromEntries(faults));
}

/**
 * The order in which receipts are given back, of a list that is newest first. The one that is reversed leads, and then
 * its buyer's others. Those that are dated after the entry come last.
 */
export function inOrderOfCredit(earlier: Receipt[], { paidOn }: PaymentRow, reversed?: Receipt): Receipt[] {
  const rankOf = (one: Receipt): number => {
    if (one === reversed) return -2;
    if (one.issuedOn > paidOn) return 1;
    return one.facts.buyer.gstin === reversed?.facts.buyer.gstin ? -1 : 0;
  };
  return earlier.toSorted((one, other) => rankOf(one) - rankOf(other));
}

/** A credit note is filed against one GSTIN, or none. Any other name that its invoices bear is put on their lines. */
export function linesFor(
  { buyer }: Parties,
  lines: ReceiptLine[],
  earlier: Receipt[],
  entry: PaymentRow,
): ReceiptLine[] {
  const buyerOf = ({ cites }: ReceiptLine): Parties['buyer'] =>
    earlier.find(({ number }) => number === cites?.number)?.facts.buyer ?? buyer;
  const [first = buyer] = lines.map(buyerOf);
  const firstOther = lines.findIndex((line) => buyerOf(line).gstin !== first.gstin);
  if (firstOther > 0) {
    const part = formatRupees(sumOf(lines.slice(0, firstOther), 'total') / 100);
    const cause = `${part} of this was billed to ${first.name || 'one buyer'}, and some to another buyer. A credit note can have only one.`;
    throw entry.kind === 'refund'
      ? invalid({ amount: `${cause} Refund ${part} first, and then the rest.` })
      : new HttpError(409, `${cause} Reverse the refund first, and record it again afterwards.`);
  }
  return lines.map((line) => {
    const { name } = buyerOf(line);
    return line.cites && name && name !== buyer.name
      ? { ...line, cites: { ...line.cites, issuedTo: name } }
      : line;
  });
}
