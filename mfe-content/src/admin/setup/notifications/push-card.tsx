import { Actions, ButtonLink } from '@parkota/kit';
import type { ReactNode } from 'react';
import { useRead } from '../../shared/api/queries';
import { DeviceList } from '../../shared/push/device-list';
import { Loaded } from '../../shared/ui/states';
import { ChannelSheet } from './channel-sheet';

export function PushCard(): ReactNode {
  return (
    <Loaded query={useRead('GET /api/devices')}>
      {({ items }) => {
        const hasWorked = items.some(({ lastSentAt }) => lastSentAt) ? 'working' : 'untried';
        const state = items.some(({ problem }) => problem) ? 'failing' : hasWorked;
        return (
          <ChannelSheet name="Push" state={items.length > 0 ? state : 'off'}>
            <p>
              Each new lead, on the phone of whoever it is for. Everyone turns it on for themselves, under
              Account.
            </p>
            <DeviceList devices={items} namesPeople />
            <Actions>
              <ButtonLink $look="outline" href="/admin/account">
                Your own devices
              </ButtonLink>
            </Actions>
          </ChannelSheet>
        );
      }}
    </Loaded>
  );
}
