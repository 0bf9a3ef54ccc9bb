import { ApiError } from '@parkota/api-contract/client';
import { readRupees } from '@parkota/api-contract/rules/rupees';
import { TextField } from '@parkota/kit';
import type { ReactNode } from 'react';
import { formatNumber } from '../../../../shared/ui/words';

/** What is wrong with each field, by the name that the API gives it. */
export type Faults = Record<string, string>;

/** Refuses a form as the API would, so that the message is shown at its field. */
export function refuse(field: string, message: string): never {
  throw new ApiError(400, message, { [field]: message });
}

export function requireRupees(typed: string, field: string): number {
  if (!typed.trim()) refuse(field, 'Give the amount');
  const rupees = readRupees(typed);
  return typeof rupees === 'number' ? rupees : refuse(field, rupees.fault);
}

/** For sums that follow the typing. Undefined while it is not an amount. */
export function rupeesIn(typed: string): number | undefined {
  const rupees = readRupees(typed);
  return typeof rupees === 'number' ? rupees : undefined;
}

interface RupeesFieldProps {
  label: ReactNode;
  value: string;
  onChange: (typed: string) => void;
  hint?: ReactNode;
  error: string | undefined;
}

/** On leaving it, the amount is written with its commas, which shows up a zero too many. */
export function RupeesField({ value, onChange, ...field }: RupeesFieldProps): ReactNode {
  function tidy(): void {
    const rupees = rupeesIn(value);
    if (rupees !== undefined && formatNumber(rupees) !== value) onChange(formatNumber(rupees));
  }
  return (
    <TextField
      {...field}
      inputMode="numeric"
      autoComplete="off"
      placeholder="₹"
      value={value}
      onChange={({ target }) => onChange(target.value)}
      onFocus={({ target }) => target.select()}
      onBlur={tidy}
    />
  );
}
