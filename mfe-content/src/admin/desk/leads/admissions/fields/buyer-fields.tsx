import type { Buyer } from '@parkota/api-contract';
import { GST_STATES } from '@parkota/api-contract/rules/gst';
import { SelectField, TextArea, TextField } from '@parkota/kit';
import type { ReactNode } from 'react';
import { asApiError } from '../../../../shared/api/call';
import type { Faults } from './rupees-field';

export const NO_BUYER: Buyer = { name: '', address: '', state: '', gstin: '' };

export const namesBuyer = (buyer: Buyer): boolean => Object.values(buyer).some((part) => part.trim());

/** Whether a payment was refused for what its invoice must say of them. */
export const lacksBuyer = (cause: unknown): boolean =>
  Object.keys(asApiError(cause).fields).some((name) => name.startsWith('buyer.'));

const STATES = Object.entries(GST_STATES);
STATES.sort(([, a], [, b]) => a.localeCompare(b));

interface BuyerFieldsProps {
  buyer: Buyer;
  onChange: (buyer: Buyer) => void;
  faults: Faults;
}

/** Whom the receipts are made out to. */
export function BuyerFields({ buyer, onChange, faults }: BuyerFieldsProps): ReactNode {
  const bind = (
    name: keyof Buyer,
  ): { value: string; error?: string; onChange: (event: { target: { value: string } }) => void } => ({
    value: buyer[name],
    error: faults[`buyer.${name}`],
    onChange: ({ target }) => onChange({ ...buyer, [name]: target.value }),
  });
  return (
    <>
      <TextField
        label="Bill to"
        hint={buyer.gstin.trim() ? undefined : "Leave it empty for the student's own name."}
        autoComplete="off"
        {...bind('name')}
      />
      <TextField
        label="Their GSTIN"
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        {...bind('gstin')}
        onChange={({ target }) => onChange({ ...buyer, gstin: target.value, state: '' })}
      />
      <TextArea
        label="Their address"
        rows={2}
        hint="A tax invoice needs it with a GSTIN, and from ₹50,000."
        {...bind('address')}
      />
      <SelectField label="Their state" {...bind('state')}>
        <option value="">{buyer.gstin.trim() ? 'As in the GSTIN' : 'Not given'}</option>
        {STATES.map(([code, name]) => (
          <option key={code} value={code}>
            {name}
          </option>
        ))}
      </SelectField>
    </>
  );
}
