import type { DocumentKind, WholeDocument } from '@parkota/api-contract';
import { ButtonLink, Icon, Notice } from '@parkota/kit';
import { ArrowLeft } from 'lucide';
import { useEffect, type ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { readAgain, useRead } from '../../shared/api/queries';
import { defineAdminPage, type AdminProps } from '../../shared/frame/define-admin';
import { Screen } from '../../shared/ui/screen';
import { Empty, Loaded } from '../../shared/ui/states';
import { DocumentEditor } from './document-editor';
import { addressName, StatusTags } from './status-tags';

/** How soon a colleague's changes come into the form. */
const FOLLOW_MS = 10_000;

function Opened({ document, kind }: { document: WholeDocument; kind: DocumentKind | undefined }): ReactNode {
  // A deploy or a rollback has come between the two reads.
  const mismatch = kind && kind.schemaKey !== document.schemaKey && kind.schemaKey + document.schemaKey;
  useEffect(() => {
    if (mismatch) void readAgain();
  }, [mismatch]);
  if (document.deletedAt) return <Navigate replace to="/admin/pages" />;
  if (!kind || mismatch) return <Empty role="status">Loading...</Empty>;
  return (
    <>
      {document.hasNewWording && (
        <Notice tone="info">
          This keeps the wording that your visitors have seen. A newer one is under More, as “Take the new
          wording”.
        </Notice>
      )}
      {document.isUnreadable && (
        <Notice tone="error">
          The live release cannot read all of this, so{' '}
          {document.isFixed ? 'some of it is left out' : 'it is hidden'}. Your words are kept, and come back
          with a release that can read them. If you save it now, what you see here takes their place.
        </Notice>
      )}
      <DocumentEditor key={document.id + kind.schemaKey} kind={kind} loaded={document} />
    </>
  );
}

function DocumentScreen({ params: { id = '' } }: AdminProps): ReactNode {
  const query = useRead('GET /api/documents/{id}', { params: { id }, everyMs: FOLLOW_MS });
  const kinds = useRead('GET /api/documents/kinds');
  const { data: item } = query;
  const back = (
    <ButtonLink $look="quiet" href="/admin/pages">
      <Icon icon={ArrowLeft} /> All pages
    </ButtonLink>
  );
  const lede = item && (
    <>
      {item.status === 'published' && item.path ? (
        <a href={item.path}>{addressName(item.path)}</a>
      ) : (
        item.path
      )}{' '}
      <StatusTags item={item} />
    </>
  );
  return (
    <Screen title={item?.title ?? 'Edit a page'} lede={lede} actions={back}>
      <Loaded
        query={{
          ...query,
          error: query.error ?? kinds.error,
          refetch: () => [query, kinds].map(({ refetch }) => refetch()),
        }}
      >
        {(document) => (
          <Opened document={document} kind={kinds.data?.items.find(({ name }) => name === document.kind)} />
        )}
      </Loaded>
    </Screen>
  );
}

export const page = defineAdminPage({ title: 'Pages', roles: ['editor'], Component: DocumentScreen });
