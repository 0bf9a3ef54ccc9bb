import type { LeadPage } from '@parkota/api-contract';
import { TextField } from '@parkota/kit';
import { useRef, useState, type ReactNode } from 'react';
import { asApiError, call } from '../../../shared/api/call';
import { FormDialog } from '../../../shared/ui/form-dialog';
import { formatNumber } from '../../../shared/ui/words';
import { requireRupees, RupeesField } from '../admissions/fields/rupees-field';

/** Only what was edited is sent, so a colleague's change to the other field stays. */
export function DealDialog({ lead, onClose }: { lead: LeadPage; onClose: () => void }): ReactNode {
  const [opened] = useState(lead);
  const [value, setValue] = useState(lead.expectedValue === null ? '' : formatNumber(lead.expectedValue));
  const wasWarned = useRef(false);

  async function save(fields: Record<string, string>): Promise<void> {
    const company = fields.company?.trim() || null;
    const expectedValue = value.trim() ? requireRupees(value, 'expectedValue') : null;
    const body = {
      ...(company !== opened.company && { company }),
      ...(expectedValue !== opened.expectedValue && { expectedValue }),
      ...(!wasWarned.current && {
        basedOn: { company: opened.company, expectedValue: opened.expectedValue },
      }),
    };
    await call('PATCH /api/leads/{id}/deal', { params: { id: lead.id }, body }).catch((cause: unknown) => {
      wasWarned.current ||= asApiError(cause).status === 409;
      throw cause;
    });
  }

  return (
    <FormDialog title="Company and value" action="Save" onSubmit={save} onClose={onClose}>
      {(faults) => (
        <>
          <TextField
            label="Company"
            name="company"
            hint="Leads of one company show each other."
            defaultValue={opened.company ?? ''}
            error={faults.company}
            autoComplete="off"
          />
          <RupeesField
            label="Expected value"
            hint="What this lead is likely to bring. It counts as open value until it is won or lost."
            value={value}
            onChange={setValue}
            error={faults.expectedValue}
          />
        </>
      )}
    </FormDialog>
  );
}
