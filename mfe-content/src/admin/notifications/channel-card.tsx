import type { ChannelHealth } from '@parkota/api-contract';
import { Actions, Button, Card, Notice, Tag } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { call } from '../api/call';
import { useAction } from '../api/use-action';
import { Moment } from '../ui/moment';
import { CHANNELS, describeBacklog } from './channels';

const Sheet = styled(Card)`
  align-items: stretch;
  overflow-wrap: anywhere;
  [data-state='Working'] {
    background: var(--mint);
    color: var(--teal);
  }
  [data-state='Failing'] {
    background: #fdebe8;
    color: #a1231a;
  }
  > :last-child {
    margin-top: auto;
  }
`;

function stateOf({ destination, failing, lastSentAt }: ChannelHealth): string {
  if (failing > 0) return 'Failing';
  if (!destination) return 'Off';
  return lastSentAt ? 'Working' : 'On';
}

export function ChannelCard({ health }: { health: ChannelHealth }): ReactNode {
  const { channel, destination, failing, problem, lastSentAt } = health;
  const { name, purpose, settings } = CHANNELS[channel];
  const { run, isBusy, error } = useAction();
  const [news, setNews] = useState<{ tone: 'info' | 'success' | 'error'; text: string }>();

  async function sendTest(): Promise<void> {
    setNews({ tone: 'info', text: 'Sending a test...' });
    const outcome = await call('POST /api/notifications/{channel}/test', { params: { channel } });
    setNews({
      tone: outcome.problem ? 'error' : 'success',
      text: `The test ${outcome.sent ? 'was sent' : 'failed'}. ${outcome.problem ?? ''}`,
    });
  }

  async function sendAll(): Promise<void> {
    await call('POST /api/notifications/{channel}/send-again', { params: { channel } });
    setNews({
      tone: 'info',
      text: 'They were put back in the queue. Each leaves the list below as it is sent.',
    });
  }

  return (
    <Sheet as="section" aria-label={name}>
      <Actions>
        <h2>{name}</h2>
        <Tag data-state={stateOf(health)}>{stateOf(health)}</Tag>
      </Actions>
      <p>{purpose}</p>
      {destination && (
        <div>
          Goes to <b>{destination}</b>
          <br />
          {lastSentAt ? (
            <>
              Last sent on <Moment at={lastSentAt} />
            </>
          ) : (
            'No enquiry has been sent yet'
          )}
        </div>
      )}
      {problem && (
        <Notice tone="error">
          {failing > 0 && describeBacklog(health)} {problem}
        </Notice>
      )}
      {error ? (
        <Notice tone="error">{error.message}</Notice>
      ) : (
        news && <Notice tone={news.tone}>{news.text}</Notice>
      )}
      {destination ? (
        <Actions>
          {failing > 0 && (
            <Button disabled={isBusy} onClick={() => run(sendAll)}>
              Send all again
            </Button>
          )}
          <Button $look="outline" disabled={isBusy} onClick={() => run(sendTest)}>
            Send a test
          </Button>
        </Actions>
      ) : (
        <div>To turn it on, ask whoever runs the server to set {settings} and restart it.</div>
      )}
    </Sheet>
  );
}
