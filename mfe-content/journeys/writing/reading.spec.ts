import { randomBytes } from 'node:crypto';
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { newPerson, sendForm } from '../../../tests/support/forms';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  logIn,
  open,
  PHONE,
  saveData,
  test,
} from '../../../tests/support/test';
import { addItem, button, card, pdf, SETTINGS, unique } from '../../../tests/support/writing';

test.use({ settings: SETTINGS, viewport: PHONE, timezoneId: 'America/Los_Angeles' });

const meta = (page: Page, name: string) => page.locator(`meta[name="${name}"], meta[property="${name}"]`);

async function articleData(page: Page) {
  const scripts = await page.locator('script[type="application/ld+json"]').allTextContents();
  return scripts.flatMap((text) => JSON.parse(text)).find((item) => item['@type'] === 'Article');
}

/** The texts of an XML document's elements, as a browser's strict parser reads them. */
async function readXml(page: Page, path: string, selector: string) {
  const xml = await (await page.request.get(path)).text();
  return page.evaluate(
    ([source, wanted]) => {
      const parsed = new DOMParser().parseFromString(source, 'application/xml');
      if (parsed.querySelector('parsererror')) throw new Error('It is not well-formed.');
      return [...parsed.querySelectorAll(wanted)].map(({ textContent }) => textContent);
    },
    [xml, selector],
  );
}

test('a post shows its line breaks and its date in the site’s zone, and ends with a way to enquire', async ({
  page,
  site,
}) => {
  const post = await addItem(site, 'posts', { content: 'One\nTwo', publishAt: '2025-01-14T19:00:00Z' });
  await open(page, `/blog?q=${post.title}`);
  await expect(card(page, post.title)).toContainText('15 January 2025');
  await page.getByRole('link', { name: 'Read more →' }).click();
  await expect(page.getByText('By Asha on 15 January 2025')).toBeVisible();

  await open(page, `/blog/${post.id}`);
  expect(await page.getByRole('article').innerText()).toMatch(/15 January 2025\s+One\nTwo/);
  expect(await articleData(page)).toMatchObject({
    headline: post.title,
    datePublished: '2025-01-14T19:00:00.000Z',
  });

  const person = newPerson();
  await sendForm(page.locator('#ask'), person);
  await expect(page.getByText('Your message has been sent successfully!')).toBeVisible();
  expect(await site.enquiries(person.email)).toMatchObject([
    { form: 'blog', topic: `Blog post: ${post.title}` },
  ]);
});

test('a sample in Markdown is drawn by the server, is accessible, and is kept out of structured data', async ({
  page,
}) => {
  expect(await (await open(page, '/blog/1'))?.text()).toContain(
    '<h2 id="h-open-the-headers">Open the headers</h2>',
  );
  await expect(page.getByRole('article').getByText('Sample', { exact: true })).toBeVisible();
  expect(await articleData(page)).toBeUndefined();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test('a preview ends on a whole character', async ({ page, site }) => {
  const letters = 'a'.repeat(119);
  const title = unique('Cut');
  for (const end of ['किताब', '👨‍👩‍👧 more', 'b'])
    await addItem(site, 'posts', { title, content: letters + end });
  await open(page, `/blog?q=${title}`);
  await expect(card(page, title).getByRole('paragraph')).toHaveText([
    `${letters}b`,
    `${letters}👨‍👩‍👧…`,
    `${letters}कि…`,
  ]);
  await expectNoSidewaysScroll(page);
});

test('a quoted script, an ampersand and a form feed stay text in the page, its tags and the feeds', async ({
  page,
  site,
}) => {
  const script = '</script><script>alert(1)</script>';
  const title = `R&D ${script} ${'W'.repeat(150)}`;
  const words = `${script} page\fbreak`;
  for (const [kind, path, fields] of [
    ['posts', '/blog', { content: words }],
    ['posts', '/blog', { content: words, format: 'markdown' }],
    ['bulletins', '/bulletin', { description: words, pdf: pdf() }],
  ] as const) {
    const { id, slug } = await addItem(site, kind, { title, ...fields });
    expect(await (await open(page, `${path}/${id}`))?.text()).not.toContain('<script>alert');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    await expect(page.getByRole('article')).toContainText(`${script} page`);
    await expect(meta(page, 'og:title')).toHaveAttribute('content', title);
    await expect(meta(page, 'description')).toHaveAttribute('content', `${script} page break`);
    expect((await articleData(page)).headline).toBe(title);
    await expectNoSidewaysScroll(page);

    expect((await readXml(page, `${path}/feed.xml`, 'item > title'))[0]).toBe(title);
    expect((await readXml(page, `${path}/feed.xml`, 'item > description'))[0]).toBe(
      '&lt;/script&gt;&lt;script&gt;alert(1)&lt;/script&gt; page break',
    );
    expect(await readXml(page, '/sitemap.xml', 'loc')).toContain(`${site.url}${path}/${slug ?? id}`);
  }
});

test('a post with a 4 MB picture is shared with a small JPEG that the first HTML names', async ({
  request,
  site,
}) => {
  const raw = { width: 1400, height: 1000, channels: 3 } as const;
  const buffer = await sharp(randomBytes(1400 * 1000 * 3), { raw })
    .png()
    .toBuffer();
  expect(buffer.length).toBeGreaterThan(4_000_000);
  const { id } = await addItem(site, 'posts', { thumbnail: { name: 'noise.png', buffer } });

  const html = await (await request.get(`/blog/${id}`)).text();
  const address = /property="og:image" content="([^"]+)"/.exec(html)?.[1] ?? '';
  expect(address).toContain(`${site.url}/files/`);
  const shared = await (await request.get(address)).body();
  expect(await sharp(shared).metadata()).toMatchObject({ format: 'jpeg', width: 1200, height: 630 });
  expect(shared.length).toBeLessThan(300_000);
});

