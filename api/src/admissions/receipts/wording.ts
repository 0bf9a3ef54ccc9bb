import type { Receipt } from './tables';

export function titleOf({ kind, facts }: Pick<Receipt, 'kind' | 'facts'>): string {
  if (kind === 'credit-note') return 'Credit note';
  if (!facts.seller.gstin) return 'Receipt';
  return facts.lines.some(({ rate }) => rate > 0) ? 'Tax invoice' : 'Bill of supply';
}

/** After a refund, less is left of a receipt than its payment, and the reversal's lines cite others too. */
export function reversalOf({ kind, facts: { cancels, lines } }: Pick<Receipt, 'kind' | 'facts'>): string {
  if (!cancels) return '';
  const isExact = kind === 'receipt' || lines.every(({ cites }) => cites?.number === cancels);
  return isExact ? `Cancels ${cancels}` : `Reverses the payment of ${cancels}`;
}

const SMALL =
  `Zero One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve Thirteen Fourteen Fifteen Sixteen
  Seventeen Eighteen Nineteen`.split(/\s+/);
const TENS = 'Twenty Thirty Forty Fifty Sixty Seventy Eighty Ninety'.split(' ');
const UNITS = [
  [10_000_000, 'Crore'],
  [100_000, 'Lakh'],
  [1000, 'Thousand'],
  [100, 'Hundred'],
] as const;

function spell(count: number): string {
  if (count < 20) return SMALL[count] ?? '';
  const unit = UNITS.find(([size]) => count >= size);
  const head = unit ? `${spell(Math.floor(count / unit[0]))} ${unit[1]}` : TENS[Math.floor(count / 10) - 2];
  const rest = count % (unit?.[0] ?? 10);
  return rest > 0 ? `${head} ${spell(rest)}` : `${head}`;
}

/** As on a cheque: "Rupees One Lakh Twenty Thousand Only". */
export const rupeesInWords = (rupees: number): string =>
  `${rupees === 1 ? 'Rupee' : 'Rupees'} ${spell(rupees)} Only`;

export const formatPaise = (paise: number): string =>
  `₹${(paise / 100).toLocaleString('en-IN', { minimumFractionDigits: 2 })}`;
