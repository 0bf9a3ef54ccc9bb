import type { Route } from '@playwright/test';
import { fillForm, newPerson, sendForm } from '../support/forms';
import { VITALS_SCRIPT } from '../support/scripts';
import { expect, expectAccessible, hydrated, open, PHONE, saveData, test } from '../support/test';

test.use({ viewport: PHONE });

const heading = (page) => page.getByRole('heading', { level: 1 });
const toCourses = (page) => page.getByRole('link', { name: 'See the courses' });
const footerLink = (page, name) => page.getByRole('contentinfo').getByRole('link', { name, exact: true });

/** The bytes that the page has fetched for other pages. */
async function fetchedAhead(page, html) {
  const files = await page.evaluate(() =>
    performance.getEntriesByType('resource').map((file) => file.toJSON()),
  );
  const isAhead = ({ name }) =>
    name.includes('/_parkota/page') ||
    (name.endsWith('.js') && !VITALS_SCRIPT.test(name) && !html.includes(`="${new URL(name).pathname}"`));
  return files.filter(isAhead).reduce((sum, { transferSize }) => sum + transferSize, 0);
}

test('what is on the screen is fetched ahead, within 60 KB, and then opens with no connection', async ({
  page,
  context,
  consoleErrors,
}) => {
  const pending = new Set();
  page.on('request', (request) => pending.add(request));
  page.on('requestfinished', (request) => pending.delete(request));
  page.on('requestfailed', (request) => pending.delete(request));
  for (const path of ['/services', '/blog', '/']) {
    await page.setViewportSize(path === '/' ? PHONE : { width: 1440, height: 2400 });
    const html = await (await open(page, path)).text();
    await expect.poll(() => fetchedAhead(page, html), path).toBeGreaterThan(0);
    await expect.poll(() => pending.size).toBe(0);
    expect(await fetchedAhead(page, html), path).toBeLessThanOrEqual(60_000);
  }
  consoleErrors.allow(/ERR_INTERNET_DISCONNECTED/);
  await context.setOffline(true);
  await toCourses(page).click();
  await expect(page).toHaveURL('/courses');
  await page.goBack();
  await expect(toCourses(page)).toBeVisible();
});

test('a page whose data is larger than its share is fetched from what the others left over', async ({
  page,
}) => {
  const statuses = [];
  page.on('response', (response) => {
    if (response.url().endsWith('/_parkota/page?address=%2Fservices')) statuses.push(response.status());
  });
  const html = await (await open(page, '/')).text();
  await expect.poll(() => statuses).toEqual([204, 200]);
  await page.waitForLoadState('networkidle');
  expect(await fetchedAhead(page, html)).toBeLessThanOrEqual(60_000);
});

test('under Save-Data nothing is fetched ahead, and a tap asks for everything at once, however slow the answer', async ({
  page,
}) => {
  await saveData(page);
  await page.clock.install();
  const html = await (await open(page, '/')).text();
  await toCourses(page).hover();
  await page.clock.runFor(1000);
  await page.waitForLoadState('networkidle');
  expect(await fetchedAhead(page, html)).toBe(0);

  const needed = (await (await page.request.get('/courses')).text()).match(
    /(?<=href=")\/assets\/training\/[^"]+/g,
  );
  const held = [];
  await page.route(/\/assets\/training\/|\/_parkota\/page/, (route) => void held.push(route));
  await toCourses(page).click();
  await expect.poll(() => held.length).toBe(needed.length + 1);
  await page.clock.runFor(10_000);
  await expect(page.getByRole('progressbar', { name: 'Loading the page' })).toBeVisible();
  await expect(page).toHaveURL('/');

  for (const route of held) await route.continue();
  await expect(page).toHaveURL('/courses');
  await expect(page.getByRole('progressbar')).toBeHidden();
  expect(held).toHaveLength(needed.length + 1);
});

test('a page that was fetched ahead is brought up to date once it is shown', async ({ page, site }) => {
  await open(page, '/terms');
  const fetched = page.waitForResponse(/address=%2Fblog$/);
  await footerLink(page, 'Blog').focus();
  await fetched;
  const post = await site.api('/api/posts', {
    title: 'Hot off the press',
    content: 'Just now.',
    author: 'Asha',
  });
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Hot off the press' })).toBeVisible();
  await site.api(`/api/posts/${post.id}`, undefined, 'DELETE');
});

