import type { Device } from '@parkota/api-contract';
import { Notice } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { call } from '../api/call';
import { useAction } from '../api/use-action';
import { ALARM, Aside, TextButton } from '../ui/parts';
import { Moment } from '../ui/moment';
import { ownDeviceId, unsubscribe } from './this-device';

const Rows = styled.ul`
  margin: 0;
  padding: 0;
  list-style: none;
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 12px;
    padding-block: 6px;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
`;

export function DeviceList({
  devices,
  namesPeople,
}: {
  devices: Device[];
  namesPeople?: boolean;
}): ReactNode {
  const { run, error } = useAction();
  if (devices.length === 0) return null;

  async function remove(id: number): Promise<void> {
    await call('DELETE /api/devices/{id}', { params: { id } });
    if (id === ownDeviceId()) await unsubscribe();
  }
  return (
    <>
      <Rows aria-label="Devices">
        {devices.map(({ id, username, name, lastSentAt, problem }) => (
          <li key={id}>
            <div>
              {namesPeople && <b>{username}: </b>}
              {name}
              {id === ownDeviceId() && ' (this device)'}
              <Aside style={problem ? { color: ALARM } : undefined}>
                {problem ??
                  (lastSentAt ? (
                    <>
                      Last push on <Moment at={lastSentAt} />
                    </>
                  ) : (
                    'No push yet'
                  ))}
              </Aside>
            </div>
            <TextButton aria-label={`Turn off ${name} for ${username}`} onClick={() => run(() => remove(id))}>
              Turn off
            </TextButton>
          </li>
        ))}
      </Rows>
      {error && <Notice tone="error">{error.message}</Notice>}
    </>
  );
}
