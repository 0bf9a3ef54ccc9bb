import { change, visit } from '../support/documents';
import { expect, expectNoSidewaysScroll, open, test } from '../support/test';

test.use({ viewport: { width: 360, height: 740 }, settings: { SUITE: 'shipped-hindi' } });

test.beforeEach(async ({ site }) => {
  await change(site, 'page.for-parents', { status: 'published' });
  expect((await site.api('/api/languages/hi/publish', {})).skipped).toEqual([]);
});

const PAGES = ['', '/courses', '/diploma-course', '/diploma-course1', '/diploma-course2', '/contact'];

/** Tools and standards keep their names, which begin with a capital or are listed here. */
const NAMES = /John the Ripper|\b(ffuf|sqlmap|osquery|nftables)\b|\S+@\S+( ~\S+)?/g;
const isEnglish = (text: string) =>
  /(?<![\w.-])[a-z]{2,}(?![\w.-]*[A-Z\d])/.test(text.replace(NAMES, '')) ||
  /^(Sample|Close|Book Now)$/.test(text);

/** All that is read or spoken, in closed popups too. A command is the same in every language. */
function textsOnPage() {
  const said = [...document.querySelectorAll('#root *')]
    .filter((element) => !element.closest('code, style, script, [lang^=en]'))
    .flatMap((element) => [
      ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
      ...['aria-label', 'alt', 'title', 'placeholder'].map((name) => element.getAttribute(name) ?? ''),
    ]);
  const description = document.querySelector('meta[name=description]')?.getAttribute('content') ?? '';
  return [document.title, description, ...said].map((text) => text.trim());
}

test('no page that comes with Hindi shows English, or leads to the English of another', async ({
  page,
  site,
}) => {
  const { items } = await site.api('/api/languages/hi');
  const shipped = items.filter(
    ({ subject, status, path }) => subject === 'documents' && status === 'published' && path,
  );
  expect(shipped.map(({ path }) => path)).toEqual(expect.arrayContaining(PAGES.map((path) => `/hi${path}`)));
  expect.soft(shipped.filter(({ counts }) => counts.missing + counts.outdated > 0)).toEqual([]);

  const paths = shipped.map(({ path }) => path);
  for (const path of [...paths, '/for-parents']) {
    await open(page, path);
    expect.soft((await page.evaluate(textsOnPage)).filter(isEnglish), path).toEqual([]);
    const links = await page
      .locator('a[href^="/"]:not([hreflang])')
      .evaluateAll((all: HTMLAnchorElement[]) =>
        all.map(({ pathname }) => `/hi${pathname.replace(/\/$/, '')}`),
      );
    expect
      .soft(
        links.filter((link) => paths.includes(link)),
        path,
      )
      .toEqual([]);
    await expectNoSidewaysScroll(page);
  }
});

test('a price is typed once, and every Hindi page that tells the fee has it', async ({ site }) => {
  const { data } = await site.api('/api/documents/course.ethical-hacking');
  const instalments = [
    { afterDays: 0, amount: 20_000 },
    { afterDays: 30, amount: 25_000 },
  ];
  await change(site, 'course.ethical-hacking', {
    data: { ...data, price: { amount: 45_000, instalments } },
    status: 'published',
  });
  for (const path of ['/for-parents', '/hi', '/hi/courses', '/hi/diploma-course'])
    expect((await visit(site, path)).main, path).toContain('₹45,000');
  const { main } = await visit(site, '/hi/diploma-course');
  expect(main).toContain('एडमिशन पर ₹20,000 · 30 दिन बाद ₹25,000');
  // The desk, and the mail templates that go by a topic, get the English names.
  expect(main).toContain('value="3-Month Ethical Hacking Course"');
  expect(main).toMatch(/value="Ethical Hacking Diploma, batch of \d+ [A-Z]/);
});

test('a diploma without Hindi shares the rows of the comparison, and a Hindi one tells Google its length', async ({
  site,
}) => {
  const rows = async () => (await visit(site, '/hi/courses')).main.match(/<th scope="row">[^<]*/g);
  const before = await rows();
  await change(site, 'course.ethical-hacking?language=hi', { status: 'hidden' });
  expect((await visit(site, '/hi/diploma-course')).status).toBe(302);
  expect(await rows()).toEqual(before);
  await change(site, 'course.ethical-hacking?language=hi', { status: 'published' });
  expect((await visit(site, '/hi/diploma-course')).html).toContain('"timeRequired":"P3M"');
});

test('every word that a field begins with has its Hindi', async ({ site }) => {
  function lacking(schema, isOn) {
    const isWords = schema.translated ?? isOn;
    const inner = [schema.items ?? [], schema.oneOf ?? [], Object.values(schema.properties ?? {})].flat();
    const isText = /^(text|longText|richText)$/.test(schema.widget) && !schema.format;
    const own = isWords && isText && schema.default && !schema.hi ? [schema.default] : [];
    return [...own, ...inner.flatMap((field) => lacking(field, isWords))];
  }
  const kinds = (await site.api('/api/documents/kinds')).items.filter(({ hasPage }) => hasPage);
  expect(kinds.filter(({ schema }) => !schema.translated).map(({ name }) => name)).toEqual([]);
  expect(kinds.flatMap(({ schema }) => lacking(schema, false))).toEqual([]);
});

test('a post and an event that have Hindi are linked to in it, with their dates in it', async ({ site }) => {
  async function translate(subject, id, texts) {
    const address = `/api/languages/hi/${subject}/${id}`;
    const { version } = await site.api(address);
    await site.api(
      address,
      { version, texts: Object.entries(texts).map(([key, text]) => ({ key, text })) },
      'PUT',
    );
  }
  const { items } = await site.api('/api/languages/hi');
  const [post, event] = ['posts', 'events'].map((name) => items.find(({ group }) => group === name));
  await translate('posts', post.id, { title: 'पहली पोस्ट', content: 'नमस्ते' });
  await translate('lists', event.id, { title: 'पहला इवेंट' });
  for (const id of ['blog.blog', 'events.events']) await translate('documents', id, { title: 'सूची' });

  for (const [list, title] of [
    ['/hi/blog', 'पहली पोस्ट'],
    ['/hi/events', 'पहला इवेंट'],
  ]) {
    const link = new RegExp(`href="(${list}/[^"]+)"[^>]*>${title}`).exec((await visit(site, list)).main)?.[1];
    const { html, main } = await visit(site, link);
    expect(html).toContain(`href="${site.url}${link}"`);
    expect(main).toMatch(/<time [^>]*>\d+ \p{Script=Devanagari}+ \d{4}</u);
    expect(main).toContain(`href="${list}"`);
  }
});
