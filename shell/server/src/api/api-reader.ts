import { CATCHING_UP_HEADER } from '@parkota/api-contract';
import type { ApiLink } from './api-link';
import { withDeadline } from './deadline';
import type { ApiAnswer, KnownAnswers } from './known-answers';

/**
 * Reads a path for a loader, as an anonymous visitor. `isStale` says that the answer may be older than the content:
 * the API failed and this is its last good one, or the API itself said so.
 */
export type ApiReader = (
  path: string,
  contentVersion: string,
) => Promise<{ answer: ApiAnswer; isStale: boolean }>;

const READ_TIMEOUT_MS = 3000;

/** Also once its `..` are resolved. */
const isUnderApi = (path: string): boolean =>
  path.startsWith('/api/') && new URL(path, 'http://localhost').pathname.startsWith('/api/');

export function createApiReader(api: ApiLink, known: KnownAnswers): ApiReader {
  async function read(path: string): Promise<ApiAnswer> {
    const response = await api.call(path);
    if (response.status >= 500 || response.status === 429)
      throw new Error(`The API answered ${response.status}.`);
    return { status: response.status, headers: [...response.headers], body: await response.text() };
  }

  return async (path, contentVersion) => {
    if (!isUnderApi(path)) throw new Error(`fetchApi takes a path under /api/, not "${path}".`);
    const last = known.get(path);
    if (last?.contentVersion === contentVersion) return { answer: last.answer, isStale: false };
    try {
      const answer = await withDeadline(read(path), READ_TIMEOUT_MS, 'The API');
      const isStale = answer.headers.some(([name]) => name === CATCHING_UP_HEADER);
      if (answer.status === 200 && !isStale) known.set(path, { answer, contentVersion });
      else known.delete(path);
      return { answer, isStale };
    } catch (error) {
      if (!last) throw error;
      return { answer: last.answer, isStale: true };
    }
  };
}
