import type { Billing } from '@parkota/api-contract';
import { faultOfGstin, GST_STATES, stateOfGstin } from '@parkota/api-contract/rules/gst';
import { Card, Checkbox, Notice, TextArea, TextField } from '@parkota/kit';
import { useState, type ChangeEvent, type ReactNode } from 'react';
import styled from 'styled-components';
import { call } from '../../../shared/api/call';
import { useRead } from '../../../shared/api/queries';
import { ActionForm } from '../../../shared/ui/action-form';
import { Aside, Pair } from '../../../shared/ui/parts';

const Sheet = styled(Card)`
  align-items: stretch;
  max-width: 720px;
  overflow-wrap: anywhere;
  h2:not(:first-child) {
    margin-top: 16px;
  }
`;

type Typed = Record<Exclude<keyof Billing, 'sendsReminders'>, string>;

interface FieldProps {
  value: string;
  error?: string;
  onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => void;
}

const typedOf = ({ gstin, upiId, taxRate, ...rest }: Billing): Typed => ({
  ...rest,
  gstin: gstin ?? '',
  upiId: upiId ?? '',
  taxRate: String(taxRate),
});

function gstinHint(typed: string): string {
  const gstin = typed.replace(/\s/g, '').toUpperCase();
  return faultOfGstin(gstin)
    ? 'With one, each receipt is a tax invoice. Without one, it shows no tax.'
    : `Registered in ${GST_STATES[stateOfGstin(gstin)]}. Each receipt is a tax invoice.`;
}

export function BillingForm({ billing }: { billing: Billing }): ReactNode {
  const canMail = useRead('GET /api/templates').data?.canMail ?? true;
  const [typed, setTyped] = useState(() => typedOf(billing));
  const [sendsReminders, setSendsReminders] = useState(billing.sendsReminders);
  const [saved, setSaved] = useState<string>();
  const isTaxed = typed.gstin.trim() !== '';

  async function save(): Promise<void> {
    const { legalName, address, gstin, upiId, trainingCode, servicesCode, taxRate } = typed;
    const tax = { trainingCode, servicesCode, taxRate: Number(taxRate.replace('%', '').trim() || NaN) };
    const body = { legalName, address, gstin, upiId, sendsReminders, ...(isTaxed && tax) };
    const stored = typedOf(await call('PUT /api/billing', { body }));
    setTyped(stored);
    setSaved(JSON.stringify([stored, sendsReminders]));
  }

  function fields(faults: Record<string, string>): ReactNode {
    const field = (name: keyof Typed): FieldProps => ({
      value: typed[name],
      error: faults[name],
      onChange: ({ target }) => setTyped({ ...typed, [name]: target.value }),
    });
    const asCode = { autoComplete: 'off', spellCheck: false };
    return (
      <>
        <h2>Receipts</h2>
        <Aside>
          Have your accountant approve the first receipt. A receipt never changes once it is issued, so what
          you save here applies only to later ones.
        </Aside>
        <TextField label="Legal name" {...field('legalName')} />
        <TextArea label="Address" rows={3} {...field('address')} />
        <TextField
          label="GSTIN (optional)"
          hint={gstinHint(typed.gstin)}
          autoCapitalize="characters"
          {...asCode}
          {...field('gstin')}
        />
        {isTaxed && (
          <>
            <TextField
              label="GST rate, in per cent"
              hint="Your fees include it. It is not added on top."
              inputMode="decimal"
              {...field('taxRate')}
            />
            <Pair>
              <TextField label="Service code for training" inputMode="numeric" {...field('trainingCode')} />
              <TextField label="Service code for services" inputMode="numeric" {...field('servicesCode')} />
            </Pair>
          </>
        )}
        <h2>Paying</h2>
        <TextField
          label="UPI ID (optional)"
          hint="Each student’s page shows it, with a QR code. Try it with ₹1 before you send a link."
          autoCapitalize="none"
          {...asCode}
          {...field('upiId')}
        />
        <h2>Reminders</h2>
        {/* Made anew after a save, since the form is then reset to how it first was. */}
        <Checkbox
          key={saved}
          label="Remind students by mail"
          checked={sendsReminders}
          onChange={({ target }) => setSendsReminders(target.checked)}
        />
        <Aside>
          Three days before an instalment is due, and three days after. They stop at payment. At most 100 go
          in a day, and none for a due that is over a week old.
        </Aside>
        {sendsReminders && !canMail && (
          <Notice tone="error">None will go until you set up mail, under Notifications.</Notice>
        )}
        {saved === JSON.stringify([typed, sendsReminders]) && <Notice tone="success">Saved</Notice>}
      </>
    );
  }

  return (
    <Sheet>
      <ActionForm action="Save" onSubmit={save}>
        {fields}
      </ActionForm>
    </Sheet>
  );
}
