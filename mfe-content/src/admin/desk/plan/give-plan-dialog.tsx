import { TextField } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { call } from '../../shared/api/call';
import { useRead } from '../../shared/api/queries';
import { FormDialog } from '../../shared/ui/form-dialog';
import { Aside } from '../../shared/ui/parts';
import { counted } from '../../shared/ui/words';
import { ACTIONS } from './words';

interface GivePlanProps {
  ids: number[];
  onGiven: () => void;
  onClose: () => void;
}

export function GivePlanDialog({ ids, onGiven, onClose }: GivePlanProps): ReactNode {
  const plan = useRead('GET /api/plan').data;
  const [typed, setTyped] = useState('20');
  const perDay = Number(typed);
  const days = Math.ceil(ids.length / perDay);
  const automatic = [plan?.sendsMail && 'email', plan?.sendsWhatsapp && 'whatsapp'];
  return (
    <FormDialog
      title={`Give ${counted(ids.length, 'lead')} the plan`}
      action="Start the plan"
      onSubmit={() => call('POST /api/leads/plan', { body: { ids, perDay } }).then(onGiven)}
      onClose={onClose}
    >
      {(faults) => (
        <>
          <TextField
            label="How many a day"
            inputMode="numeric"
            hint={
              perDay >= 1 &&
              `They come to Today over ${counted(days, 'working day')}, the latest enquiry first.`
            }
            value={typed}
            error={faults.perDay}
            onChange={({ target }) => setTyped(target.value)}
          />
          {plan && plan.steps.length > 0 && (
            <Aside>
              The steps:{' '}
              {plan.steps
                .map(
                  ({ action }) => ACTIONS[action] + (automatic.includes(action) ? ' (sent by itself)' : ''),
                )
                .join(', ')}
              .
            </Aside>
          )}
        </>
      )}
    </FormDialog>
  );
}
