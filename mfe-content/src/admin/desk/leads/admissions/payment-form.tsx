import type { Admission, Buyer, NewPayment } from '@parkota/api-contract';
import { useState, type ReactNode } from 'react';
import { ActionForm } from '../../../shared/ui/action-form';
import { BuyerFields, lacksBuyer, NO_BUYER } from './fields/buyer-fields';
import { ModeChoice } from './fields/mode-choice';
import {
  isRepeatedReference,
  PaymentDetails,
  requirePayment,
  type PaymentDraft,
} from './fields/payment-fields';
import { RupeesField, type Faults } from './fields/rupees-field';
import { useSeenLedger } from './use-seen-ledger';

interface PaymentFormProps {
  admission: Admission;
  start: PaymentDraft;
  /** Under the amount. */
  hint: string;
  action: string;
  /** Also given what the fields in `children` hold, by name. */
  record: (payment: NewPayment, more: Record<string, string>) => Promise<unknown>;
  onCancel: () => void;
  children?: (faults: Faults) => ReactNode;
}

/** Amount, mode, reference and date: of a payment, a refund, or a payment that the student has told of. */
export function PaymentForm(props: PaymentFormProps): ReactNode {
  const { admission, start, hint, action, record, onCancel, children } = props;
  const [draft, setDraft] = useState(start);
  const [buyer, setBuyer] = useState<Buyer>();
  const { guarded, news } = useSeenLedger(admission);

  async function submit(more: Record<string, string>): Promise<void> {
    const payment = requirePayment(draft);
    await guarded((basedOn) => record({ ...payment, buyer, basedOn }, more)).catch((cause: unknown) => {
      if (isRepeatedReference(cause)) setDraft((current) => ({ ...current, repeat: 'questioned' }));
      if (lacksBuyer(cause)) setBuyer((current) => current ?? admission.buyer ?? NO_BUYER);
      throw cause;
    });
  }

  return (
    <ActionForm action={action} onSubmit={submit} onCancel={onCancel}>
      {(faults) => (
        <>
          <RupeesField
            label="Amount"
            hint={hint}
            value={draft.amount}
            error={faults.amount}
            onChange={(amount) => setDraft({ ...draft, amount })}
          />
          <ModeChoice
            legend="Mode"
            mode={draft.mode}
            error={faults.mode}
            onChange={(mode) => setDraft({ ...draft, mode })}
          />
          <PaymentDetails
            draft={draft}
            onChange={(details) => setDraft({ ...draft, ...details })}
            faults={faults}
          />
          {buyer && <BuyerFields buyer={buyer} onChange={setBuyer} faults={faults} />}
          {children?.(faults)}
          {news}
        </>
      )}
    </ActionForm>
  );
}
