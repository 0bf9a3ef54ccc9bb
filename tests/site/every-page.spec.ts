import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  PHONE,
  saveData,
  test,
} from '../support/test';
import { PAGES } from './routes';

test.describe.configure({ mode: 'parallel' });

const checked = new Set<string>();
const seenByAxe = new Set<string>();

/** Each sort of element on the page: its tag, classes and attributes' names, with those of its parent. */
function sortsOfElements() {
  const sortOf = (element: Element) =>
    [element.tagName, ...element.classList, element.role, ...element.getAttributeNames()].join(' ');
  const elements = [...document.body.querySelectorAll('*')];
  return [...new Set(elements.map((element) => `${sortOf(element.parentElement)} > ${sortOf(element)}`))];
}

for (const [path, words] of Object.entries(PAGES)) {
  test(`${path} is whole, accessible at both widths, and has no dead link`, async ({
    page,
    request,
    site,
  }) => {
    const elsewhere = [];
    page.on('request', (sent) => sent.url().startsWith(site.url) || elsewhere.push(sent.url()));
    // Or the scripts of the pages that it links to would count as its own.
    await saveData(page);
    const response = await open(page, path);
    expect(response.status()).toBe(200);
    // A script that the HTML does not name would be found late, and would escape the budgets.
    const html = await response.text();
    const fetched = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    expect(fetched.filter((url) => url.endsWith('.js') && !html.includes(new URL(url).pathname))).toEqual([]);

    await expect(page.locator('h1')).toHaveCount(1);
    for (const word of words) await expect(page.getByRole('main')).toContainText(word, { ignoreCase: true });
    await expectNoSidewaysScroll(page);
    // Dozens of pages share a template, so axe reads only a page that has something it has not seen.
    const unseen = (await page.evaluate(sortsOfElements)).filter((sort) => !seenByAxe.has(sort));
    if (unseen.length > 0) await expectAccessible(page);
    // As tall as the page: axe takes a link that has half scrolled behind the contact bar for a small target.
    await page.setViewportSize(PHONE);
    await page.setViewportSize({
      ...PHONE,
      height: await page.evaluate(() => document.documentElement.scrollHeight),
    });
    await expectNoSidewaysScroll(page);
    if (unseen.length > 0) await expectAccessible(page);
    for (const sort of unseen) seenByAxe.add(sort);

    const links = await page
      .locator('a')
      .evaluateAll((anchors) => anchors.map((anchor) => anchor.getAttribute('href') ?? ''));
    expect(links.filter((href) => !/^(\/|#.|https:\/\/|tel:\+\d+$|mailto:.+@)/.test(href))).toEqual([]);
    const fragments = links.filter((href) => href.startsWith('#'));
    expect(
      await page.evaluate((all) => all.filter((href) => !document.getElementById(href.slice(1))), fragments),
    ).toEqual([]);
    for (const href of links.filter((link) => link.startsWith('/'))) {
      if (!checked.has(href)) expect((await request.get(href)).status(), href).toBe(200);
      checked.add(href);
    }
    expect(elsewhere).toEqual([]);
  });
}