test('offline, the page stays and says so, and the link can be tried again', async ({
  page,
  context,
  consoleErrors,
}) => {
  consoleErrors.allow(/ERR_INTERNET_DISCONNECTED/);
  await saveData(page);
  await open(page, '/');
  const title = await heading(page).textContent();
  await context.setOffline(true);
  await toCourses(page).click();
  await expect(page.getByRole('alert')).toContainText('the connection is down');
  await expect(heading(page)).toHaveText(title);
  await expect(page).toHaveURL('/');
  await expectAccessible(page);

  await context.setOffline(false);
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page).toHaveURL('/courses');
  await expect(page.getByRole('alert')).toBeHidden();
});

test('Back and a reload find the open answer, the place and the focus; Forward closes the menu', async ({
  page,
}) => {
  await open(page, '/');
  const answer = page.locator('main details').nth(2);
  await answer.locator('summary').click();
  await footerLink(page, 'Terms').focus();
  const top = await page.evaluate(() => scrollY);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/terms');

  for (const comeBack of [() => page.goBack(), () => page.reload().then(() => hydrated(page))]) {
    await comeBack();
    await expect(answer).toHaveAttribute('open');
    await expect(page.locator('main details[open]')).toHaveCount(1);
    await expect(footerLink(page, 'Terms')).toBeFocused();
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(top);
  }
  await page.keyboard.press('Tab');
  await expect(footerLink(page, 'Privacy')).toBeFocused();

  await page.getByLabel('Menu', { exact: true }).click();
  await page.goForward();
  await expect(heading(page)).toHaveText(/Terms/);
  await expect(page.getByRole('navigation', { name: 'Main' })).toBeHidden();
});

test('a campaign link counts after a direct visit, and a later direct one does not undo it', async ({
  page,
  site,
}) => {
  for (const address of ['/terms', '/courses?utm_source=instagram&utm_campaign=june', '/'])
    await open(page, address);
  const person = newPerson();
  await sendForm(page.locator('#get-started'), person);
  await expect(page.getByRole('status')).toBeVisible();
  expect(await site.enquiries(person.name)).toMatchObject([
    { utm: { source: 'instagram', campaign: 'june' } },
  ]);
});

const BREAKAGES = {
  'drawing a page': 'window.URLSearchParams = class { constructor() { throw new Error("Too old"); } }',
  'an effect': 'HTMLFormElement.prototype.setAttribute = () => { throw new Error("Too old"); }',
  'a page that an extension has changed':
    'document.querySelector("h1").append(document.createElement("font"))',
};

for (const [cause, breakage] of Object.entries(BREAKAGES)) {
  test(`a failure of ${cause} as scripts take over costs nothing that was typed`, async ({
    page,
    site,
    consoleErrors,
  }) => {
    consoleErrors.allow(/Too old|Minified React error/);
    const held = new Promise<Route>((hold) => void page.route('**/assets/shell/*.js', hold, { times: 1 }));
    await page.goto('/', { waitUntil: 'domcontentloaded' });
    const [form, person, title] = [
      page.locator('#get-started'),
      newPerson(),
      await heading(page).textContent(),
    ];
    await fillForm(form, person);
    await page.evaluate(`{ ${breakage}; window.before = document.querySelector('h1'); }`);
    await (await held).continue();

    await expect.poll(() => page.evaluate('before.isConnected')).toBe(false);
    await expect(heading(page)).toHaveText(title);
    await expect(form.getByLabel('Full Name')).toHaveValue(person.name);
    await expect(form.locator(':focus')).toHaveCount(1);
    await sendForm(form, {});
    await expect(form.getByRole('status')).toBeVisible();
    expect(await site.enquiries(person.name)).toHaveLength(1);
  });
}

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('the thanks stand at an address that holds nothing typed, and Back finds them', async ({
    page,
    site,
  }) => {
    await page.goto('/?utm_source=poster');
    const [form, person] = [page.locator('#get-started'), newPerson()];
    await sendForm(form, person);
    await expect(form.getByRole('status')).toBeInViewport();
    expect(page.url()).toMatch(/\/\?form-sent=.*utm_source=poster/);
    expect(page.url()).not.toContain(person.phone);
    await footerLink(page, 'Terms').click();
    await page.goBack();
    await expect(form.getByRole('status')).toBeVisible();
    expect(await site.enquiries(person.name)).toHaveLength(1);
  });

  test('only a browser is redirected, and never off the site', async ({ request }) => {
    const post = (accept, page) =>
      request.post('/api/enquiries', {
        form: { ...newPerson(), page },
        headers: { accept },
        maxRedirects: 0,
      });
    expect((await post('*/*', '/contact')).status()).toBe(201);
    const answer = await post('text/html', '//elsewhere.example/x');
    expect([answer.status(), answer.headers().location]).toEqual([303, '/?form-sent=']);
  });
});
