import { expect, open, PHONE, test } from '../support/test';
import { change, longWords, reword, visit } from '../support/documents';

test.use({ viewport: PHONE, settings: { SUITE: 'every-word' } });

const MARK = 'Zq';

const stringsOf = (value): string[] =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(stringsOf);
const wordsOf = (text: string) => text.match(/\p{L}[\p{L}\p{M}'’-]*/gu) ?? [];

/** Without what nobody writes or reads: dates, the Sample tag and the forms' trap for robots. */
function textOf(html: string) {
  const entities = { amp: '&', quot: '"', '#x27': "'", lt: '<', gt: '>' };
  return html
    .replace(/<(svg|style|script|time)\b.*?<\/\1>|<!--.*?-->|Sample(?=<\/span>)|Leave this empty/gs, '')
    .replace(/<[^>]*>/g, ' ')
    .replace(/&(#?\w+);/g, (_, name) => entities[name] ?? ' ');
}

test("the owner can change at least 95% of the words in every page's main part", async ({ site }) => {
  test.slow();
  const { items } = await site.api('/api/documents');
  const sitemap = (await visit(site, '/sitemap.xml')).html;
  const paths = [...sitemap.matchAll(/<loc>http:\/\/[^/]+(.*?)<\/loc>/g)].map(([, path]) => path);
  expect(paths.length).toBeGreaterThan(70);
  const before = new Map();
  for (const path of paths) before.set(path, wordsOf(textOf((await visit(site, path)).main)).length);

  for (const { id } of items) await reword(site, id, (words) => words && MARK);
  for (const kind of ['posts', 'bulletins', 'trending-topics']) {
    const words = { title: MARK, author: MARK, content: MARK, description: MARK, tags: [] };
    for (const { id } of await site.api(`/api/${kind}`)) await site.api(`/api/${kind}/${id}`, words, 'PUT');
  }

  const { site: settings, lists } = await site.api('/api/site');
  const editedElsewhere = stringsOf([settings, lists])
    .filter((text) => text.length > 3)
    .toSorted((a, b) => b.length - a.length);
  const short = [];
  for (const path of paths) {
    const { status, main, html } = await visit(site, path);
    expect(status, path).toBe(200);
    if (!path.startsWith('/events/')) expect(html, path).toContain(`<title>${MARK}`);
    const text = editedElsewhere.reduce((rest, words) => rest.replaceAll(words, ' '), textOf(main));
    const fixed = wordsOf(text).filter((word) => word.toLowerCase() !== MARK.toLowerCase());
    if (fixed.length > 0.05 * before.get(path))
      short.push(`${path}: ${fixed.length} of ${before.get(path)}: ${fixed.join(' ')}`);
  }
  expect(short).toEqual([]);
});

test('every kind of page fits a phone, however long the owner’s words are', async ({ page, site }) => {
  test.slow();
  const { items } = await site.api('/api/documents');
  const published = items.filter(({ status }) => status === 'published');
  const firsts = published.filter((one) => one === published.find(({ kind }) => kind === one.kind));
  for (const { id } of firsts) await reword(site, id, longWords);
  const wide = [];
  for (const { path } of firsts.filter((one) => one.path)) {
    await open(page, path);
    const over = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    if (over > 0) wide.push(`${path} by ${over} px`);
  }
  expect(wide).toEqual([]);
});

test('whatever is moved or hidden, every page stays whole and no link leads to where it was', async ({
  site,
}) => {
  test.slow();
  const { items } = await site.api('/api/documents');
  const loose = items.filter(({ path, status, isFixed }) => path && status === 'published' && !isFixed);
  const content = `See [a service](${loose.find(({ kind }) => kind === 'service').path}#method).`;
  await site.api('/api/posts', { title: 'Links', author: 'Asha', format: 'markdown', content });

  /** Follows every link from the home page on, and gives those that do not lead straight to a page. */
  async function brokenLinks() {
    const from = new Map([
      ['/', ''],
      ['/sitemap.xml', ''],
      ['/search?q=security', ''],
    ]);
    const broken = [];
    for (const [path, page] of from) {
      const { status, html } = await visit(site, path);
      if (status !== 200) broken.push(`${page} to ${path}: ${status}`);
      const links = html
        .replaceAll(site.url, '')
        .matchAll(/(?:<a [^>]*href="|<loc>|"(?:item|url)":")(\/[\w/-]*)["<#?]/g);
      for (const [, link] of links) if (!from.has(link)) from.set(link, path);
    }
    return broken;
  }

  for (const [at, { id, path }] of loose.entries())
    await change(site, id, at % 2 ? { path: `/moved${path}` } : { status: 'hidden' });
  expect(await brokenLinks()).toEqual([]);
  for (const [at, { id, path }] of loose.entries())
    await change(site, id, at % 2 ? { status: 'hidden' } : { path: `/moved${path}`, status: 'published' });
  expect(await brokenLinks()).toEqual([]);
});
