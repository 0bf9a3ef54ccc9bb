import type { CallOutcome, LeadPage } from '@parkota/api-contract';
import { Notice, Stack } from '@parkota/kit';
import type { ReactNode } from 'react';
import { call } from '../../../shared/api/call';
import { useAction } from '../../../shared/api/use-action';
import { Pills } from '../../../shared/ui/parts';
import { inWords } from '../../../shared/ui/words';

export const OUTCOMES: CallOutcome[] = [
  'no-answer',
  'call-back',
  'interested',
  'demo-booked',
  'not-interested',
];

interface CallOutcomesProps {
  lead: LeadPage;
  onPropose: (followUpAt: string) => void;
}

/** Asks after a tap on Call. It goes by the history, so it is still there if the phone dropped the tab meanwhile. */
export function CallOutcomes({ lead, onPropose }: CallOutcomesProps): ReactNode {
  const { run, error } = useAction();
  const last = lead.history.find(({ author }) => author !== null);
  if (last?.kind !== 'contact' || last.value !== 'call' || last.detail) return null;

  async function record(outcome: CallOutcome): Promise<void> {
    const { proposedFollowUpAt } = await call('POST /api/leads/{id}/outcome', {
      params: { id: lead.id },
      body: { outcome },
    });
    if (proposedFollowUpAt) onPropose(proposedFollowUpAt);
  }
  return (
    <Stack $gap={8} role="group" aria-label="How did the call go?">
      <strong>How did the call go?</strong>
      <Pills>
        {OUTCOMES.map((outcome) => (
          <button key={outcome} type="button" onClick={() => run(() => record(outcome))}>
            {inWords(outcome)}
          </button>
        ))}
      </Pills>
      {error && <Notice tone="error">{error.message}</Notice>}
    </Stack>
  );
}
