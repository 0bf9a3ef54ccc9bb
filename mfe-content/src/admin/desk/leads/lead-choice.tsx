import type { Lead } from '@parkota/api-contract';
import { Checkbox } from '@parkota/kit';
import type { ReactNode } from 'react';
import { Aside } from '../../shared/ui/parts';
import { counted } from '../../shared/ui/words';
import { contactOf } from './words';

interface LeadChoiceProps {
  lead: Lead;
  /** The radio group's. */
  name: string;
  label?: string;
  onChoose?: () => void;
}

/** A radio button for a lead, with enough to tell it from another of the same name. */
export function LeadChoice({ lead, name, label = lead.name, onChoose }: LeadChoiceProps): ReactNode {
  return (
    <Checkbox
      type="radio"
      name={name}
      value={lead.id}
      onChange={onChoose}
      label={
        <span>
          {label}
          <Aside as="small" style={{ display: 'block' }}>
            {contactOf(lead)} · {counted(lead.enquiryCount, 'enquiry', 'enquiries')} · {lead.status}
          </Aside>
        </span>
      }
    />
  );
}
