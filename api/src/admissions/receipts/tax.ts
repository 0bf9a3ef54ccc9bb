/** In paise. */
export interface Tax {
  taxable: number;
  cgst: number;
  sgst: number;
  igst: number;
}

export interface TaxTerms {
  /** A percentage. Zero without a GSTIN. */
  rate: number;
  isInterState: boolean;
}

/** The tax that a total in paise includes. The two halves are equal, and the taxable value takes the rounding. */
export function taxIn(total: number, { rate, isInterState }: TaxTerms): Tax {
  const tax = (total * rate) / (100 + rate);
  const [half, igst] = isInterState ? [0, Math.round(tax)] : [Math.round(tax / 2), 0];
  return { taxable: total - 2 * half - igst, cgst: half, sgst: half, igst };
}

const taxBy = (part: (name: keyof Tax) => number): Tax => ({
  taxable: part('taxable'),
  cgst: part('cgst'),
  sgst: part('sgst'),
  igst: part('igst'),
});

export const taxOf = (lines: Tax[]): Tax => taxBy((name) => sumOf(lines, name));

export const taxLess = (whole: Tax, part: Tax): Tax => taxBy((name) => whole[name] - part[name]);

export function sumOf<Name extends string>(lines: Record<Name, number>[], name: Name): number {
  return lines.reduce((sum, line) => sum + line[name], 0);
}