test('the page, the list, the feed and the sitemap follow each change on the next request', async ({
  request,
  site,
}) => {
  const { id, slug } = await addItem(site, 'posts', { status: 'draft', title: 'First name' });
  const has = async (path: string, text: string) => (await (await request.get(path)).text()).includes(text);
  const sightings = (title: string) =>
    Promise.all([
      ...[`/blog/${id}`, '/blog', '/blog/feed.xml'].map((path) => has(path, title)),
      has('/sitemap.xml', `/blog/${slug}<`),
    ]);
  const save = (fields) =>
    site.api(`/api/posts/${id}`, { author: 'Asha', content: 'Words', ...fields }, 'PUT');
  const [EVERYWHERE, NOWHERE] = [Array(4).fill(true), Array(4).fill(false)];

  expect(await sightings('First name')).toEqual(NOWHERE);
  await save({ title: 'First name', status: 'published' });
  expect(await sightings('First name')).toEqual(EVERYWHERE);
  await save({ title: 'Second name' });
  expect(await sightings('Second name')).toEqual(EVERYWHERE);
  await save({ title: 'Second name', publishAt: new Date(Date.now() + 86_400_000).toISOString() });
  expect(await sightings('Second name')).toEqual(NOWHERE);

  await save({ title: 'Second name', publishAt: new Date(Date.now() + 1500).toISOString() });
  await expect.poll(() => sightings('Second name')).toEqual(EVERYWHERE);
  await site.api(`/api/posts/${id}`, undefined, 'DELETE');
  expect(await sightings('Second name')).toEqual(NOWHERE);
});

test('search and paging work with scripts and without, and a list carries no whole post', async ({
  page,
  browser,
  site,
}) => {
  for (let count = 1; count <= 13; count++) {
    await addItem(site, 'posts', { title: `Zebra ${count}`, content: `${'word '.repeat(100)}the-very-end` });
  }
  const plain = await browser.newPage({ javaScriptEnabled: false });
  await plain.goto(`${site.url}/blog`);
  expect(await (await open(page, '/blog'))?.text()).not.toContain('the-very-end');

  for (const tab of [page, plain]) {
    await tab.getByRole('searchbox').fill('zebra');
    await button(tab, 'Search').click();
    await expect(tab.getByText('13 matches for “zebra”.')).toBeVisible();
    await expect(tab.getByRole('article')).toHaveCount(12);
    await tab.getByRole('link', { name: 'Next' }).click();
    await expect(tab.getByRole('article').getByRole('heading')).toHaveText(['Zebra 1']);
    await tab.getByRole('searchbox').fill('giraffe');
    await tab.getByRole('searchbox').press('Enter');
    await expect(tab.getByText('Nothing matches “giraffe”.')).toBeVisible();
  }
  await plain.close();
});

test('what is missing is a 404 that says so', async ({ request }) => {
  for (const [path, words] of [
    ['/blog/abc', 'Post not found.'],
    ['/blog/999999', 'Post not found.'],
    ['/bulletin/999999', 'Bulletin not found.'],
    ['/blog?page=999', 'There is no such page.'],
  ]) {
    const response = await request.get(path);
    expect([path, response.status()]).toEqual([path, 404]);
    expect(await response.text()).toContain(words);
  }
});

for (const { path, failed, empty } of [
  {
    path: '/blog',
    failed: 'Could not load blog posts. Please try again later.',
    empty: 'No blog posts yet.',
  },
  {
    path: '/bulletin',
    failed: 'Could not load content. Please try again later.',
    empty: 'No bulletins available yet.',
  },
]) {
  test(`${path} says when it has failed, is loading and is empty`, async ({ page }) => {
    const answerWith = async (route, items) => {
      const text = await (await route.fetch({ headers: {} })).text();
      await route.fulfill({ json: JSON.parse(text, (key, value) => (key === 'items' ? items : value)) });
    };
    await saveData(page);
    await open(page, `${path}/1`);
    await page.route('**/_parkota/page?*', (route) => answerWith(route, null));
    await page.getByRole('link', { name: 'Back to B' }).click();
    await expect(page.getByRole('alert')).toContainText(failed);

    await page.route('**/_parkota/page?*', async (route) => {
      await page.getByText('Loading...').waitFor();
      await answerWith(route, []);
    });
    await button(page, 'Try again').click();
    await expect(page.getByText(empty)).toBeVisible();
  });
}

test('a visitor fetches none of the admin’s code', async ({ page, site }) => {
  const ADMIN_WORDS = /Write a Blog|No authentication token|Publish Blog Post|Admin Login|linkify/;
  async function scriptsOf(path: string) {
    await open(page, path);
    await page.waitForLoadState('networkidle');
    const addresses = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    const scripts = addresses.filter((address) => address.endsWith('.js'));
    return (
      await Promise.all(scripts.map(async (address) => (await page.request.get(address)).text()))
    ).join();
  }
  for (const path of ['/blog', '/blog/1', '/bulletin', '/bulletin/1']) {
    expect(ADMIN_WORDS.exec(await scriptsOf(path))?.[0], path).toBeUndefined();
  }
  await logIn(page, site);
  expect(ADMIN_WORDS.test(await scriptsOf('/blog'))).toBe(true);
});
