import { change, visit } from '../support/documents';
import { expect, expectAccessible, expectNoSidewaysScroll, open, test } from '../support/test';
import { publishPage } from './blocks';

test.use({ viewport: { width: 320, height: 640 }, settings: { SUITE: 'languages' } });
test.describe.configure({ mode: 'serial' });

const action = (label, href) => ({ type: 'action', label, href });
const inHindi = (site, id, changes) => change(site, `${id}?language=hi`, changes);
const ledTo = async (site, path, headers = {}) => {
  const { status, location } = await visit(site, path, headers);
  return [status, location];
};

test('a page has no Hindi address until its Hindi is published, but for its preview', async ({ site }) => {
  await publishPage(site, '/second', { title: 'Second' });
  await publishPage(site, '/untranslated', { title: 'Untranslated' });
  const blocks = [action('On', '/second'), action('Off', '/untranslated')];
  await publishPage(site, '/first', { title: 'First', blocks });
  const data = { title: 'पहला', blocks: [{ label: 'आगे' }, { label: 'अंग्रेज़ी' }] };
  const { previewPath } = await inHindi(site, 'page.first', { data });
  await inHindi(site, 'page.second', { data: { title: 'दूसरा' } });

  expect(await ledTo(site, '/hi/first?utm_source=poster')).toEqual([302, '/first?utm_source=poster']);
  expect((await visit(site, '/first')).html).not.toContain('hreflang');
  const { main, html } = await visit(site, previewPath);
  expect(main).toContain('आगे');
  expect(html).toContain('फ़ोन करें');

  await site.api('/api/languages/hi/publish', {});
  expect(await ledTo(site, '/hi/untranslated')).toEqual([302, '/untranslated']);
  expect(await ledTo(site, '/first', { 'accept-language': 'hi' })).toEqual([200, null]);
  const lost = await visit(site, '/hi/nowhere');
  expect([lost.status, lost.main]).toEqual([404, expect.stringContaining('यह पेज नहीं मिला')]);
  const sitemap = (await visit(site, '/sitemap.xml')).html;
  for (const path of ['/first', '/hi/first']) expect(sitemap).toContain(`<loc>${site.url}${path}</loc>`);
  expect(sitemap).not.toContain('/hi/untranslated');
});

test('on the smallest phone, a visitor changes to Hindi and stays in it', async ({ page, site }) => {
  const header = page.getByRole('banner');
  async function expectPage(path, lang, title) {
    await expect(page).toHaveTitle(new RegExp(`^${title}`));
    await expect(page.locator('html')).toHaveAttribute('lang', lang);
    await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', site.url + path);
    await expectNoSidewaysScroll(page);
  }

  await open(page, '/first');
  await expectPage('/first', 'en-IN', 'First');
  await header.getByRole('link', { name: 'हिंदी' }).click();
  await expectPage('/hi/first', 'hi', 'पहला');
  const alternates = await page
    .locator('link[hreflang]')
    .evaluateAll((links: HTMLLinkElement[]) =>
      links.map((link) => [link.hreflang, new URL(link.href).pathname]),
    );
  expect(Object.fromEntries(alternates)).toEqual({ en: '/first', hi: '/hi/first', 'x-default': '/first' });
  await expect(page.getByRole('link', { name: 'फ़ोन करें', exact: true })).toBeVisible();
  await expect(page.getByRole('link', { name: 'अंग्रेज़ी' })).toHaveAttribute('href', '/untranslated');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'आगे', exact: true }).click();
  await expectPage('/hi/second', 'hi', 'दूसरा');
  await page.reload();
  await header.getByRole('link', { name: 'English' }).click();
  await expectPage('/second', 'en-IN', 'Second');
  await expect(page.getByRole('link', { name: 'Call us' })).toBeVisible();
});

test('Hindi moves with its page, and a page that has an address under /hi keeps it', async ({ site }) => {
  await change(site, 'page.second', { path: '/moved' });
  expect(await ledTo(site, '/hi/second')).toEqual([302, '/hi/moved']);
  expect((await visit(site, '/hi/first')).main).toContain('href="/hi/moved"');

  await publishPage(site, '/hi/moved', { title: 'Its own' });
  expect((await visit(site, '/hi/moved')).html).toContain('<title>Its own');
  expect((await visit(site, '/moved')).html).not.toContain('hreflang');
  expect((await site.api('/api/languages/hi/documents/page.second')).warning).toContain('Its own');

  await change(site, 'page.for-parents', { status: 'published' });
  expect((await visit(site, '/for-parents')).html).toContain('सर्वाधिकार सुरक्षित');
  expect(await ledTo(site, '/hi/for-parents')).toEqual([302, '/for-parents']);
});
