import type { Site } from '../support/site';

/** Changes a document as the editor would: from the version that is stored now. */
export async function change(site: Site, id: string, changes: object) {
  const { version } = await site.api(`/api/documents/${id}`);
  return site.api(`/api/documents/${id}`, { version, ...changes }, 'PUT');
}

/** What a visitor without scripts gets. `main` is the HTML of the page's main part. */
export async function visit(site: Pick<Site, 'url'>, path: string, headers = {}) {
  const response = await fetch(site.url + path, { redirect: 'manual', headers });
  const html = await response.text();
  const main = /<main.*<\/main>/s.exec(html)?.[0] ?? '';
  return {
    status: response.status,
    location: response.headers.get('location'),
    headers: response.headers,
    html,
    main,
  };
}
