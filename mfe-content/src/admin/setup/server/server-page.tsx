import type { ReactNode } from 'react';
import { useRead } from '../../shared/api/queries';
import { defineAdminPage } from '../../shared/frame/define-admin';
import { Screen } from '../../shared/ui/screen';
import { Empty, Loaded } from '../../shared/ui/states';
import { BackupTable } from './backup-table';
import { FindingList } from './finding-list';

function Server(): ReactNode {
  const query = useRead('GET /api/server');
  return (
    <Screen
      title="Server"
      lede="Whether the site is backed up and soundly set up. Nothing is changed here: pass what needs mending on to whoever runs the server."
    >
      <Loaded query={query}>
        {({ findings, backups }) => (
          <>
            <FindingList findings={findings} />
            <h2>Backups</h2>
            {backups.length > 0 ? <BackupTable backups={backups} /> : <Empty>None has been made yet.</Empty>}
          </>
        )}
      </Loaded>
    </Screen>
  );
}

export const page = defineAdminPage({ title: 'Server', roles: [], Component: Server });
