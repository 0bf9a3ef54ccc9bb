import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { TextField } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { call } from '../../../../shared/api/call';
import { FormDialog } from '../../../../shared/ui/form-dialog';
import { formatNumber } from '../../../../shared/ui/words';
import { refuse, requireRupees, RupeesField, rupeesIn } from '../fields/rupees-field';
import { useToday } from '../use-today';
import type { ChangeProps } from './props';

/** For an admission whose payments are unknown. */
export function OpeningDialog({ admission, onClose }: ChangeProps): ReactNode {
  const today = useToday();
  const [fee, setFee] = useState(admission.amount === null ? '' : formatNumber(admission.amount));
  const [paid, setPaid] = useState('');
  const [dueOn, setDueOn] = useState(today);
  const [recorded] = useState(admission.paid);
  const rest = (rupeesIn(fee) ?? 0) - recorded - (rupeesIn(paid) ?? 0);

  async function save(): Promise<void> {
    const params = { id: admission.id };
    const body = {
      amount: requireRupees(fee, 'amount'),
      paid: requireRupees(paid, 'paid'),
      dueOn: rest > 0 ? dueOn || refuse('dueOn', 'Give the date') : undefined,
    };
    // For the owner, the API would add a second opening balance.
    if ((await call('GET /api/admissions/{id}', { params })).isPaidKnown)
      refuse('known', 'What was paid has been entered meanwhile. Close this, and look at it again.');
    await call('POST /api/admissions/{id}/opening-balance', { params, body });
  }

  return (
    <FormDialog title="What has been paid?" action="Save" onSubmit={save} onClose={onClose}>
      {(faults) => (
        <>
          <RupeesField label="Agreed fee" value={fee} error={faults.amount} onChange={setFee} />
          <RupeesField
            label="Paid earlier"
            hint={`${recorded > 0 ? `Besides the ${formatRupees(recorded)} on record. ` : ''}Write 0 for nothing. It gets no receipt, and is not counted as collected.`}
            value={paid}
            error={faults.paid}
            onChange={setPaid}
          />
          {rest > 0 && (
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
