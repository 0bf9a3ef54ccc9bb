import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/site';
import { expect, expectAccessible, open, saveData, test } from '../support/test';

const FIRST_PAGES = { marketing: '/', services: '/services', training: '/courses', content: '/blog' };

async function choose(page, group, label) {
  const menu = page.getByRole('navigation', { name: 'Main' });
  await page.mouse.move(0, 400);
  await menu.getByText(group, { exact: true }).hover();
  await menu.getByRole('link', { name: label }).click();
}

const looks = (page) =>
  page.locator('main, main *').evaluateAll((elements) =>
    elements.map((element) => {
      const { display, color, backgroundColor, fontSize, padding } = getComputedStyle(element);
      return [element.tagName, display, color, backgroundColor, fontSize, padding].join();
    }),
  );

for (const [section, path] of Object.entries(FIRST_PAGES)) {
  test(`${path} arrives whole, fetches only ${section}, and names all its scripts in its HTML`, async ({
    page,
    browser,
    site,
  }) => {
    await saveData(page);
    const scripts = [];
    page.on(
      'request',
      (request) => request.resourceType() === 'script' && scripts.push(new URL(request.url()).pathname),
    );
    const response = await open(page, path);
    const html = await response.text();
    expect(
      [...new Set(scripts.map((script) => script.split('/')[2]))].toSorted((a, b) => a.localeCompare(b)),
    ).toEqual([section, 'shell'].toSorted());
    expect(scripts.filter((script) => !html.includes(`"${script}"`))).toEqual([]);
    expect(response.headers()['content-security-policy']).toContain("; script-src 'self';");

    const plain = await browser.newPage({ javaScriptEnabled: false, viewport: page.viewportSize() });
    await plain.goto(site.url + path);
    await expect(plain.getByRole('heading', { level: 1 })).toHaveText(
      String(await page.locator('h1').textContent()),
    );
    await expect(plain.locator('h1')).toHaveCSS(
      'color',
      await page.locator('h1').evaluate((h1) => getComputedStyle(h1).color),
    );
    await plain.close();
  });
}

test("the shell's build holds no section's code or routes", () => {
  const built = ['app', 'app/web', 'server'].flatMap((folder) =>
    readdirSync(join(ROOT, 'dist', folder))
      .filter((name) => /\.c?js$/.test(name))
      .map((name) => readFileSync(join(ROOT, 'dist', folder, name), 'utf8')),
  );
  expect(built.length).toBeGreaterThan(3);
  for (const words of [
    'Secure Your Seat',
    '/diploma-course',
    '/application-security',
    'Write a Blog',
    'parkota_marketing',
  ]) {
    expect(
      built.filter((code) => code.includes(words)),
      words,
    ).toHaveLength(0);
  }
});

test('moving between sections loads no document, and each page looks as it does when loaded', async ({
  page,
  context,
}) => {
  await open(page, '/');
  let documents = 0;
  page.on('request', (request) => request.isNavigationRequest() && documents++);
  const loaded = await context.newPage();

  for (const [group, label, path] of [
    ['Services', 'All Services', '/services'],
    ['Programs', 'Courses', '/courses'],
    ['Media', 'Blog', '/blog'],
  ]) {
    await choose(page, group, label);
    await expect(page).toHaveURL(path);
    await expect(page.locator('h1')).toBeFocused();
    await page.mouse.move(0, 0);
    await open(loaded, path);
    await expect(page).toHaveTitle(await loaded.title());
    await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', loaded.url());
    await expect.poll(() => looks(page)).toEqual(await looks(loaded));
  }
  expect(documents).toBe(0);
});

test('a new page starts at its top; back, forward and reload return to where the reader was', async ({
  page,
}) => {
  const position = () => page.evaluate(() => Math.round(scrollY));
  await open(page, '/');
  await page.evaluate(() => scrollTo(0, 1500));
  await choose(page, 'Programs', 'Courses');
  await expect(page).toHaveURL('/courses');
  await expect.poll(position).toBe(0);
  await page.evaluate(() => scrollTo(0, 300));

  await page.goBack();
  await expect.poll(position).toBe(1500);
  await page.goForward();
  await expect.poll(position).toBe(300);
  await page.reload();
  await expect.poll(position).toBe(300);
});

test('a section that does not load shows a fallback in the layout, and can be tried again', async ({
  page,
  consoleErrors,
}) => {
  consoleErrors.allow(/assets\/services/);
  await saveData(page);
  await open(page, '/');
  await page.route('**/assets/services/**', (route) => route.abort());
  await page.getByRole('link', { name: 'Secure my company' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('This page is not available right now');
  await expect(page.getByRole('navigation', { name: 'Main' })).toBeVisible();
  await expectAccessible(page);

  await page.unrouteAll();
  await page.getByRole('link', { name: 'Try again' }).click();
  await expect(page.getByRole('heading', { level: 1 })).not.toHaveText(/not available/);
  await expect(page).toHaveURL('/services');
});

test('an unknown address is a real 404 that leads on', async ({ page, request, consoleErrors }) => {
  consoleErrors.allow(/status of 404/);
  expect((await open(page, '/no/such/page'))?.status()).toBe(404);
  await expect(page).toHaveTitle('Page not found | Parkota Cyber');
  await expectAccessible(page);
  await page.getByRole('main').getByRole('link', { name: 'Courses' }).click();
  await expect(page).toHaveURL('/courses');

  for (const path of [
    '/%zz',
    '/assets/shell/none.js',
    '/assets/services/0000000000000000/remote-entry.js',
    '/assets/shell/..%2Frender.cjs',
    '/api/none',
  ]) {
    expect((await request.get(path)).status(), path).toBe(404);
  }
});

test('letter case, a trailing slash and a campaign link all show the page, with its canonical address', async ({
  page,
  site,
}) => {
  for (const address of ['/COURSES', '/courses/', '/courses?utm_source=x&fbclid=1']) {
    expect((await open(page, address))?.status()).toBe(200);
    await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', `${site.url}/courses`);
  }
});

test('pages are compressed and have an ETag; assets are compressed and immutable', async ({ request }) => {
  const page = await request.get('/', { headers: { 'accept-encoding': 'br' } });
  expect(page.headers()).toMatchObject({
    'content-encoding': 'br',
    'cache-control': 'public, no-cache, no-transform',
    vary: 'accept-encoding',
  });
  expect((await request.get('/', { headers: { 'if-none-match': page.headers().etag } })).status()).toBe(304);

  const [script] = /\/assets\/marketing\/[^"]+/.exec(await page.text()) ?? [];
  expect((await request.get(script, { headers: { 'accept-encoding': 'gzip' } })).headers()).toMatchObject({
    'content-encoding': 'gzip',
    'cache-control': expect.stringContaining('immutable'),
  });
});
