import type { DocumentItem } from '@parkota/api-contract';
import { SampleTag, Tag, useSite } from '@parkota/kit';
import type { ReactNode } from 'react';

export const editPath = (id: string): string => `/admin/pages/${encodeURIComponent(id)}`;

export const addressName = (path: string | null): string | null => (path === '/' ? 'The home page' : path);

export function StatusTags({
  item: { status, hasDraft, claims, endsOn, isUnreadable },
}: {
  item: DocumentItem;
}): ReactNode {
  const { today } = useSite();
  return (
    <>
      {status !== 'published' && <Tag>{status === 'hidden' ? 'Hidden' : 'Draft'}</Tag>}{' '}
      {isUnreadable && <Tag style={{ background: '#fdebe8' }}>Waits for a release</Tag>}{' '}
      {status === 'published' && endsOn && endsOn < today && <Tag>Ended</Tag>}{' '}
      {hasDraft && status !== 'draft' && <Tag style={{ background: '#fde7b8' }}>Unpublished changes</Tag>}{' '}
      <SampleTag sample={claims.length > 0} />
    </>
  );
}
