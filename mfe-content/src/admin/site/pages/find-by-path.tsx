import { Notice } from '@parkota/kit';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { useRead } from '../../shared/api/queries';
import { hindiEditPath } from '../hindi/places';
import { listPath } from '../lists/catalogue';
import { readable } from '../redirects/readable';
import { editPath } from './status-tags';

const documentEditorOf = (id: string, isHindi: boolean): string =>
  isHindi ? hindiEditPath({ subject: 'documents', id }) : editPath(id);

/** The editors of what is no document's own page, by the addresses that show it. */
function otherEditorOf(path: string, isHindi: boolean): string | undefined {
  if (path === '/search') return documentEditorOf('search-words.shared', isHindi);
  const [, base, id] = /^\/(bulletin|events)\/(\d+)$/.exec(path) ?? [];
  if (!id) return undefined;
  if (isHindi) return hindiEditPath({ subject: base === 'events' ? 'lists' : 'bulletins', id });
  return base === 'events' ? `${listPath('events')}/${id}` : `/bulletin/edit/${id}`;
}

/** A post's address has its slug, and its editor wants its id. */
function FindPost({ slug, isHindi }: { slug: string; isHindi: boolean }): ReactNode {
  const { data, error } = useRead('GET /api/posts/{id}', { params: { id: slug } });
  if (!data) return error && <Navigate replace to="/admin/blog" />;
  const id = String(data.id);
  return <Navigate replace to={isHindi ? hindiEditPath({ subject: 'posts', id }) : `/blog/edit/${id}`} />;
}

/** Where "Edit this page" leads. `path` is the English address. */
export function FindByPath({ path, isHindi }: { path: string; isHindi: boolean }): ReactNode {
  const { data } = useRead('GET /api/documents', { query: { path } });
  if (!data) return null;
  const [found] = data.items;
  const editor = found ? documentEditorOf(found.id, isHindi) : otherEditorOf(path, isHindi);
  if (editor) return <Navigate replace to={editor} />;
  const slug = /^\/blog\/([^/]+)$/.exec(path)?.[1];
  if (slug) return <FindPost slug={readable(slug)} isHindi={isHindi} />;
  return (
    <Notice tone="info">
      The page {path} has no words of its own to edit. Try a search for the ones that you saw.
    </Notice>
  );
}
