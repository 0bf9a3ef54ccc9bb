// What a first visit downloads, in brotli. Raise a budget only for something that visitors will be glad of.
import { expect, test } from '../support/test';
import { PAGES } from './routes';

const SCRIPT_BUDGET = 126_000;
const HTML_BUDGET = 20_000;

test('every public route keeps within its budgets of script and HTML', async ({ request }) => {
  async function download(path) {
    const response = await request.get(path, { headers: { 'accept-encoding': 'br' } });
    expect(response.headers()['content-encoding'], path).toBe('br');
    return { text: await response.text(), bytes: Number(response.headers()['content-length']) };
  }

  const sitemap = (await download('/sitemap.xml')).text;
  const listed = [...sitemap.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) => new URL(url).pathname);
  for (const path of new Set([...Object.keys(PAGES), ...listed])) {
    const html = await download(path);
    const scripts = await Promise.all(html.text.match(/\/assets\/[^"]+\.js/g).map(download));
    const scriptBytes = scripts.reduce((sum, { bytes }) => sum + bytes, 0);
    expect.soft(html.bytes, `The HTML of ${path}`).toBeLessThanOrEqual(HTML_BUDGET);
    expect.soft(scriptBytes, `The scripts of ${path}`).toBeLessThanOrEqual(SCRIPT_BUDGET);
  }
});
