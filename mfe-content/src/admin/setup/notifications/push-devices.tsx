import type { ReactNode } from 'react';
import { useRead } from '../../shared/api/queries';
import { DeviceList } from '../../shared/push/device-list';
import { Loaded } from '../../shared/ui/states';

export function PushDevices(): ReactNode {
  return (
    <>
      <Loaded query={useRead('GET /api/devices')}>
        {({ items }) => <DeviceList devices={items} namesPeople />}
      </Loaded>
      <a href="/admin/account">Your own devices</a>
    </>
  );
}
