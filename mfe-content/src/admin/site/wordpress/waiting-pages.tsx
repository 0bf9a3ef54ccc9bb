import type { WaitingPage } from '@parkota/api-contract';
import { Actions, Button, Notice, Stack } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { useRead } from '../../shared/api/queries';
import { useAction } from '../../shared/api/use-action';
import { Table } from '../../shared/ui/table';
import { DraftLink, PublishButton } from '../redirects/draft-page';
import { RedirectDialog } from '../redirects/redirect-dialog';

/** They stay listed from one visit to the next, until each is published or redirected. */
export function WaitingPages(): ReactNode {
  const pages = useRead('GET /api/posts/import/pages').data?.items ?? [];
  const { run, error } = useAction();
  const [draft, setDraft] = useState<WaitingPage>();
  if (pages.length === 0) return null;
  return (
    <Stack as="section" aria-label="Pages to publish or redirect">
      <h2>Pages to publish or redirect</h2>
      <p>
        These were public on the old site, and are drafts here. Until you choose, their old links show no
        page.
      </p>
      {error && <Notice tone="error">{error.message}</Notice>}
      <Table>
        <thead>
          <tr>
            <th>Page</th>
            <th>Actions</th>
          </tr>
        </thead>
        <tbody>
          {pages.map((page) => (
            <tr key={page.id}>
              <th scope="row">
                <DraftLink page={page} />
                <small>{page.path}</small>
              </th>
              <td>
                <Actions>
                  <PublishButton page={page} run={run} />
                  <Button
                    $look="outline"
                    aria-label={`Redirect ${page.title}`}
                    onClick={() => setDraft(page)}
                  >
                    Redirect
                  </Button>
                </Actions>
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      {draft && <RedirectDialog from={draft.path} draft={draft} onClose={() => setDraft(undefined)} />}
    </Stack>
  );
}
