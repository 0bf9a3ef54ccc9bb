import type { Admission, LeadPage, NewAdmission, PriceList } from '@parkota/api-contract';
import { findPrice, proposeInstalments } from '@parkota/api-contract/rules/price';
import { useState, type ReactNode } from 'react';
import { call } from '../../../shared/api/call';
import { ActionForm } from '../../../shared/ui/action-form';
import { TextButton } from '../../../shared/ui/parts';
import { readAdmitDraft, storeAdmitDraft, type AdmitDraft } from './admit-draft';
import { BuyerFields, lacksBuyer, namesBuyer, NO_BUYER } from './fields/buyer-fields';
import { CourseFields, type Course } from './fields/course-fields';
import { agreedFeeIn, FeeFields, FULL_PRICE, requireFee } from './fields/fee-fields';
import { ModeChoice } from './fields/mode-choice';
import { PastDayField } from './fields/past-day-field';
import { isRepeatedReference, PaymentDetails, requirePayment } from './fields/payment-fields';
import { requirePlan, rowsOf } from './fields/plan';
import { PlanFields } from './fields/plan-fields';
import { RupeesField } from './fields/rupees-field';
import { isStale } from './use-seen-ledger';
import { useToday } from './use-today';

interface AdmitFormProps {
  lead: LeadPage;
  prices: PriceList['items'];
  onAdmitted: (admission: Admission) => void;
  onCancel: () => void;
}

export function AdmitForm({ lead, prices, onAdmitted, onCancel }: AdmitFormProps): ReactNode {
  const today = useToday();
  const [draft, setDraft] = useState(() => readAdmitDraft(lead));
  const { course, buyer, admittedOn, confirmedDay } = draft;
  const price = findPrice(prices, course.interest, course.batchId);
  const fee = agreedFeeIn(draft.fee, price?.amount);
  // A year that is half typed is no day yet.
  const firstDay = admittedOn?.startsWith('20') && admittedOn < today ? admittedOn : today;
  const plan = draft.plan ?? rowsOf(proposeInstalments(price, fee ?? 0, firstDay));
  const paidOn = firstDay < today ? firstDay : undefined;
  const payment = { amount: plan[0]?.amount ?? '', paidOn, confirmedDay, ...draft.payment };

  function change(to: Partial<AdmitDraft>): void {
    setDraft((current) => ({ ...current, ...to }));
    storeAdmitDraft(lead.id, { ...draft, ...to });
  }

  /** What was agreed for one price says nothing of another. */
  function changeCourse(to: Course): void {
    const isSamePrice = findPrice(prices, to.interest, to.batchId)?.amount === price?.amount;
    change(isSamePrice ? { course: to } : { course: to, fee: FULL_PRICE, plan: undefined });
  }

  function bodyOf(): NewAdmission {
    const agreed = requireFee(draft.fee, price?.amount);
    return {
      leadId: lead.id,
      ...course,
      ...agreed,
      admittedOn,
      isOldDateConfirmed: (admittedOn && admittedOn === confirmedDay) || undefined,
      price: price?.amount,
      instalments: agreed.amount > 0 ? requirePlan(plan, agreed.amount) : undefined,
      payment: payment.mode && agreed.amount > 0 ? requirePayment(payment, 'payment.') : undefined,
      buyer: buyer && namesBuyer(buyer) ? buyer : undefined,
      basedOn: { admissions: draft.seen, withoutFeeId: draft.bareId },
    };
  }

  async function admit(): Promise<void> {
    const admission = await call('POST /api/admissions', { body: bodyOf() }).catch(async (cause: unknown) => {
      if (isRepeatedReference(cause)) change({ payment: { ...draft.payment, repeat: 'questioned' } });
      if (lacksBuyer(cause) && !buyer) change({ buyer: NO_BUYER });
      if (isStale(cause)) {
        const { wins } = await call('GET /api/leads/{id}', { params: { id: lead.id } });
        setDraft((current) => ({ ...current, seen: wins.length }));
      }
      throw cause;
    });
    storeAdmitDraft(lead.id, undefined);
    onAdmitted(admission);
  }

  return (
    <ActionForm action="Admit" onSubmit={admit} onCancel={onCancel}>
      {(faults) => (
        <>
          <CourseFields course={course} onChange={changeCourse} faults={faults} />
          <FeeFields
            price={price?.amount}
            fee={draft.fee}
            onChange={(to) => change({ fee: to })}
            faults={faults}
          />
          {admittedOn === undefined ? (
            <TextButton style={{ marginBlock: -8 }} onClick={() => change({ admittedOn: today })}>
              This was on an earlier day
            </TextButton>
          ) : (
            <PastDayField
              label="Day of admission"
              day={admittedOn}
              confirmedDay={confirmedDay}
              error={faults.admittedOn}
              onChange={(to) => change({ admittedOn: to })}
              onConfirm={(to) => change({ confirmedDay: to })}
            />
          )}
          {fee !== undefined && fee > 0 && (
            <>
              <PlanFields fee={fee} rows={plan} onChange={(to) => change({ plan: to })} faults={faults} />
              <ModeChoice
                legend="First payment"
                none="None yet"
                mode={payment.mode}
                error={faults['payment.mode']}
                onChange={(mode) => change({ payment: { ...draft.payment, mode } })}
              />
              {payment.mode && (
                <>
                  <RupeesField
                    label="Amount paid"
                    value={payment.amount}
                    error={faults['payment.amount']}
                    onChange={(amount) => change({ payment: { ...draft.payment, amount } })}
                  />
                  <PaymentDetails
                    draft={payment}
                    onChange={(to) => change({ payment: { ...draft.payment, ...to } })}
                    faults={faults}
                    prefix="payment."
                  />
                </>
              )}
            </>
          )}
          {buyer ? (
            <BuyerFields buyer={buyer} onChange={(to) => change({ buyer: to })} faults={faults} />
          ) : (
            <TextButton style={{ marginBlock: -8 }} onClick={() => change({ buyer: NO_BUYER })}>
              Bill to a company, or add an address
            </TextButton>
          )}
        </>
      )}
    </ActionForm>
  );
}
