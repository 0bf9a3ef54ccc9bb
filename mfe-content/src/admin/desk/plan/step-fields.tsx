import type { MessageTemplate, PlanAction, PlanStep } from '@parkota/api-contract';
import { Icon, IconButton, SelectField, TextField } from '@parkota/kit';
import { Trash2 } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Aside, Pair } from '../../shared/ui/parts';
import { ACTIONS } from './words';

const ACTION_NAMES: PlanAction[] = ['call', 'whatsapp', 'email'];

/** The days are as they were typed. */
export type StepDraft = Omit<PlanStep, 'days'> & { days: string };

const Step = styled.div`
  display: grid;
  gap: 12px;
  padding-bottom: 16px;
  border-bottom: 1px solid var(--line);
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-block: -8px;
  }
`;

interface StepFieldsProps {
  step: StepDraft;
  place: number;
  templates: MessageTemplate[];
  /** The names of Meta's. Left out while no number is connected. */
  approved?: string[];
  faults: Record<string, string>;
  onChange: (step: StepDraft) => void;
  onRemove: () => void;
}

export function StepFields({
  step,
  place,
  templates,
  approved,
  faults,
  onChange,
  onRemove,
}: StepFieldsProps): ReactNode {
  const title = `Step ${place + 1}`;
  const { action, templateId, approvedTemplate } = step;
  const isLost = approvedTemplate && !approved?.includes(approvedTemplate);
  return (
    <Step role="group" aria-label={title}>
      <header>
        <h3>{title}</h3>
        <IconButton aria-label={`Remove step ${place + 1}`} onClick={onRemove}>
          <Icon icon={Trash2} />
        </IconButton>
      </header>
      <Pair>
        <TextField
          label="Days after the last contact"
          inputMode="numeric"
          value={step.days}
          error={faults[`steps.${place}.days`]}
          onChange={({ target }) => onChange({ ...step, days: target.value })}
        />
        <SelectField
          label="What to do"
          value={action}
          onChange={({ target }) =>
            onChange({
              ...step,
              action: ACTION_NAMES.find((name) => name === target.value) ?? 'call',
              templateId: templateId ?? templates[0]?.id,
            })
          }
        >
          {ACTION_NAMES.map((name) => (
            <option key={name} value={name}>
              {ACTIONS[name]}
            </option>
          ))}
        </SelectField>
        {action !== 'call' && (
          <SelectField
            label="Template"
            value={templateId ?? ''}
            error={faults[`steps.${place}.templateId`]}
            onChange={({ target }) => onChange({ ...step, templateId: Number(target.value) })}
          >
            {templates.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </SelectField>
        )}
      </Pair>
      {action !== 'call' && templates.find(({ id }) => id === templateId)?.isOffer && (
        <Aside>This template is an offer, so it goes only to those who agreed to offers.</Aside>
      )}
      {action === 'whatsapp' && approved && (
        <SelectField
          label="From your connected number"
          hint="It can send only a template that Meta has approved, and Meta charges for each."
          value={approvedTemplate ?? ''}
          onChange={({ target }) => onChange({ ...step, approvedTemplate: target.value || undefined })}
        >
          <option value="">No, staff send it from their own WhatsApp</option>
          {isLost && <option value={approvedTemplate}>{approvedTemplate} (no longer approved)</option>}
          {approved.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </SelectField>
      )}
    </Step>
  );
}
