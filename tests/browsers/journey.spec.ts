import { newPerson } from '../support/forms';
import { PASSWORD } from '../support/site';
import { expect, test } from '../support/test';
import { BROWSERS, type Driver } from './drivers';

/** Waits as Playwright's own locators do. */
function visitorIn(browser: Driver) {
  const find = (selector) => `document.querySelector(${JSON.stringify(selector)})`;
  const textOf = (selector) =>
    browser.read(`${find(selector)}?.offsetHeight ? ${find(selector)}.innerText : null`);
  const sees = (selector, text = '') => expect.poll(() => textOf(selector), selector).toContain(text);
  return {
    sees,
    async opens(url) {
      await browser.goto(url);
      await sees('html[data-hydrated]');
    },
    async taps(selector) {
      await sees(selector);
      // Clear of the header and the dock, which stay on the screen.
      await browser.read(`${find(selector)}.scrollIntoView({ block: 'center' })`);
      await browser.click(selector);
    },
  };
}

for (const { name, program, start } of BROWSERS.filter((browser) => browser.program)) {
  test(`in ${name}, a visitor uses the menu, the hub and a popup's form, and the owner logs in`, async ({
    site,
  }) => {
    const browser = await start(String(program));
    const visitor = visitorIn(browser);
    try {
      await visitor.opens(`${site.url}/`);
      await browser.read('window.isFirstDocument = true');
      await visitor.taps('summary[aria-label=Menu]');
      await visitor.taps('#site-menu div:has(a[href="/services"]) summary');
      await visitor.taps('#site-menu a[href="/services"]');
      await visitor.taps('nav[aria-label="Service categories"] summary');
      await visitor.taps('nav[aria-label="Service categories"] li:nth-child(2) a');
      await visitor.sees('section:nth-child(2)[data-selected=true] li');

      await visitor.taps('header a[href="/"]');
      await visitor.taps('a[aria-label^="Book Now"]');
      const person = newPerson();
      await visitor.sees('dialog[open]', 'Book your seat');
      for (const [input, text] of Object.entries({
        fullName: person.name,
        email: person.email,
        phone: person.phone,
        message: 'Hello',
      })) {
        await browser.type(`dialog[open] [name=${input}]`, text);
      }
      await visitor.taps('dialog[open] a[href="/privacy"]');
      await visitor.sees('h1', 'Privacy Policy');
      await browser.read('history.back()');
      await visitor.taps('dialog[open] [type=submit]');
      await visitor.sees('[role=alert]', 'Message sent!');
      expect(await site.enquiries(person.name)).toMatchObject([{ form: 'book-now', email: person.email }]);
      expect(await browser.read('window.isFirstDocument')).toBe(true);

      await visitor.opens(`${site.url}/admin`);
      await visitor.sees('[type=password]');
      await browser.type('[autocomplete=username]', 'admin');
      await browser.type('[type=password]', PASSWORD);
      await visitor.taps('form [type=submit]');
      await visitor.sees('main', person.name);
    } finally {
      await browser.close();
    }
  });
}
