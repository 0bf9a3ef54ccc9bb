import type { BatchIntake, LeadPage, Sale } from '@parkota/api-contract';
import { ApiError } from '@parkota/api-contract/client';
import { formatRupees, readRupees } from '@parkota/api-contract/rules/rupees';
import { formatDay, SelectField, TextField, useSite } from '@parkota/kit';
import type { ReactNode } from 'react';
import { useRead } from '../../../shared/api/queries';
import { useCatalogue } from '../../../shared/api/use-catalogue';

/** As typed and chosen. An empty one means none. */
export type SaleDraft = Partial<Record<'interest' | 'batch' | 'amount', string>>;

export const nameOfBatch = ({ course, date }: BatchIntake): string => `${course}, ${formatDay(date)}`;

/** Throws, as the API would, if the amount cannot be read. */
export function saleOf({ interest, batch, amount }: SaleDraft): Sale {
  const rupees = amount?.trim() ? readRupees(amount) : null;
  if (rupees && typeof rupees === 'object') throw new ApiError(400, rupees.fault, { amount: rupees.fault });
  return { interest: interest || null, batchId: Number(batch) || null, amount: rupees };
}

/** What the lead last asked about is most likely what they bought. A student's second win is never filled in for them. */
export function likelySale({ enquiries, wins }: LeadPage): SaleDraft {
  return wins.length > 0 ? {} : { interest: enquiries.flatMap(({ interests }) => interests)[0] };
}

function seatsOf({ capacity, taken }: BatchIntake): string {
  if (capacity === null) return '';
  return taken < capacity ? ` (${capacity - taken} left)` : ' (full)';
}

interface SaleFieldsProps {
  sale: SaleDraft;
  onChange: (sale: SaleDraft) => void;
  faults: Record<string, string>;
}

/** What Won asks for. Each may be left empty, and given later. */
export function SaleFields({ sale, onChange, faults }: SaleFieldsProps): ReactNode {
  const { interest = '', batch = '', amount = '' } = sale;
  const { today } = useSite();
  const catalogue = useCatalogue();
  const all = useRead('GET /api/leads/batches').data?.items ?? [];
  const offered = all.filter((one) => !interest || one.interest === interest);
  // Those still to come go first; someone may also join late.
  const begun = offered.filter(({ date }) => date < today);
  begun.reverse();
  const batches = [...offered.filter(({ date }) => date >= today), ...begun];
  const rupees = readRupees(amount);

  return (
    <>
      <SelectField
        label="Course or service"
        value={interest}
        error={faults.interest}
        onChange={({ target }) => onChange({ amount, interest: target.value, batch: '' })}
      >
        <option value="">Not given</option>
        {interest && catalogue.lacks(interest) && (
          <option value={interest}>{catalogue.nameOf(interest)}</option>
        )}
        {catalogue.options}
      </SelectField>
      {batches.length > 0 && (
        <SelectField
          label="Batch"
          value={batch}
          error={faults.batchId}
          onChange={({ target: { value } }) =>
            onChange({
              amount,
              batch: value,
              interest: all.find(({ id }) => String(id) === value)?.interest ?? interest,
            })
          }
        >
          <option value="">None</option>
          {batches.map((one) => (
            <option key={one.id} value={one.id}>
              {nameOfBatch(one) + seatsOf(one)}
            </option>
          ))}
        </SelectField>
      )}
      <TextField
        label="Amount"
        inputMode="numeric"
        autoComplete="off"
        hint={typeof rupees === 'number' ? formatRupees(rupees) : 'The whole fee, in rupees.'}
        value={amount}
        error={faults.amount}
        onChange={({ target }) => onChange({ interest, batch, amount: target.value })}
      />
    </>
  );
}
