import type { Lead } from '@parkota/api-contract';
import { Notice, useSite } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { call } from '../../shared/api/call';
import { useAction } from '../../shared/api/use-action';
import { TextButton } from '../../shared/ui/parts';
import { useNow } from '../leads/when';
import { describeStep } from './words';

const Line = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 0 12px;
  padding: 4px 12px;
  border-radius: var(--radius-control);
  background: var(--sand);
  font-size: 14px;
  line-height: 1.35;
  p {
    flex: 1;
  }
  b {
    display: block;
  }
`;

/** Where a lead stands in the follow-up plan, or that they have no next step. */
export function PlanLine({ lead: { id, plan, isQuiet } }: { lead: Lead }): ReactNode {
  const { run, isBusy, error } = useAction();
  const [{ timeZone }, now] = [useSite(), useNow()];
  if (!plan && !isQuiet) return null;
  const toggle = (): Promise<unknown> =>
    plan
      ? call('DELETE /api/leads/{id}/plan', { params: { id } })
      : call('POST /api/leads/plan', { body: { ids: [id] } });
  return (
    <>
      <Line>
        <p>
          <b>{plan ? describeStep(plan, timeZone, now) : 'Gone quiet'}</b>{' '}
          {plan ? `Step ${plan.step} of ${plan.steps}` : 'There is no next step.'}
        </p>
        <TextButton disabled={isBusy} onClick={() => run(toggle)}>
          {plan ? 'Stop the plan' : 'Start the plan'}
        </TextButton>
      </Line>
      {error && <Notice tone="error">{error.message}</Notice>}
    </>
  );
}
