import type { ChannelHealth, Delivery, DeliveryKind } from '@parkota/api-contract';
import { Actions, Button, formatDay, Notice } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { call } from '../../shared/api/call';
import { useAction } from '../../shared/api/use-action';
import { Confirm } from '../../shared/ui/confirm';
import { Moment } from '../../shared/ui/moment';
import { Table } from '../../shared/ui/table';

const Reason = styled.small`
  max-width: 60ch;
  overflow-wrap: anywhere;
`;

const KINDS: Partial<Record<DeliveryKind, string>> = {
  assigned: 'handover',
  late: 'late lead',
  reminder: 'follow-up',
  answer: 'answer',
  offer: 'offer',
  'plan-step': 'step of the plan',
  'plan-offer': 'offer in the plan',
  acknowledgement: 'acknowledgement',
  fees: 'fees',
  'fee-reminder': 'fee reminder',
  booking: 'message about a booking',
  'class-reminder': 'reminder of a class',
  'payment-claim': 'payment to confirm',
};

function progressOf({ state, attempts, problem }: Delivery): string {
  const tries = `${attempts} ${attempts === 1 ? 'try' : 'tries'}`;
  if (state === 'sent') return attempts > 1 ? `Sent, after ${tries}` : 'Sent';
  if (state === 'failed') return `Given up, after ${tries}`;
  return attempts > 0
    ? `Still trying, after ${tries}`
    : problem
      ? 'Waiting for the pause to end'
      : 'In the queue';
}

function DeliveryRow({ delivery, channelTitle }: { delivery: Delivery; channelTitle: string }): ReactNode {
  const { id, kind, to, state, name, day, problem, attemptedAt, createdAt } = delivery;
  const { run, isBusy, error } = useAction();
  const [isDismissing, setIsDismissing] = useState(false);
  const about = day ? `Follow-ups of ${formatDay(day)}` : (name ?? 'A summary');
  const sendAgain = (): void => run(() => call('POST /api/deliveries/{id}/send-again', { params: { id } }));
  return (
    <tr>
      <th scope="row">
        {about}
        <small>{[channelTitle + (to ? ` to ${to}` : ''), KINDS[kind]].filter(Boolean).join(': ')}</small>
      </th>
      <td>
        {progressOf(delivery)}
        <Reason>{problem}</Reason>
        {error && <Notice tone="error">{error.message}</Notice>}
      </td>
      <td data-label="Last try">
        <Moment at={attemptedAt ?? createdAt} />
      </td>
      <td>
        <Actions>
          <Button $look="outline" disabled={isBusy} onClick={sendAgain}>
            Send again
          </Button>
          {state !== 'sent' && (
            <Button $look="quiet" disabled={isBusy} onClick={() => setIsDismissing(true)}>
              Dismiss
            </Button>
          )}
        </Actions>
        {isDismissing && (
          <Confirm
            title="Dismiss this notification?"
            action="Dismiss"
            onConfirm={() => call('DELETE /api/deliveries/{id}', { params: { id } })}
            onClose={() => setIsDismissing(false)}
          >
            It has not been sent, and then never will be: <b>{about}</b>.
            {delivery.leadId && ' The lead stays on the desk.'}
          </Confirm>
        )}
      </td>
    </tr>
  );
}

interface DeliveryTableProps {
  title: string;
  deliveries: Delivery[];
  channels?: ChannelHealth[];
}

export function DeliveryTable({ title, deliveries, channels }: DeliveryTableProps): ReactNode {
  if (deliveries.length === 0) return null;
  const titles = new Map(channels?.map(({ channel, words }) => [channel, words.title]));
  return (
    <>
      <h2>{title}</h2>
      <Table aria-label={title}>
        <thead>
          <tr>
            <th>About</th>
            <th>State</th>
            <th>Last try</th>
            <th>Actions</th>
          </tr>
        </thead>
        <tbody>
          {deliveries.map((delivery) => (
            <DeliveryRow
              key={delivery.id}
              delivery={delivery}
              channelTitle={titles.get(delivery.channel) ?? delivery.channel}
            />
          ))}
        </tbody>
      </Table>
    </>
  );
}
