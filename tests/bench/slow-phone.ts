// Cold loads in Chromium, as on a cheap phone: 150 ms, 1.6 Mbit/s, and a CPU four times slower.
import { setTimeout as pause } from 'node:timers/promises';
import { chromium, type Browser, type CDPSession, type Page } from '@playwright/test';

const NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
export const PHONE = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};
const UNTIL_IDLE_MS = 500;
const TAP_AGAIN_MS = 1000;

export const launchBrowser = (args: string[] = []) =>
  chromium.launch({ executablePath: process.env.CHROMIUM_PATH, args: ['--disable-quic', ...args] });

/** Runs in the page before anything else. It is text, because the test runner's helpers are not there. */
const OBSERVERS = `
  const seen = (globalThis.seen = { tasks: [], shift: 0 });
  const observe = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true });
  observe('paint', (entry) => entry.name === 'first-contentful-paint' && console.debug('painted', (seen.firstPaint = entry.startTime)));
  observe('largest-contentful-paint', (entry) => (seen.largestPaint = entry.startTime));
  observe('longtask', (entry) => seen.tasks.push([entry.startTime, entry.duration]));
  observe('layout-shift', (entry) => (seen.shift += entry.value));
  new MutationObserver(() => console.debug('hydrated', (seen.hydrated = performance.now())))
    .observe(document, { subtree: true, attributeFilter: ['data-hydrated'] });
  addEventListener('click', () => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => document.getElementById('site-menu').checkVisibility() && console.debug('menu', performance.now());
    port2.postMessage('after this frame');
  }));
`;

export async function onColdPage<Result>(
  browser: Browser,
  device: object,
  use: (page: Page, devtools: CDPSession) => Promise<Result>,
) {
  const context = await browser.newContext(device);
  try {
    const page = await context.newPage();
    await page.addInitScript(`{${OBSERVERS}}`);
    // Starting a renderer is the browser's cost, and no site's.
    await page.goto('data:text/html,');
    const devtools = await context.newCDPSession(page);
    await devtools.send('Network.enable');
    await devtools.send('Network.emulateNetworkConditions', NETWORK);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: device === PHONE ? 4 : 1 });
    return await use(page, devtools);
  } finally {
    await context.close();
  }
}

export const logged = (page: Page, word: string) =>
  page
    .waitForEvent('console', (message) => message.text().startsWith(`${word} `))
    .then((message) => Number(message.text().split(' ')[1]));

/** Times are in ms from the start of the navigation. Blocking is what tasks took over 50 ms after the first paint. */
export function measureLoad(browser: Browser, url: string, device: object = PHONE) {
  return onColdPage(browser, device, async (page) => {
    const failures = [];
    page.on('pageerror', (error) => failures.push(error.message));
    page.on(
      'response',
      (response) => response.ok() || failures.push(`${response.status()} ${response.url()}`),
    );
    // Nothing is asked of the page until it is idle: that would take its CPU.
    const hydration = logged(page, 'hydrated');
    hydration.catch(() => {});
    if (/<script [^>]*src=/.test(await (await page.goto(url)).text())) await hydration;
    await pause(UNTIL_IDLE_MS);
    if (failures.length > 0) throw new Error(`${url} did not load cleanly: ${failures.join('; ')}`);

    const { firstPaint, largestPaint, hydrated, tasks, shift, files } = await page.evaluate<{
      [name: string]: never;
    }>(
      `({ ...seen, files: performance.getEntries().filter((entry) => entry.encodedBodySize).map((entry) => entry.toJSON()) })`,
    );
    const kilobytes = (isCounted) =>
      Array.from(files, Object)
        .filter(isCounted)
        .reduce((sum, file) => sum + file.encodedBodySize, 0) / 1000;
    return {
      largestPaint,
      hydrated,
      shift,
      blocking: Array.from(tasks, ([start, duration]) =>
        Math.min(duration, start + duration - firstPaint),
      ).reduce((sum, duration) => sum + Math.max(0, duration - 50), 0),
      // What is fetched ahead for the next page comes after this one works.
      scriptKb: kilobytes(({ name, startTime }) => name.endsWith('.js') && startTime < hydrated),
      htmlKb: kilobytes(({ entryType }) => entryType === 'navigation'),
    };
  });
}

/** Where the menu's button is. It is the same on every site, as the markup is. */
export function findMenuButton(browser: Browser, url: string) {
  return onColdPage(browser, PHONE, async (page) => {
    await page.goto(url);
    const { x, y, width, height } = await page.getByLabel('Menu', { exact: true }).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  });
}

/** A visitor taps the menu's button as soon as anything is painted. When is the open menu on the screen? */
export function measureTap(browser: Browser, url: string, { x, y }: { x: number; y: number }) {
  return onColdPage(browser, PHONE, async (page) => {
    const [painted, opened] = [logged(page, 'painted'), logged(page, 'menu')];
    await page.goto(url, { waitUntil: 'commit' });
    await painted;
    for (;;) {
      await page.touchscreen.tap(x, y);
      const time = await Promise.race([opened, pause(TAP_AGAIN_MS)]);
      if (time) return time;
    }
  });
}
