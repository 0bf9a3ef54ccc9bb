import { Notice } from '@parkota/kit';
import { Fragment, type ReactNode } from 'react';
import { useRead } from '../../shared/api/queries';

export function UnreadableDocuments(): ReactNode {
  const { data } = useRead('GET /api/documents');
  const documents = data?.items.filter(({ isUnreadable }) => isUnreadable) ?? [];
  if (documents.length === 0) return null;
  return (
    <Notice tone="info">
      The live release cannot read all of{' '}
      {documents.map(({ id, title, isFixed }, at) => (
        <Fragment key={id}>
          {at > 0 && ', '}
          <a href={`/admin/pages/${encodeURIComponent(id)}`}>{title}</a> (
          {isFixed ? 'shown in part' : 'hidden'})
        </Fragment>
      ))}
      . Your words are kept, and come back with a release that can read them.
    </Notice>
  );
}
