import type { CallOutcome, LeadPage } from '@parkota/api-contract';
import { Notice, Stack } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { call } from '../../../shared/api/call';
import { useAction } from '../../../shared/api/use-action';
import { Pills } from '../../../shared/ui/parts';
import { inWords } from '../../../shared/ui/words';
import { useOpenClasses } from '../../demos/class-choice';
import { WhichClass } from '../../demos/which-class';

export const OUTCOMES: CallOutcome[] = [
  'no-answer',
  'call-back',
  'interested',
  'demo-booked',
  'not-interested',
];

/** A further contact's Call is far below the question. */
const bringIntoView = (question: HTMLElement | null): void =>
  question?.scrollIntoView({ block: 'nearest', behavior: 'instant' });

interface CallOutcomesProps {
  lead: LeadPage;
  onPropose: (followUpAt: string) => void;
}

/** Asks after a tap on Call. It goes by the history, so it is still there if the phone dropped the tab meanwhile. */
export function CallOutcomes({ lead, onPropose }: CallOutcomesProps): ReactNode {
  const { run, error } = useAction();
  const classes = useOpenClasses();
  const [ownTime, setOwnTime] = useState<string>();
  if (ownTime) {
    const close = (): void => setOwnTime(undefined);
    const proposeOwn = (): void => {
      close();
      onPropose(ownTime);
    };
    return <WhichClass leadId={lead.id} classes={classes} onNone={proposeOwn} onClose={close} />;
  }
  // A contact or a tag is often added during the call, before its outcome.
  const last = lead.history.find(({ author, kind }) => author !== null && kind !== 'deal');
  if (last?.kind !== 'contact' || last.value !== 'call' || last.detail) return null;

  async function record(outcome: CallOutcome): Promise<void> {
    const { proposedFollowUpAt, classAt } = await call('POST /api/leads/{id}/outcome', {
      params: { id: lead.id },
      body: { outcome },
    });
    // A class that is booked is the next step already.
    if (!proposedFollowUpAt || proposedFollowUpAt === classAt) return;
    if (outcome === 'demo-booked' && classes.length > 0) setOwnTime(proposedFollowUpAt);
    else onPropose(proposedFollowUpAt);
  }
  return (
    <Stack key={last.id} ref={bringIntoView} $gap={8} role="group" aria-label="How did the call go?">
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
