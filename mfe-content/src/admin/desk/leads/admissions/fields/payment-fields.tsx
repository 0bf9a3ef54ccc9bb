import type { NewPayment, PaymentMode } from '@parkota/api-contract';
import { FEE_LIMITS } from '@parkota/api-contract/rules/fees';
import { Checkbox, TextField } from '@parkota/kit';
import type { ReactNode } from 'react';
import { asApiError } from '../../../../shared/api/call';
import { useToday } from '../use-today';
import { PastDayField } from './past-day-field';
import { refuse, requireRupees, type Faults } from './rupees-field';

export interface PaymentDraft {
  amount: string;
  /** None is chosen beforehand, because a wrong one would put the day's cash out. */
  mode?: PaymentMode;
  reference?: string;
  /** Today, unless it was changed. */
  paidOn?: string;
  confirmedDay?: string;
  /** Set once the API has questioned the reference. */
  repeat?: 'questioned' | 'confirmed';
}

/** `prefix` is where the payment lies in the request, such as `payment.`. */
export function requirePayment(draft: PaymentDraft, prefix = ''): Omit<NewPayment, 'basedOn' | 'buyer'> {
  const { amount, mode, reference, paidOn, confirmedDay, repeat } = draft;
  return {
    amount: requireRupees(amount, `${prefix}amount`),
    mode: mode ?? refuse(`${prefix}mode`, 'Choose how it was paid'),
    reference: (mode !== 'cash' && reference?.trim()) || undefined,
    paidOn: paidOn === '' ? refuse(`${prefix}paidOn`, 'Give the date') : paidOn,
    isRepeatConfirmed: repeat === 'confirmed' || undefined,
    isOldDateConfirmed: (paidOn && paidOn === confirmedDay) || undefined,
  };
}

export function isRepeatedReference(cause: unknown): boolean {
  const { status, fields } = asApiError(cause);
  return status === 409 && Object.keys(fields).some((name) => name.endsWith('reference'));
}

interface PaymentDetailsProps {
  draft: Partial<PaymentDraft>;
  /** Given only what has changed. */
  onChange: (change: Partial<PaymentDraft>) => void;
  faults: Faults;
  prefix?: string;
}

/** The reference and the date. */
export function PaymentDetails(props: PaymentDetailsProps): ReactNode {
  const { draft, onChange, faults, prefix = '' } = props;
  const today = useToday();
  return (
    <>
      {draft.mode !== 'cash' && (
        <TextField
          label={draft.mode === 'cheque' ? 'Reference (cheque number)' : 'Reference'}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          maxLength={FEE_LIMITS.reference}
          value={draft.reference ?? ''}
          error={faults[`${prefix}reference`]}
          onChange={({ target }) => onChange({ reference: target.value, repeat: undefined })}
        />
      )}
      {draft.mode !== 'cash' && draft.repeat && (
        <Checkbox
          label="This is other money with the same reference"
          checked={draft.repeat === 'confirmed'}
          onChange={({ target }) => onChange({ repeat: target.checked ? 'confirmed' : 'questioned' })}
        />
      )}
      <PastDayField
        label="Date"
        day={draft.paidOn ?? today}
        confirmedDay={draft.confirmedDay}
        error={faults[`${prefix}paidOn`]}
        onChange={(paidOn) => onChange({ paidOn })}
        onConfirm={(confirmedDay) => onChange({ confirmedDay })}
      />
    </>
  );
}
