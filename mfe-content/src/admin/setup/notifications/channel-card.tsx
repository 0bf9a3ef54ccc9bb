import type { ChannelHealth, SendOutcome } from '@parkota/api-contract';
import { Actions, Button, Notice } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { call } from '../../shared/api/call';
import { useRead } from '../../shared/api/queries';
import { useAction } from '../../shared/api/use-action';
import { Aside } from '../../shared/ui/parts';
import { Confirm } from '../../shared/ui/confirm';
import { Moment } from '../../shared/ui/moment';
import { ChannelSheet } from './channel-sheet';
import { describeBacklog } from '../../shared/notices/channels';
import { MailDialog } from './mail-dialog';
import { MailPace } from './mail-pace';
import { ProviderNeeds } from './provider-needs';
import { PushDevices } from './push-devices';

const PAUSED =
  'Mail is paused, and none is lost. Choose Resume once this is mended. It also tries by itself, at least once an hour.';

export function ChannelCard({ health }: { health: ChannelHealth }): ReactNode {
  const { channel, state, destination, warning, failing, problem, lastSentAt } = health;
  const { title, purpose, whenOff } = health.words;
  const { run, isBusy, error } = useAction();
  const mail = useRead('GET /api/mail', { enabled: channel === 'mail', everyMs: 10_000 }).data;
  const ownMail = channel === 'mail' && mail?.setBy !== 'server' ? mail : undefined;
  const [news, setNews] = useState<string | SendOutcome>();
  const [dialog, setDialog] = useState<'set-up' | 'turn-off'>();
  const close = (): void => setDialog(undefined);

  async function sendTest(): Promise<void> {
    setNews('Sending a test...');
    setNews(await call('POST /api/notifications/{channel}/test', { params: { channel } }));
  }

  async function sendAll(): Promise<void> {
    await call('POST /api/notifications/{channel}/send-again', { params: { channel } });
    setNews('They were put back in the queue. Each leaves the list below as it is sent.');
  }

  async function resume(): Promise<void> {
    setNews(undefined);
    await call('POST /api/mail/resume');
  }

  const isMailPaused = channel === 'mail' && state === 'paused';
  const test = typeof news === 'object' && destination ? news : undefined;
  // The card and the test often fail for one reason, which is then said once.
  const trouble = [
    test?.sent === false && 'The test failed.',
    failing > 0 && describeBacklog(health),
    test?.sent === false ? test.problem : problem,
    isMailPaused && PAUSED,
  ].filter(Boolean);
  return (
    <ChannelSheet name={title} state={test?.sent === false && state !== 'paused' ? 'failing' : state}>
      <p>{purpose}</p>
      {destination ? (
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
      ) : (
        <div>{whenOff}</div>
      )}
      {channel === 'mail' && mail?.setBy === 'server' && <Aside>Set on the server, by SMTP_URL.</Aside>}
      {channel === 'mail' && mail?.setBy && (
        <div>
          <MailPace mail={mail} />
          <ProviderNeeds host={mail.host} />
        </div>
      )}
      {channel === 'push' && <PushDevices />}
      {warning && <Notice tone="info">{warning}</Notice>}
      {trouble.length > 0 && <Notice tone="error">{trouble.join(' ')}</Notice>}
      {error ? (
        <Notice tone="error">{error.message}</Notice>
      ) : (
        typeof news === 'string' && <Notice tone="info">{news}</Notice>
      )}
      {test?.sent && (
        <Notice tone={test.problem ? 'error' : 'success'}>The test was sent. {test.problem}</Notice>
      )}
      <Actions>
        {isMailPaused && (
          <Button disabled={isBusy} onClick={() => run(resume)}>
            Resume
          </Button>
        )}
        {destination && failing > 0 && !isMailPaused && (
          <Button disabled={isBusy} onClick={() => run(sendAll)}>
            Send all again
          </Button>
        )}
        {destination && (
          <Button $look="outline" disabled={isBusy} onClick={() => run(sendTest)}>
            Send a test
          </Button>
        )}
        {ownMail && (
          <Button $look={destination ? 'outline' : 'solid'} onClick={() => setDialog('set-up')}>
            {destination ? 'Change' : 'Set up mail'}
          </Button>
        )}
        {ownMail?.setBy && (
          <Button $look="quiet" onClick={() => setDialog('turn-off')}>
            Turn off
          </Button>
        )}
        {dialog === 'set-up' && ownMail && (
          <MailDialog stored={ownMail} onSaved={() => run(sendTest)} onClose={close} />
        )}
        {dialog === 'turn-off' && (
          <Confirm
            title="Turn mail off?"
            action="Turn off"
            onConfirm={() => call('DELETE /api/mail')}
            onClose={close}
          >
            The settings and the password are forgotten. Nobody then gets a mail when a lead arrives.
          </Confirm>
        )}
      </Actions>
    </ChannelSheet>
  );
}
