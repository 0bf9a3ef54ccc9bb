import { FEE_LIMITS } from '@parkota/api-contract/rules/fees';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { TextField } from '@parkota/kit';
import type { ReactNode } from 'react';
import { Pair } from '../../../../shared/ui/parts';
import { formatNumber } from '../../../../shared/ui/words';
import { refuse, requireRupees, RupeesField, rupeesIn, type Faults } from './rupees-field';

/** Either the discount or the agreed fee is typed, and the other follows from the price. */
export interface FeeDraft {
  typedAs: 'discount' | 'amount';
  typed: string;
  reason: string;
}

export const FULL_PRICE: FeeDraft = { typedAs: 'discount', typed: '', reason: '' };

/** Undefined while what is typed does not make a fee. */
export function agreedFeeIn({ typedAs, typed }: FeeDraft, price: number | undefined): number | undefined {
  if (typedAs === 'amount') return rupeesIn(typed);
  const discount = typed.trim() ? rupeesIn(typed) : 0;
  return price === undefined || discount === undefined || discount > price ? undefined : price - discount;
}

export function requireFee(
  fee: FeeDraft,
  price: number | undefined,
): { amount: number; discountReason: string | null } {
  const amount = agreedFeeIn(fee, price);
  if (amount === undefined) {
    if (price === undefined && fee.typedAs === 'discount') refuse('amount', 'Give the agreed fee');
    requireRupees(fee.typed, fee.typedAs);
    refuse('discount', 'The discount is more than the price');
  }
  if (price === undefined || amount >= price) return { amount, discountReason: null };
  if (!fee.reason.trim()) refuse('discountReason', 'Say why there is a discount');
  return { amount, discountReason: fee.reason };
}

interface FeeFieldsProps {
  price: number | undefined;
  fee: FeeDraft;
  onChange: (fee: FeeDraft) => void;
  faults: Faults;
}

export function FeeFields({ price, fee, onChange, faults }: FeeFieldsProps): ReactNode {
  const agreed = agreedFeeIn(fee, price);
  const discount = price === undefined || agreed === undefined ? 0 : price - agreed;
  const follows = {
    amount: agreed === undefined ? '' : formatNumber(agreed),
    discount: discount > 0 ? formatNumber(discount) : '',
  };
  const field = (label: string, name: FeeDraft['typedAs'], hint?: string): ReactNode => (
    <RupeesField
      label={label}
      hint={hint}
      value={fee.typedAs === name ? fee.typed : follows[name]}
      error={faults[name]}
      onChange={(typed) => onChange({ ...fee, typedAs: name, typed })}
    />
  );
  if (price === undefined) return field('Agreed fee', 'amount', 'The whole fee, with any tax.');
  return (
    <>
      <Pair style={{ gridTemplateColumns: '1fr 1fr' }}>
        {field('Discount', 'discount', `Off ${formatRupees(price)}`)}
        {field(
          'Agreed fee',
          'amount',
          discount < 0 ? `${formatRupees(-discount)} above the price` : undefined,
        )}
      </Pair>
      {discount > 0 && (
        <TextField
          label="Reason for the discount"
          maxLength={FEE_LIMITS.reason}
          value={fee.reason}
          error={faults.discountReason}
          onChange={({ target }) => onChange({ ...fee, reason: target.value })}
        />
      )}
    </>
  );
}
