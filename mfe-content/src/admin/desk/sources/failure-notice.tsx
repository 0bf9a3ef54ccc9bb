import { Notice } from '@parkota/kit';
import type { ReactNode } from 'react';
import { useRead } from '../../shared/api/queries';
import { counted } from '../../shared/ui/words';

/** For the owner, on the page that they open every day. */
export function SourceFailures(): ReactNode {
  const failing = useRead('GET /api/sources', { everyMs: 30_000 }).data?.items.filter(
    (source) => source.failing > 0,
  );
  if (!failing?.length) return null;
  return (
    <Notice tone="error">
      {failing.map((source) => `${counted(source.failing, 'call')} from ${source.name} made no lead. `)}
      <a href="/admin/sources">See what happened</a>
    </Notice>
  );
}
