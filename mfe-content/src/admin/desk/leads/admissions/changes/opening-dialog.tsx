import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { TextField } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { call } from '../../../../shared/api/call';
import { FormDialog } from '../../../../shared/ui/form-dialog';
import { formatNumber } from '../../../../shared/ui/words';
import { refuse, requireRupees, RupeesField, rupeesIn } from '../fields/rupees-field';
import { useToday } from '../use-today';
import type { ChangeProps } from './props';

/** For an admission whose payments are unknown. The owner may also add to a known one, whose plan then stays. */
export function OpeningDialog({ admission, onClose }: ChangeProps): ReactNode {
  const today = useToday();
  const [fee, setFee] = useState(admission.amount === null ? '' : formatNumber(admission.amount));
  const [paid, setPaid] = useState('');
  const [dueOn, setDueOn] = useState(today);
  const [{ paid: recorded, amount, isPaidKnown }] = useState(admission);
  const rest = (rupeesIn(fee) ?? 0) - recorded - (rupeesIn(paid) ?? 0);
  const asksWhen = rest > 0 && !isPaidKnown;

  async function save(): Promise<void> {
    const params = { id: admission.id };
    const body = {
      amount: requireRupees(fee, 'amount'),
      paid: requireRupees(paid, 'paid'),
      dueOn: asksWhen ? dueOn || refuse('dueOn', 'Give the date') : undefined,
      basedOn: { paid: recorded, amount, isPaidKnown },
    };
    await call('POST /api/admissions/{id}/opening-balance', { params, body });
  }

  return (
    <FormDialog title="What has been paid?" action="Save" onSubmit={save} onClose={onClose}>
      {(faults) => (
        <>
          {!isPaidKnown && (
            <RupeesField label="Agreed fee" value={fee} error={faults.amount} onChange={setFee} />
          )}
          <RupeesField
            label="Paid earlier"
            hint={`${recorded > 0 ? `Besides the ${formatRupees(recorded)} on record. ` : ''}Write 0 for nothing. It gets no receipt, and is not counted as collected.`}
            value={paid}
            error={faults.paid}
            onChange={setPaid}
          />
          {asksWhen && (
            <TextField
              label={`The other ${formatRupees(rest)} is due on`}
              type="date"
              hint="You can split it into instalments afterwards."
              value={dueOn}
              error={faults.dueOn}
              onChange={({ target }) => setDueOn(target.value)}
            />
          )}
        </>
      )}
    </FormDialog>
  );
}
