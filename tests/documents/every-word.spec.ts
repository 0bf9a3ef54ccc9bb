import { expect, test } from '../support/test';
import { change, visit } from './support';

test.use({ settings: { SUITE: 'every-word' } });

const MARK = 'Zq';

/** The same data with every piece of text replaced, as the editor would allow. */
function marked(schema, value) {
  if (typeof value === 'string')
    return value && /^(text|longText|richText)$/.test(schema.widget) ? MARK : value;
  if (Array.isArray(value)) return value.map((item) => marked(schema.items, item));
  const fields = (schema.oneOf?.find(({ block }) => block === value.type) ?? schema).properties;
  if (!fields) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, one]) => [name, fields[name] ? marked(fields[name], one) : one]),
  );
}

const stringsOf = (value): string[] =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(stringsOf);
const wordsOf = (text: string) => text.match(/\p{L}[\p{L}\p{M}'’-]*/gu) ?? [];

function textOf(html: string) {
  const entities = { amp: '&', quot: '"', '#x27': "'", lt: '<', gt: '>' };
  return html
    .replace(/<(svg|style|script)\b.*?<\/\1>|<!--.*?-->/gs, '')
    .replace(/<[^>]*>/g, ' ')
    .replace(/&(#?\w+);/g, (_, name) => entities[name] ?? ' ');
}

test("the owner can change at least 95% of the words in every page's main part", async ({ site }) => {
  test.slow();
  const { items } = await site.api('/api/documents');
  const paths = items.filter(({ path, status }) => path && status === 'published').map(({ path }) => path);
  const before = new Map();
  for (const path of paths) before.set(path, wordsOf(textOf((await visit(site, path)).main)).length);

  // No page but the posts' and the lists' own stands outside the documents.
  const listed = [
    ...(await visit(site, '/sitemap.xml')).html.matchAll(/<loc>http:\/\/[^/]+(.*?)<\/loc>/g),
  ].map(([, path]) => path);
  expect(listed.filter((path) => !paths.includes(path) && !/^\/(blog|bulletin|events\/)/.test(path))).toEqual(
    [],
  );

  const kinds = (await site.api('/api/documents/kinds')).items;
  for (const { id, kind } of items) {
    const { schema } = kinds.find(({ name }) => name === kind);
    await change(site, id, { data: marked(schema, (await site.api(`/api/documents/${id}`)).data) });
  }

  const { site: settings, lists } = await site.api('/api/site');
  const editedElsewhere = stringsOf([settings, lists])
    .filter((text) => text.length > 3)
    .toSorted((a, b) => b.length - a.length);
  const short = [];
  for (const path of paths) {
    const { status, main } = await visit(site, path);
    expect(status, path).toBe(200);
    const text = editedElsewhere.reduce((rest, words) => rest.replaceAll(words, ' '), textOf(main));
    const fixed = wordsOf(text).filter((word) => word.toLowerCase() !== MARK.toLowerCase());
    if (fixed.length > 0.05 * before.get(path))
      short.push(`${path}: ${fixed.length} of ${before.get(path)}: ${fixed.join(' ')}`);
  }
  expect(short).toEqual([]);
});
