import { Readable } from 'node:stream';
import { MOST_BROWSER_PAGES, type BrowserCheck, type DeployAnswer } from '@parkota/api-contract';
import { asError } from '@parkota/api-contract/rules/errors';
import { MAPS_FOLDER, parseMap, readRelease, sourceOfStack, type MapReader } from '@parkota/contract/release';
import { findBrowser } from '@parkota/tooling/find-browser';
import { chromium, type Browser, type BrowserContext } from 'playwright-core';

const TIMEOUT_MS = 15_000;
/** Effects, and the timers that they start at once, run just after hydration. */
const AFTER_HYDRATION_MS = 250;
const TABS = 2;

async function tryPage(
  context: BrowserContext,
  url: string,
  version: string,
  readMap: MapReader,
): Promise<{ faults: string[]; scripts: string[] }> {
  const page = await context.newPage();
  const scripts = new Set<string>();
  page.on('request', (request) => {
    const name = new URL(request.url()).pathname.split(`/${version}/`)[1];
    if (name && request.resourceType() === 'script') scripts.add(name);
  });
  const errors = new Map<string, string>();
  const thrown = new Promise((resolve) =>
    page.on('pageerror', ({ message, stack = '' }) => resolve(errors.set(message, stack))),
  );
  try {
    const response = await page.goto(url, { waitUntil: 'commit' });
    // Such as the admin, on an origin of its own that shows no preview.
    if (response?.request().redirectedFrom()) return { faults: [], scripts: [] };
    if (!(await response?.text())?.includes(version)) throw new Error('The preview did not open.');
    await Promise.race([thrown, page.locator('html[data-hydrated]').waitFor({ state: 'attached' })]);
    await page.waitForTimeout(AFTER_HYDRATION_MS);
  } catch (error) {
    errors.set(`It did not start. ${asError(error).message.split('\n')[0]}`, '');
  } finally {
    await page.close();
  }
  const faults = await Promise.all(
    [...errors].map(async ([message, stack]) => {
      const source = await sourceOfStack(stack, readMap, (place) => place.includes(`/${version}/`));
      return `${new URL(url).pathname} failed in a browser: ${message}${source ? `\n    at ${source}` : ''}`;
    }),
  );
  return { faults, scripts: [...scripts] };
}

/** Undefined where this machine has no Chromium that starts. */
export async function openBrowser(): Promise<Browser | undefined> {
  const executablePath = findBrowser();
  if (!executablePath) {
    console.error(
      'No Chromium was found, so its pages are not tried in a browser. CHROMIUM_PATH can name one.',
    );
    return undefined;
  }
  return chromium.launch({ executablePath }).catch(() => {
    console.error(`${executablePath} did not start, so its pages are not tried in a browser.`);
    return undefined;
  });
}

/** Opens a preview's pages, and says what threw and what each fetched. `origin` is where this machine reaches the site. */
export async function checkInBrowser(
  browser: Browser,
  origin: string,
  { version, previewUrl = '', pages = [] }: DeployAnswer,
  archive: Buffer,
): Promise<BrowserCheck> {
  const { files } = await readRelease(Readable.from(archive));
  const readMap: MapReader = (script) => parseMap(files.get(`${MAPS_FOLDER}/${script}.map`));
  const context = await browser.newContext();
  context.setDefaultTimeout(TIMEOUT_MS);
  // As a visitor who saves data, so that a page fetches no other page's code and is not blamed for it.
  await context.addInitScript(
    "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })",
  );
  // Set here, since the site's own is Secure, and this machine may reach it without HTTPS.
  const key = new URL(previewUrl).pathname.split('/').at(-1) ?? '';
  await context.addCookies([{ name: 'parkota_preview', value: key, url: origin }]);
  const door = await context.newPage();
  await door.goto(origin + new URL(previewUrl).pathname, { waitUntil: 'commit' });
  const site = new URL(door.url()).origin;
  await door.close();

  const waiting = pages.slice(0, MOST_BROWSER_PAGES);
  console.error(`Opening ${waiting.length} of its pages in a browser…`);
  const found: BrowserCheck = { faults: [], loaded: [] };
  async function work(): Promise<void> {
    for (let path; (path = waiting.shift());) {
      const { faults, scripts } = await tryPage(context, site + path, version, readMap);
      found.faults.push(...faults);
      found.loaded.push({ path: new URL(site + path).pathname, scripts });
    }
  }
  await Promise.all(Array.from({ length: TABS }, work));
  return found;
}
