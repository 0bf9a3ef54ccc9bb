import { pack, replaceWords, upload } from '../support/releases';
import { PASSWORD } from '../support/site';
import { expect, hydrated, open } from '../support/test';
import { testWithAdminUrl as test } from './team';

const ask = (url, headers = {}) => fetch(url, { redirect: 'manual', headers });
const placeOf = async (url) => (await ask(url)).headers.get('location');

test('the admin is only on its own origin, and no other section is', async ({ site, drills }) => {
  const admin = site.env.ADMIN_URL;
  const staff = [
    '/admin?lead=1',
    '/ADMIN/pages/',
    '/blog/login',
    '/bulletin/new',
    '/trending/edit/1',
    '/_parkota/rescue',
  ];
  for (const path of staff) {
    expect((await ask(admin + path)).status, path).toBe(200);
    expect(await placeOf(site.url + path), path).toBe(admin + path);
  }
  expect(await (await ask(`${site.url}/_parkota/page?address=/admin`)).json()).toBeNull();
  for (const origin of [admin, site.url]) expect((await ask(`${origin}/api/posts`)).status).toBe(200);

  const intruder = replaceWords(drills, { '/drills/second': '/admin/second' });
  const { version } = await upload(site, 'drills', await pack(intruder));
  const { previewUrl } = await upload(
    site,
    'drills',
    await pack(replaceWords(intruder, { WORDING: 'next' })),
    { mode: 'preview' },
  );
  for (const path of ['/services', '/drills/notes.txt', '/admin/second', new URL(previewUrl).pathname]) {
    expect((await ask(site.url + path)).status, path).toBeLessThan(400);
    expect(await placeOf(admin + path), path).toBe(site.url + path);
  }
  expect((await ask(`${admin}/assets/drills/${version}/remote-entry.js`)).status).toBe(404);
  expect(await (await ask(`${admin}/_parkota/page?address=/services`)).json()).toBeNull();
  const cookie = `parkota_preview=${previewUrl.split('/').at(-1)}`;
  const login = await ask(`${admin}/blog/login`, { cookie });
  expect(login.headers.get('content-security-policy')).toContain("frame-ancestors 'none'");
  expect(await login.text()).not.toMatch(/parkota-preview|assets.{1,2}(drills|marketing|services|training)/);
});

test('the owner logs in there, edits with a live preview, and finds links on public pages that hold no login', async ({
  page,
  site,
}) => {
  const admin = site.env.ADMIN_URL;
  await open(page, '/blog/login');
  await page.getByLabel('Username').fill('admin');
  await page.getByLabel('Password').fill(PASSWORD);
  await page.getByRole('button', { name: 'Login' }).click();
  await expect(page).toHaveURL(`${site.url}/blog`);
  await expect(page.getByRole('link', { name: 'Write a Blog' })).toHaveAttribute('href', `${admin}/blog/new`);
  await expect(page.getByRole('button', { name: /Delete|Logout/ })).toHaveCount(0);
  expect(
    await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.cookie])),
  ).not.toContain('eyJ');

  await open(page, '/services');
  await page.getByRole('link', { name: 'Edit this page' }).click();
  await expect(page).toHaveURL(new RegExp(`^${admin}/admin/pages/`));
  await hydrated(page);
  const draft = page.locator('iframe:not([aria-hidden])').first();
  const framed = await ask(await draft.getAttribute('src'));
  expect(new URL(framed.url).origin).toBe(site.url);
  expect(framed.headers.get('content-security-policy')).toMatch(new RegExp(`frame-ancestors ${admin}$`));
  const heading = draft.contentFrame().getByRole('heading', { level: 1 });
  await expect(async () => {
    await heading.click();
    await expect(page.locator(':is(input, textarea):focus')).toHaveValue(await heading.innerText(), {
      timeout: 1000,
    });
  }).toPass();
  await page.locator(':focus').fill('Across two origins');
  await expect(heading).toHaveText('Across two origins');
});
