import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { useState, type ReactNode } from 'react';
import { call } from '../../../../shared/api/call';
import { FormDialog } from '../../../../shared/ui/form-dialog';
import { Aside } from '../../../../shared/ui/parts';
import { formatNumber } from '../../../../shared/ui/words';
import { agreedFeeIn, FeeFields, requireFee, type FeeDraft } from '../fields/fee-fields';
import { fitToFee, requirePlan, rowsOf, type PlanRow } from '../fields/plan';
import { PlanFields } from '../fields/plan-fields';
import { useSeenLedger } from '../use-seen-ledger';
import { useToday } from '../use-today';
import type { ChangeProps } from './props';

export function PlanDialog({ admission, onClose }: ChangeProps): ReactNode {
  const today = useToday();
  const { guarded, news } = useSeenLedger(admission);
  const [was] = useState(admission);
  const [draft, setDraft] = useState<FeeDraft>({
    typedAs: 'amount',
    typed: formatNumber(was.amount ?? 0),
    reason: was.discountReason ?? '',
  });
  const [typedPlan, setPlan] = useState<PlanRow[]>();
  // A refund has lowered the fee, and is no discount.
  const price = was.price === null ? undefined : was.price - was.refunded;
  const fee = agreedFeeIn(draft, price);
  const plan = typedPlan ?? fitToFee(rowsOf(was.instalments), fee ?? 0, today);

  async function save(): Promise<void> {
    const agreed = requireFee(draft, price);
    const instalments = agreed.amount > 0 ? requirePlan(plan, agreed.amount) : undefined;
    const params = { id: admission.id };
    const seen = {
      amount: was.amount,
      instalments: was.instalments.map(({ dueOn, amount }) => ({ dueOn, amount })),
    };
    await guarded(({ paid }) =>
      call('PATCH /api/admissions/{id}', {
        params,
        body: { ...agreed, instalments, basedOn: { ...seen, paid } },
      }),
    );
  }

  return (
    <FormDialog title="Change the fee or plan" action="Save" onSubmit={save} onClose={onClose}>
      {(faults) => (
        <>
          <FeeFields price={price} fee={draft} onChange={setDraft} faults={faults} />
          {fee !== undefined && fee > 0 && (
            <PlanFields fee={fee} rows={plan} onChange={setPlan} faults={faults} />
          )}
          {admission.paid > 0 && (
            <Aside>
              This is the whole plan. The {formatRupees(admission.paid)} that is paid fills its earliest
              instalments.
            </Aside>
          )}
          {news}
        </>
      )}
    </FormDialog>
  );
}
