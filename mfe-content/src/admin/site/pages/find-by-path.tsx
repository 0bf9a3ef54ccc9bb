import { Notice } from '@parkota/kit';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { useRead } from '../../shared/api/queries';
import { listPath } from '../lists/catalogue';
import { readable } from '../redirects/readable';
import { editPath } from './status-tags';

/** The editors of what is no document's own page, by the addresses that show it. */
function otherEditorOf(path: string): string | undefined {
  if (path === '/search') return editPath('search-words.shared');
  const [, base, id] = /^\/(bulletin|events)\/(\d+)$/.exec(path) ?? [];
  if (!base) return undefined;
  return base === 'events' ? `${listPath('events')}/${id}` : `/bulletin/edit/${id}`;
}

/** A post's address has its slug, and its editor wants its id. */
function FindPost({ slug }: { slug: string }): ReactNode {
  const { data, error } = useRead('GET /api/posts/{id}', { params: { id: slug } });
  return (data ?? error) && <Navigate replace to={data ? `/blog/edit/${data.id}` : '/admin/blog'} />;
}

/** Where "Edit this page" leads. */
export function FindByPath({ path }: { path: string }): ReactNode {
  const { data } = useRead('GET /api/documents', { query: { path } });
  if (!data) return null;
  const [found] = data.items;
  const editor = found ? editPath(found.id) : otherEditorOf(path);
  if (editor) return <Navigate replace to={editor} />;
  const slug = /^\/blog\/([^/]+)$/.exec(path)?.[1];
  if (slug) return <FindPost slug={readable(slug)} />;
  return (
    <Notice tone="info">
      The page {path} has no words of its own to edit. Try a search for the ones that you saw.
    </Notice>
  );
}
