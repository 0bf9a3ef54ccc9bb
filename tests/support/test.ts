import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { startSite, type Site } from './site';

export { expect };
export const PHONE = { width: 360, height: 740 };

interface Fixtures {
  /** What the browser reported as errors. One that is still here when the test ends fails it. */
  consoleErrors: { allow(pattern: RegExp): void };
}

interface WorkerFixtures {
  /** Files that give different settings get different sites. A file that changes shared content names itself. */
  settings: Record<string, string>;
  site: Site;
}

export const test = base.extend<Fixtures, WorkerFixtures>({
  settings: [{}, { scope: 'worker', option: true }],
  site: [
    async ({ settings }, use) => {
      const site = await startSite(settings);
      await use(site);
      await site.close();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  baseURL: ({ site }, use) => use(site.url),

  consoleErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      const allowed: RegExp[] = [];
      context.on(
        'console',
        (message) => message.type() === 'error' && errors.push(`${message.text()} ${message.location().url}`),
      );
      context.on('weberror', (failure) => errors.push(failure.error().message));
      await use({ allow: (pattern) => void allowed.push(pattern) });
      expect(errors.filter((error) => !allowed.some((pattern) => pattern.test(error)))).toEqual([]);
    },
    { auto: true },
  ],
});

/** Loads a page, and waits until its scripts have taken it over. */
export async function open(page: Page, url: string) {
  const response = await page.goto(url);
  await hydrated(page);
  return response;
}

export const hydrated = (page: Page) => page.locator('html[data-hydrated]').waitFor({ state: 'attached' });

/** As a visitor who saves data: nothing is fetched before a link is followed. */
export const saveData = (page: Page) =>
  page.addInitScript(() => Object.defineProperty(navigator, 'connection', { value: { saveData: true } }));

/** Makes every page of this browser one of the owner's, or of whoever has this token. */
export async function logIn(page: Page, site: Site, token?: string) {
  await page.goto(`${site.url}/healthz`);
  await page.evaluate((value) => localStorage.setItem('blog_jwt', value), token ?? (await site.token()));
}

/** On a phone, the whole menu opens from the bar at the foot. */
export async function chooseInMenu(page: Page, entry: string) {
  await page.getByRole('navigation', { name: 'Admin' }).getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('dialog', { name: 'Menu' }).getByRole('link', { name: entry, exact: true }).click();
}

/** On a phone, each table and chart of Results is a line that opens. */
export async function unfoldResults(page: Page, title: string) {
  await page.locator('summary', { hasText: title }).click();
}

export async function expectAccessible(page: Page) {
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
  const { violations } = await new AxeBuilder({ page })
    // Describing every element that passes would take axe longer than checking it.
    .options({ resultTypes: ['violations'] })
    .withTags(tags)
    .setLegacyMode()
    .analyze();
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 120)).join(' | ')}`),
  ).toEqual([]);
}

export async function expectNoSidewaysScroll(page: Page) {
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth),
  ).toBeLessThanOrEqual(0);
}

export async function expectWellMade(page: Page) {
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
}
