// From a touch on a link to the next page's heading on the screen.
import { setTimeout as pause } from 'node:timers/promises';
import type { Browser } from '@playwright/test';
import type { Contenders } from './contenders';
import { inTurns, mapValues, spread, times } from './figures';
import { LINKED } from './next-peer';
import { launchBrowser, logged, onColdPage, PHONE } from './slow-phone';
import { TRIPS } from './trips';

const ROUNDS = 5;
const ON_SCREEN_MS = 500;

/** Times are on one clock for all documents. A heading counts once the frame that holds it has been drawn. */
const WATCHERS = `
  const now = () => performance.timeOrigin + performance.now();
  addEventListener('touchstart', (event) => console.debug('touched', performance.timeOrigin + event.timeStamp), true);
  let last;
  (function look() {
    const text = document.querySelector('h1')?.textContent;
    if (text && text !== last) {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => console.debug('heading', now());
      port2.postMessage(last = text);
    }
    requestAnimationFrame(look);
  })();
`;
const SAVE_DATA = `Object.defineProperty(navigator, 'connection', { value: { saveData: true } })`;

type Way = 'as it comes' | 'nothing ahead' | 'scripts blocked';

function measureTrip(browser: Browser, url: string, href: string, way: Way) {
  return onColdPage(browser, PHONE, async (page, devtools) => {
    await page.addInitScript(`{${WATCHERS}}`);
    if (way === 'nothing ahead') await page.addInitScript(SAVE_DATA);
    if (way === 'scripts blocked') await devtools.send('Network.setBlockedURLs', { urls: ['*.js'] });
    const started = way === 'scripts blocked' ? undefined : logged(page, 'hydrated');
    await page.goto(url);
    await started;
    const { x, y } = await page.evaluate<{ x: number; y: number }>(`{
      const link = [...document.querySelectorAll('a[href="${href}"]')].find((a) => a.checkVisibility());
      link.scrollIntoView({ block: 'nearest' });
      const { x, y, width, height } = link.getBoundingClientRect();
      ({ x: x + width / 2, y: y + height / 2 });
    }`);
    await pause(ON_SCREEN_MS);
    const [touched, shown] = [logged(page, 'touched'), logged(page, 'heading')];
    await page.touchscreen.tap(x, y);
    return (await shown) - (await touched);
  });
}

export async function benchNextPage({ parkota, nextOnCdn }: Pick<Contenders, 'parkota' | 'nextOnCdn'>) {
  const browser = await launchBrowser();
  try {
    const rows = {};
    for (const [name, [from, to]] of Object.entries(TRIPS)) {
      const ours = (way: Way) => () => measureTrip(browser, parkota.url + from, to, way);
      const taken = await inTurns(ROUNDS, {
        'Scripts blocked': ours('scripts blocked'),
        'On screen': ours('as it comes'),
        'Nothing ahead': ours('nothing ahead'),
        Next: () => measureTrip(browser, nextOnCdn.url + LINKED(from), LINKED(to), 'as it comes'),
      });
      rows[name] = {
        ...mapValues(taken, spread),
        'On screen, times blocked': times(taken['On screen'], taken['Scripts blocked']),
        'Nothing ahead, times blocked': times(taken['Nothing ahead'], taken['Scripts blocked']),
        'On screen, times Next': times(taken['On screen'], taken.Next),
      };
    }
    return { 'The next page, ms': rows };
  } finally {
    await browser.close();
  }
}
