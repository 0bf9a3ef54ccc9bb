import type { WaitingPage } from '@parkota/api-contract';
import { Button } from '@parkota/kit';
import type { ReactNode } from 'react';
import { call } from '../../shared/api/call';
import type { Action } from '../../shared/api/use-action';
import { editPath } from '../pages/status-tags';

export function DraftLink({ page }: { page: WaitingPage }): ReactNode {
  return <a href={editPath(page.id)}>{page.title}</a>;
}

export function PublishButton({
  page: { id, title, version },
  run,
}: {
  page: WaitingPage;
  run: Action['run'];
}): ReactNode {
  const publish = (): Promise<unknown> =>
    call('PUT /api/documents/{id}', { params: { id }, body: { version, status: 'published' } });
  return (
    <Button $look="outline" aria-label={`Publish ${title}`} onClick={() => run(publish)}>
      Publish
    </Button>
  );
}
