import { Actions, Button, Notice, TextField } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { call } from '../api/call';
import { useRead } from '../api/queries';
import { useAction } from '../api/use-action';
import { Aside } from '../ui/parts';
import { ActionForm } from '../ui/action-form';
import { Loaded } from '../ui/states';
import { DeviceList } from './device-list';
import { ownDeviceId, pushObstacle, turnPushOn } from './this-device';

export function OwnPushes({ accountId }: { accountId: number }): ReactNode {
  const devices = useRead('GET /api/devices');
  const { run, isBusy, error } = useAction();
  const [test, setTest] = useState<{ sent: boolean; problem: string | null }>();
  const obstacle = pushObstacle();

  async function sendTest(): Promise<void> {
    setTest(undefined);
    setTest(await call('POST /api/devices/{id}/test', { params: { id: ownDeviceId() } }));
  }
  return (
    <>
      <h2>Pushes</h2>
      <p>Hear of a new lead or a follow-up at once, even with the admin closed. A tap opens the lead.</p>
      {obstacle && <Notice tone="info">{obstacle}</Notice>}
      <Loaded query={devices}>
        {({ publicKey, items }) => (
          <>
            <DeviceList devices={items.filter((device) => device.accountId === accountId)} />
            {error && <Notice tone="error">{error.message}</Notice>}
            {test && (
              <Notice tone={test.sent ? 'success' : 'error'}>
                {test.problem ?? 'The test was sent. It should show in a few seconds.'}
              </Notice>
            )}
            <Actions>
              {items.some(({ id }) => id === ownDeviceId()) ? (
                <Button $look="outline" disabled={isBusy} onClick={() => run(sendTest)}>
                  Send a test push
                </Button>
              ) : (
                !obstacle && (
                  <Button disabled={isBusy} onClick={() => run(() => turnPushOn(publicKey))}>
                    Turn on for this device
                  </Button>
                )
              )}
            </Actions>
          </>
        )}
      </Loaded>
      {!obstacle && (
        <Aside>
          To keep the desk on your home screen, choose Install or Add to Home screen in the browser's menu.
        </Aside>
      )}
    </>
  );
}

export function OwnEmail({ isOwner }: { isOwner: boolean }): ReactNode {
  const own = useRead('GET /api/me/email');
  const [isSaved, setIsSaved] = useState(false);

  async function save({ email = '' }: Record<string, string>): Promise<void> {
    setIsSaved(false);
    await call('PUT /api/me/email', { body: { email: email.trim() || null } });
    await own.refetch();
    setIsSaved(true);
  }
  return (
    <>
      <h2>Your email</h2>
      {isSaved && <Notice tone="success">Your email is saved.</Notice>}
      <Loaded query={own}>
        {({ email }) => (
          <ActionForm action="Save email" onSubmit={save}>
            {(faults) => (
              <TextField
                label="Email"
                name="email"
                inputMode="email"
                autoComplete="email"
                defaultValue={email ?? ''}
                hint={`For word of your own leads, and their replies to your mails.${isOwner ? " Late leads and the site's own news come here too; without it they go to the team's addresses." : ''}`}
                error={faults.email}
              />
            )}
          </ActionForm>
        )}
      </Loaded>
    </>
  );
}
