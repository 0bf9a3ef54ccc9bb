import type { FollowUpPlan, MessageTemplate } from '@parkota/api-contract';
import { Actions, Button, Card, Checkbox, Icon, Notice, Stack } from '@parkota/kit';
import { Plus } from 'lucide';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import styled from 'styled-components';
import { call } from '../../shared/api/call';
import { useRead } from '../../shared/api/queries';
import { useAction } from '../../shared/api/use-action';
import { defineAdminPage } from '../../shared/frame/define-admin';
import { Aside, TextButton } from '../../shared/ui/parts';
import { Screen } from '../../shared/ui/screen';
import { Loaded } from '../../shared/ui/states';
import { useIsConnected } from '../messages/whatsapp/use-is-connected';
import { StepFields, type StepDraft } from './step-fields';

const MOST_STEPS = 10;

const Sheet = styled(Card)`
  align-items: stretch;
  max-width: 820px;
`;

/** Those that need nothing typed in, each once whatever its languages. Undefined while no number is connected. */
function useApprovedNames(): string[] | undefined {
  const templates = useRead('GET /api/whatsapp/templates', { enabled: useIsConnected() }).data?.items;
  const usable = templates?.filter(({ blanks }) => blanks.every(({ value }) => value));
  return usable && [...new Set(usable.map(({ name }) => name))];
}

interface PlanFormProps {
  plan: FollowUpPlan;
  templates: MessageTemplate[];
  canMail: boolean;
}

function PlanForm({ plan, templates, canMail }: PlanFormProps): ReactNode {
  const approved = useApprovedNames();
  const { run, isBusy, error } = useAction();
  const [steps, setSteps] = useState<StepDraft[]>(
    plan.steps.map((step) => ({ ...step, days: String(step.days) })),
  );
  const [sendsMail, setSendsMail] = useState(plan.sendsMail);
  const [sendsWhatsapp, setSendsWhatsapp] = useState(plan.sendsWhatsapp);
  const [saved, setSaved] = useState<string>();
  const body = {
    steps: steps.map((step) => ({ ...step, days: Number(step.days) })),
    sendsMail,
    sendsWhatsapp,
  };

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    run(() => call('PUT /api/plan', { body }).then(() => setSaved(JSON.stringify(body))));
  }

  return (
    <Stack as="form" $gap={20} onSubmit={submit}>
      <Sheet as="section" aria-label="Steps">
        <h2>Steps</h2>
        <Aside>
          Each step is a contact too, so the next one counts from it. After the last, the lead is in Gone
          quiet. Leads who are on the plan keep the day of their next step.
        </Aside>
        {steps.map((step, place) => (
          <StepFields
            key={place}
            {...{ step, place, templates, approved }}
            faults={error?.fields ?? {}}
            onChange={(changed) => setSteps(steps.map((one) => (one === step ? changed : one)))}
            onRemove={() => setSteps(steps.filter((one) => one !== step))}
          />
        ))}
        {steps.length === 0 && (
          <p>With no steps, a lead has a next step only when someone sets a follow-up.</p>
        )}
        {steps.length < MOST_STEPS && (
          <TextButton onClick={() => setSteps([...steps, { days: '7', action: 'call' }])}>
            <Icon icon={Plus} size={18} />
            Add a step
          </TextButton>
        )}
      </Sheet>
      <Sheet as="section" aria-label="Sending by itself">
        <h2>Sending by itself</h2>
        <Aside>
          Messages go only in <a href="/admin/sharing">desk hours</a>, and never to someone who has said stop.
          A step that cannot go waits in Today. A reply by mail comes to your own inbox, and stops the plan
          only once you add it to the lead.
        </Aside>
        <div>
          <Checkbox
            label="Send mail by itself"
            checked={sendsMail}
            onChange={({ target }) => setSendsMail(target.checked)}
          />
          {sendsMail && !canMail && (
            <Aside>
              Nothing goes until <a href="/admin/notifications">mail is set up</a>.
            </Aside>
          )}
          {(approved || plan.sendsWhatsapp) && (
            <Checkbox
              label="Send approved WhatsApp templates by itself"
              checked={sendsWhatsapp}
              onChange={({ target }) => setSendsWhatsapp(target.checked)}
            />
          )}
        </div>
      </Sheet>
      {error && <Notice tone="error">{error.message}</Notice>}
      <Actions>
        <Button type="submit" disabled={isBusy}>
          Save the plan
        </Button>
        <Aside role="status">{saved === JSON.stringify(body) && 'Saved'}</Aside>
      </Actions>
    </Stack>
  );
}

function Plan(): ReactNode {
  const query = useRead('GET /api/plan');
  const templates = useRead('GET /api/templates');
  return (
    <Screen
      title="Follow-up plan"
      lede="After you call or write to a lead, these steps bring them back to Today. A reply, a follow-up set by hand, a booking, Won, Lost or do-not-contact stops the plan."
    >
      <Loaded query={query}>
        {(plan) => (
          <Loaded query={templates}>
            {({ items, canMail }) => <PlanForm plan={plan} templates={items} canMail={canMail} />}
          </Loaded>
        )}
      </Loaded>
    </Screen>
  );
}

export const page = defineAdminPage({ title: 'Follow-up plan', roles: [], Component: Plan });
