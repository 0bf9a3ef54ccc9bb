import { WRITERS } from '@parkota/api-contract/rules/publishing';
import { Button, Notice, Stack } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { useRead } from '../../shared/api/queries';
import { defineAdminPage } from '../../shared/frame/define-admin';
import { Screen } from '../../shared/ui/screen';
import { Loaded } from '../../shared/ui/states';
import { MissingAddresses } from './missing-addresses';
import { PasteDialog } from './paste-dialog';
import { RedirectDialog, type RedirectSubject } from './redirect-dialog';
import { RedirectTable } from './redirect-table';

function Redirects(): ReactNode {
  const query = useRead('GET /api/redirects');
  const [subject, setSubject] = useState<RedirectSubject>();
  const [isPasting, setPasting] = useState(false);
  const [news, setNews] = useState<string>();
  const actions = (
    <>
      <Button $look="outline" onClick={() => setPasting(true)}>
        Paste a list
      </Button>
      <Button onClick={() => setSubject({ from: '' })}>Add a redirect</Button>
    </>
  );
  return (
    <Screen
      title="Redirects"
      lede="A redirect sends visitors and search engines from an old address to a new one, so that old links and advertisements keep working."
      actions={actions}
    >
      {news && <Notice tone="success">{news}</Notice>}
      <MissingAddresses onRedirect={setSubject} />
      <Stack as="section" aria-label="Your redirects">
        <h2>Your redirects</h2>
        <Loaded query={query}>
          {({ items }) => (
            <RedirectTable
              redirects={items}
              onChange={(stored) => setSubject({ from: stored.from, stored })}
            />
          )}
        </Loaded>
      </Stack>
      {subject && <RedirectDialog {...subject} onClose={() => setSubject(undefined)} />}
      {isPasting && <PasteDialog onDone={setNews} onClose={() => setPasting(false)} />}
    </Screen>
  );
}

export const page = defineAdminPage({ title: 'Redirects', roles: WRITERS, Component: Redirects });
