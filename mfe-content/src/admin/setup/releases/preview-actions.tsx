import type { StoredRelease } from '@parkota/api-contract';
import { Button, ExternalButtonLink } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { call } from '../../shared/api/call';
import { Confirm } from '../../shared/ui/confirm';

export function PreviewActions({ release }: { release: StoredRelease }): ReactNode {
  const { section, version, previewPath, wentLive, heldBack, retiredBecause, untrustedBecause } = release;
  const [asking, setAsking] = useState<'start' | 'delete'>();
  const close = (): void => setAsking(undefined);
  const params = { section, version };
  const isKept = wentLive !== null || heldBack || Boolean(release.comparison?.trial);
  const deletion = isKept ? 'End preview' : 'Delete';

  return (
    <>
      {previewPath && (
        <ExternalButtonLink $look="outline" href={previewPath} aria-label={`Preview ${version}`}>
          Preview
        </ExternalButtonLink>
      )}
      {!previewPath && !retiredBecause && !untrustedBecause && (
        <Button $look="outline" aria-label={`Start preview ${version}`} onClick={() => setAsking('start')}>
          Start preview
        </Button>
      )}
      {(previewPath || !isKept) && (
        <Button $look="outline" aria-label={`${deletion} ${version}`} onClick={() => setAsking('delete')}>
          {deletion}
        </Button>
      )}
      {asking === 'start' && (
        <Confirm
          title="Start a preview?"
          action="Start preview"
          onConfirm={() => call('POST /api/releases/{section}/{version}/preview', { params })}
          onClose={close}
        >
          You get a link that shows the site with the release <code>{version}</code>, for twelve hours.
          Visitors see no change.
        </Confirm>
      )}
      {asking === 'delete' && (
        <Confirm
          title={isKept ? 'End this preview?' : 'Delete this preview?'}
          action={deletion}
          onConfirm={() => call('DELETE /api/releases/{section}/{version}/preview', { params })}
          onClose={close}
        >
          Every link to the release <code>{version}</code> stops working at once.{' '}
          {isKept ? 'The release is kept.' : 'To promote it later, its team must upload it again.'}
        </Confirm>
      )}
    </>
  );
}
