import type { ReactNode } from 'react';
import styled from 'styled-components';
import { useRead } from '../../shared/api/queries';
import { defineAdminPage } from '../../shared/frame/define-admin';
import { Screen } from '../../shared/ui/screen';
import { Empty, Loaded } from '../../shared/ui/states';
import { ChannelCard } from './channel-card';
import { DeliveryTable } from './delivery-table';
import { NoticeTable } from '../../shared/notices/notices';

const REFRESH_MS = 3000;

const Channels = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
  gap: 20px;
`;

function Notifications(): ReactNode {
  const channels = useRead('GET /api/notifications', { everyMs: REFRESH_MS });
  const deliveries = useRead('GET /api/deliveries', { everyMs: REFRESH_MS });

  return (
    <Screen
      title="Notifications"
      lede="Every enquiry is stored first, so none is lost when a notification fails. A mail or a webhook call that fails is tried again for three days, and a push for an hour. Paused mail waits as long as it takes."
    >
      <Loaded query={channels}>
        {(all) => (
          <Channels>
            {all.map((health) => (
              <ChannelCard key={health.channel} health={health} />
            ))}
          </Channels>
        )}
      </Loaded>
      <NoticeTable />
      <Loaded query={deliveries}>
        {({ unsent, sent }) => (
          <>
            <DeliveryTable title="Not yet sent" deliveries={unsent} channels={channels.data} />
            <DeliveryTable title="Sent lately" deliveries={sent} channels={channels.data} />
            {unsent.length + sent.length === 0 && (
              <Empty>Notifications will be listed here as they are sent.</Empty>
            )}
          </>
        )}
      </Loaded>
    </Screen>
  );
}

export const page = defineAdminPage({ title: 'Notifications', roles: [], Component: Notifications });
