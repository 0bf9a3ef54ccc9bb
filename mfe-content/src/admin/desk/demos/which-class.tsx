import type { DemoClass } from '@parkota/api-contract';
import { Button } from '@parkota/kit';
import type { ReactNode } from 'react';
import { call } from '../../shared/api/call';
import { ClassChoice } from './class-choice';

interface WhichClassProps {
  leadId: number;
  classes: DemoClass[];
  /** They agreed on a time of their own, which needs a follow-up. */
  onNone: () => void;
  onClose: () => void;
}

/** Asks after "Demo booked", of a lead that has no booking yet. */
export function WhichClass({ leadId, classes, onNone, onClose }: WhichClassProps): ReactNode {
  return (
    <ClassChoice
      title="Which class?"
      classes={classes}
      onChoose={(eventId) => call('POST /api/bookings', { body: { leadId, eventId } })}
      onClose={onClose}
    >
      <Button $look="quiet" onClick={onNone}>
        None of these
      </Button>
    </ClassChoice>
  );
}
