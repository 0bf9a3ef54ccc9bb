import { Notice } from '@parkota/kit';
import { useEffect, useState, type ReactNode } from 'react';
import { call } from '../api/call';
import { useRead } from '../api/queries';
import { useAction } from '../api/use-action';
import { TextButton } from '../ui/parts';
import { ownDeviceId, renewPush, turnPushOn } from './this-device';

/** Renews this device's pushes as the desk opens, and says so when that cannot be done, here or on another of theirs. */
export function StoppedPushes({ accountId }: { accountId: number }): ReactNode {
  const { data, refetch } = useRead('GET /api/devices');
  const { run, isBusy, error } = useAction();
  const [stoppedId, setStoppedId] = useState<number>();
  const id = ownDeviceId();
  const isExpired = data?.expired.some((device) => device.id === id);
  const publicKey = isExpired || data?.items.some((device) => device.id === id) ? data?.publicKey : undefined;

  useEffect(() => {
    if (!publicKey) return;
    renewPush(publicKey).then(
      (isOn) => {
        setStoppedId(isOn ? undefined : id);
        if (isOn && isExpired) void refetch();
      },
      // With no connection nothing is known, and the next opening tries again.
      () => {},
    );
  }, [id, publicKey, isExpired, refetch]);

  const forget = (device: number) => () =>
    run(() => call('DELETE /api/devices/{id}', { params: { id: device } }));
  const others = data?.expired.filter((device) => device.accountId === accountId && device.id !== id) ?? [];
  return (
    <>
      {publicKey && stoppedId === id && (
        <Notice tone="error">
          Pushes have stopped on this device, so it will not tell you of new leads. {error?.message}{' '}
          <TextButton disabled={isBusy} onClick={() => run(() => turnPushOn(publicKey))}>
            Turn on again
          </TextButton>{' '}
          <TextButton disabled={isBusy} onClick={forget(id)}>
            Leave them off
          </TextButton>
        </Notice>
      )}
      {others.map((device) => (
        <Notice key={device.id} tone="info">
          Pushes have stopped on your {device.name}. Open the desk there, and they start again.{' '}
          <TextButton disabled={isBusy} onClick={forget(device.id)}>
            Forget that device
          </TextButton>
        </Notice>
      ))}
    </>
  );
}
