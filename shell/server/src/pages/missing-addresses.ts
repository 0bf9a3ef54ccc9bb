import { isApiPath } from '@parkota/api-contract/rules/api-paths';
import type { Routes } from '../context';

const TELL_AFTER_MS = 1000;
const MOST_AT_ONCE = 200;

/** What robots try on every site, and the site's own files: no visitor wants a redirect from these. */
const NO_PAGE =
  /^\/(_parkota|assets)\/|\/\.|\/(wp-(admin|login|includes|json|config)|xmlrpc|cgi-bin|phpmyadmin|apple-touch-icon)|\.(js|css|map|env|sql|bak)$/i;

/** Tells the API which addresses answered 404. The query is left out, since it may be about a person. */
export const countMissingAddresses: Routes = async (app, { api }) => {
  const counts = new Map<string, number>();
  let timer: NodeJS.Timeout | undefined;

  function tell(): void {
    const body = JSON.stringify([...counts].map(([path, count]) => ({ path, count })));
    counts.clear();
    timer = undefined;
    // A count that is lost while the API is down is not worth keeping.
    api
      .call('/api/site/missing', { method: 'POST', headers: { 'content-type': 'application/json' }, body })
      .catch(() => {});
  }

  function note(url: string): void {
    const path = url.replace(/\?.*/s, '').replace(/(.)\/$/, '$1');
    if (!/^\/[!-~]{1,299}$/.test(path) || NO_PAGE.test(path) || isApiPath(path)) return;
    if (counts.size < MOST_AT_ONCE || counts.has(path)) counts.set(path, (counts.get(path) ?? 0) + 1);
    timer ??= setTimeout(tell, TELL_AFTER_MS).unref();
  }

  // On the server itself, because pages leave Fastify before its hooks would see them.
  app.server.prependListener('request', ({ method, url = '' }, response) => {
    response.on('finish', () => response.statusCode === 404 && method === 'GET' && note(url));
  });
  app.addHook('onClose', async () => clearTimeout(timer));
};
