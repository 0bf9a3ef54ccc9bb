import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { zipSync } from 'fflate';
import { visit } from '../../../tests/support/documents';
import { fixture } from '../../../tests/released/fixtures';
import { pictureFile } from '../../../tests/support/picture';
import { newPerson, sendForm } from '../../../tests/support/forms';
import { pack, replaceWords, unpack, upload } from '../../../tests/support/releases';
import { expect, expectWellMade, logIn, open, PHONE, test } from '../../../tests/support/test';

test.use({ viewport: PHONE, settings: { SUITE: 'moving-in' } });

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const results = (page: Page) => page.getByRole('list', { name: 'Results' }).getByRole('link');

async function leadOf(request, path: string) {
  const answer = await request.get(path, { maxRedirects: 0 });
  return `${answer.status()} ${answer.headers().location ?? ''}`.trim();
}

test('an owner previews and imports a WordPress site, whose old links then lead to its posts', async ({
  page,
  request,
  site,
}) => {
  await logIn(page, site);
  await open(page, '/admin/blog');
  await page.getByRole('link', { name: 'Import from WordPress' }).click();
  await page
    .getByLabel('WordPress export')
    .setInputFiles(join(import.meta.dirname, '../../../tests/fixtures/wordpress.xml'));
  await button(page, 'Preview').click();
  await expect(page.getByText(/It would add 3 posts, 1 page/)).toBeVisible();
  await expect(page.getByRole('list', { name: 'Files that are missing' })).toContainText('gate.jpg');
  await expectWellMade(page);
  expect(await leadOf(request, '/blog/upi-fraud')).toBe('404');
  await button(page, 'Import').click();
  await expect(page.getByText(/^Imported 3 posts/)).toBeVisible();

  expect(await leadOf(request, '/blog/upi-fraud.html?utm_source=x')).toBe('301 /blog/upi-fraud?utm_source=x');
  expect(await leadOf(request, '/?p=12&utm_source=x')).toBe(`301 ${encodeURI('/blog/ठगी')}?utm_source=x`);
  expect(await leadOf(request, '/blog/members-only')).toBe('404');

  expect(await leadOf(request, '/our-lab/')).toBe('404');
  const { buffer } = await pictureFile('rack.jpg');
  const zip = Buffer.from(zipSync({ 'uploads/2024/05/rack.jpg': new Uint8Array(buffer) }));
  await page
    .getByLabel('Pictures')
    .setInputFiles({ name: 'uploads.zip', mimeType: 'application/zip', buffer: zip });
  await button(page, 'Preview').click();
  await button(page, 'Import').click();
  await expect(page.getByText(/^Imported 0 posts, 0 pages, 0 redirects and 1 file/)).toBeVisible();
  await button(page, 'Publish About our lab').click();
  await expect(page.getByRole('region', { name: 'Pages to publish or redirect' })).toBeHidden();
  expect((await visit(site, '/our-lab/')).main).toMatch(
    /<h1>About our lab.*<h2 id="h-twelve-desks">Twelve desks.*<img[^>]*alt="The rack".*<form/s,
  );

  const { id } = await site.api('/api/posts/upi-fraud');
  await open(page, `/blog/${id}`);
  await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', `${site.url}/blog/upi-fraud`);
  await expect(page.locator('article iframe, article script')).toHaveCount(0);
  await page.getByRole('link', { name: 'Payments' }).click();
  await expect(page.getByText('2 posts tagged “Payments”.')).toBeVisible();
  await page.getByRole('link', { name: 'ठगी से बचें' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('ठगी से बचें');
});

test('a missing address becomes a redirect, and a pasted list keeps the lines that were refused', async ({
  page,
  request,
  site,
}) => {
  for (const path of ['/services/iso-27001.html', '/services/iso-27001.html?from=mail', '/wp-login.php'])
    await request.get(path);
  await logIn(page, site);
  await open(page, '/admin/redirects');
  const missing = page.getByRole('region', { name: 'Missing addresses' });
  await expect(missing.getByRole('row').filter({ hasText: 'iso-27001.html' })).toContainText('2 times');
  await expect(missing).not.toContainText('wp-login');
  await expectWellMade(page);
  await button(page, 'Redirect /services/iso-27001.html').click();
  await expect(page.getByLabel('New address')).toHaveValue('/iso-27001');
  await button(page, 'Add redirect').click();
  await expect(missing).not.toContainText('iso-27001.html');
  expect(await leadOf(request, '/services/iso-27001.html')).toBe('301 /iso-27001');

  await button(page, 'Paste a list').click();
  await page.getByRole('textbox', { name: 'Redirects' }).fill('/fees /courses\n/contact /courses');
  await button(page, 'Add redirects').click();
  await expect(page.getByRole('dialog')).toContainText('/contact is taken');
  await expect(page.getByRole('textbox', { name: 'Redirects' })).toHaveValue('/contact /courses');
  expect(await leadOf(request, '/fees')).toBe('301 /courses');

  const buffer = Buffer.from('source,target,regex,code\n/blog/*,/courses,0,301\n/company/*,/company,0,301');
  await page.getByLabel('Or choose a file').setInputFiles({ name: 'list.csv', mimeType: 'text/csv', buffer });
  await button(page, 'Add redirects').click();
  await expect(page.getByText('Added 3 redirects.')).toBeVisible();
  const paths = ['/company/team/asha?utm_source=x', '/company', '/blog/gone', '/blog/1'];
  expect(await Promise.all(paths.map((path) => leadOf(request, path)))).toEqual([
    '301 /company?utm_source=x',
    '200',
    '301 /courses',
    '200',
  ]);
});

test('a search puts the right page first, and follows the owner’s words and hidings', async ({ site }) => {
  async function first(q) {
    await site.indexed();
    return (await site.api(`/api/search?q=${encodeURIComponent(q)}`)).items[0]?.path;
  }
  for (const q of ['ISO 27001', 'iso27001', 'iso 27001 certification cost'])
    expect(await first(q)).toBe('/iso-27001');
  for (const q of ['ethical haking', 'एथिकल हैकिंग', 'ethical hacking course in Jaipur'])
    expect(await first(q)).toBe('/diploma-course');
  await site.api('/api/posts', { title: 'What is VAPT?', author: 'Asha', content: 'VAPT, explained.' });
  expect(await first('VAPT')).toMatch(/^\/(application|network)-security$/);

  const [{ id, version }] = (await site.api('/api/documents?path=/pci')).items;
  const save = (body) => site.api(`/api/documents/${id}`, body, 'PUT');
  const drafted = await save({ version, data: { description: 'कार्ड भुगतान की जाँच' }, draft: true });
  expect(await first('भुगतान जांच')).toBeUndefined();
  const published = await save({ version: drafted.version, status: 'published' });
  expect(await first('भुगतान जांच')).toBe('/pci');
  await save({ version: published.version, status: 'hidden' });
  expect(await first('भुगतान जांच')).toBeUndefined();
});

test('a visitor searches from the header, and asks when nothing is found', async ({ page, site }) => {
  await open(page, '/');
  await page.getByRole('link', { name: 'Search the site' }).click();
  await page.getByRole('searchbox').fill('forensic analisis');
  await page.keyboard.press('Enter');
  await expect(results(page).first()).toHaveAttribute('href', '/forensic-analysis');
  await expectWellMade(page);

  await page.getByRole('searchbox').fill('zzyzx');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Nothing matches “zzyzx”')).toBeVisible();
  const person = newPerson();
  await sendForm(page.locator('#ask'), person);
  await expect.poll(() => site.enquiries(person.phone)).toMatchObject([{ topic: 'Search: zzyzx' }]);

  const thanks = page.locator('#ask [data-tone]');
  await expect(thanks).toBeVisible();
  await page.getByRole('searchbox').fill('blockchain course');
  await page.keyboard.press('Enter');
  await expect(page.getByText('No page has all of “blockchain course”')).toBeVisible();
  await expect(page.locator('#ask')).toBeVisible();
  await expect(thanks).toHaveCount(0);
});

test('a list shows its count again when the same word is searched twice', async ({ page }) => {
  for (const path of ['/blog', '/bulletin']) {
    await open(page, path);
    await page.getByRole('searchbox').fill('ransomware');
    for (let time = 0; time < 3; time++) {
      await page.getByRole('searchbox').press('Enter');
      await expect(page.getByText(/match(es)? for “ransomware”/)).toBeVisible();
    }
  }
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('the 404 page leads to a search', async ({ page, consoleErrors }) => {
    consoleErrors.allow(/404/);
    await page.goto('/no-such-page');
    await page.getByRole('searchbox').fill('iso27001');
    await button(page, 'Search').click();
    await expect(results(page).first()).toHaveAttribute('href', '/iso-27001');
  });
});

test("the search gives way to a team's own, and comes back when that is withdrawn", async ({
  request,
  site,
}) => {
  const files = replaceWords(await unpack(await readFile(fixture('mfe-notices.tar.gz'))), {
    '"/notices"': '"/search"',
    "'/notices'": "'/search'",
  });
  const { status, message } = await upload(site, 'notices', await pack(files));
  expect(status, message).toBe(200);
  const heading = async () => /<h1[^>]*>(.*?)<\/h1>/.exec(await (await request.get('/search')).text())[1];
  expect(await heading()).toContain('New at');
  await site.api('/api/releases/notices/live', undefined, 'DELETE');
  expect(await heading()).toBe('Search');
});

test("a post's address, tags and search description are edited with it", async ({ page, site }) => {
  const { id } = await site.api('/api/posts', { title: 'Hello', author: 'Meera', content: 'Hello' });
  await logIn(page, site);
  await open(page, `/blog/edit/${id}`);
  await page.getByLabel('Address').fill('A first hello');
  await page.getByLabel('Tags').fill('UPI,Fraud');
  await page.getByLabel('Search description').fill('For Google');
  await page.getByRole('button', { name: 'Save Changes' }).click();
  await expect(page).toHaveURL('/blog');
  expect(await site.api('/api/posts/a-first-hello')).toMatchObject({
    tags: ['UPI', 'Fraud'],
    searchDescription: 'For Google',
  });
  await open(page, `/blog/edit/${id}`);
  await expect(page.getByLabel('Tags')).toHaveValue('UPI, Fraud');
});
