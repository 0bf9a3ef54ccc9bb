import type { BinItem } from '@parkota/api-contract';
import { call } from '../../shared/api/call';
import { isListName, listPath, LISTS } from '../lists/catalogue';
import { PLACES } from '../writing/places';

/** The screen that something was removed from, and the calls that end its stay in the bin. */
interface Origin {
  title: string;
  path: string;
  restore: () => Promise<unknown>;
  erase: () => Promise<unknown>;
}

const WRITING = { posts: 'Blog', bulletins: 'Bulletins', 'trending-topics': 'Trending topics' };
const isWriting = (kind: string): kind is keyof typeof WRITING => Object.hasOwn(WRITING, kind);

export function originOf({ kind, id }: BinItem): Origin {
  if (isListName(kind)) {
    const params = { list: kind, id: Number(id) };
    return {
      title: LISTS[kind].title,
      path: listPath(kind),
      restore: () => call('POST /api/lists/{list}/{id}/restore', { params }),
      erase: () => call('DELETE /api/lists/{list}/bin/{id}', { params }),
    };
  }
  if (isWriting(kind)) {
    const params = { id: Number(id) };
    return {
      title: WRITING[kind],
      path: PLACES[kind].list,
      restore: () => call(`POST /api/${kind}/{id}/restore`, { params }),
      erase: () => call(`DELETE /api/${kind}/bin/{id}`, { params }),
    };
  }
  return {
    title: 'Pages',
    path: '/admin/pages',
    restore: () => call('POST /api/documents/{id}/restore', { params: { id } }),
    erase: () => call('DELETE /api/documents/bin/{id}', { params: { id } }),
  };
}
