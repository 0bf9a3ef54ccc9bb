import type { Site } from './site';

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

type Rewrite = (words: string, schema: { maxLength: number }) => string;

function reworded(schema, value, rewrite: Rewrite) {
  if (/^(text|longText|richText)$/.test(schema.widget)) return rewrite(value, schema);
  if (schema.items) return value.map((item) => reworded(schema.items, item, rewrite));
  const fields = (schema.oneOf?.find(({ block }) => block === value.type) ?? schema).properties;
  if (!fields) return value;
  const entries = Object.entries(fields).map(([name, field]) => [
    name,
    reworded(field, value[name], rewrite),
  ]);
  return { ...value, ...Object.fromEntries(entries) };
}

/** Publishes a document with each piece of its text put through `rewrite`. */
export async function reword(site: Site, id: string, rewrite: Rewrite) {
  const { data, kind, version } = await site.api(`/api/documents/${id}`);
  const { schema } = (await site.api('/api/documents/kinds')).items.find(({ name }) => name === kind);
  return site.api(`/api/documents/${id}`, { version, data: reworded(schema, data, rewrite) }, 'PUT');
}

const LONG = Array.from(`${'Unbroken'.repeat(7)} शुल्क ₹45,000 😀 <b>and</b> more words `.repeat(3));

export const longWords: Rewrite = (_, { maxLength }) => {
  const letters = LONG.slice(0, maxLength);
  // An emoji counts as two.
  while (letters.join('').length > maxLength) letters.pop();
  return letters.join('');
};
