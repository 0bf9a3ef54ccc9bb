import { Button, Icon, Notice } from '@parkota/kit';
import { Plus } from 'lucide';
import { useState, type ReactNode } from 'react';
import { useRead } from '../../shared/api/queries';
import { defineAdminPage } from '../../shared/frame/define-admin';
import { POLL_MS } from '../leads/parts';
import { Screen } from '../../shared/ui/screen';
import { Empty, Loaded } from '../../shared/ui/states';
import { SourceCard } from './source-card';
import { SourceDialog } from './source-dialog';

function Sources(): ReactNode {
  const query = useRead('GET /api/sources', { everyMs: POLL_MS });
  const [isAdding, setIsAdding] = useState(false);
  return (
    <Screen
      title="Lead sources"
      lede="Leads from ads and directories come straight to the desk, with their campaign and their answers."
      actions={
        <Button onClick={() => setIsAdding(true)}>
          <Icon icon={Plus} />
          Add a source
        </Button>
      }
    >
      {query.data?.items[0]?.url.startsWith('http:') && (
        <Notice tone="info">
          This site has no public https address yet, so Meta, Google and the directories cannot reach it. Ask
          whoever runs the server to give it one, and then paste the addresses.
        </Notice>
      )}
      <Loaded query={query}>
        {({ items }) =>
          items.length > 0 ? (
            [...items].reverse().map((source) => <SourceCard key={source.id} source={source} />)
          ) : (
            <Empty>
              No source yet. Add Meta lead ads, a WhatsApp number, a Google Ads lead form, IndiaMART, Justdial
              or any program that can post.
            </Empty>
          )
        }
      </Loaded>
      {isAdding && <SourceDialog onClose={() => setIsAdding(false)} />}
    </Screen>
  );
}

export const page = defineAdminPage({ title: 'Lead sources', roles: [], Component: Sources });
