import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import { encode } from 'uqr';
import { fillForm, newPerson, submitButton } from '../support/forms';
import { VITALS_SCRIPT } from '../support/scripts';
import { expect, expectAccessible, expectNoSidewaysScroll, logIn, open, PHONE, test } from '../support/test';
import { everyBlock, publishPage, uploadFiles } from './blocks';
import { change, visit } from '../support/documents';

test.use({ viewport: PHONE, settings: { SUITE: 'own-pages' } });

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const box = (scope, name) => scope.getByRole('textbox', { name, exact: true });
const part = (scope, name) => scope.getByRole('group', { name, exact: true });

test('on a phone, an owner makes a campaign page with a question, and finds the answer on the desk', async ({
  page,
  site,
  context,
}) => {
  await logIn(page, site);
  await open(page, '/admin/pages');
  await button(page, 'New').click();
  await button(page, 'Page').click();
  await box(page, 'Title').fill('Summer demo');
  await page.getByLabel('Begin with').selectOption('A free demo class');
  await button(page.getByRole('dialog'), 'Add').click();

  const form = part(page, 'Form');
  await form.getByRole('button').first().click();
  await form.getByLabel('The course or service that it is about').selectOption('course.soc-analyst');
  await part(form, 'Questions').getByRole('button').first().click();
  await button(form, 'Add question').click();
  await page.getByRole('button', { name: 'Yes or no' }).click();
  await box(part(form, '2. Yes or no'), 'Question').fill('Do you have a laptop?');
  await part(form, '2. Yes or no').getByLabel('It must be answered').check();
  await button(page, 'Preview').click();
  await expect(
    page.frameLocator('iframe:not([aria-hidden])').getByText('Do you have a laptop?'),
  ).toBeVisible();
  await button(page, 'Back to the form').click();
  expect((await visit(site, '/summer-demo')).status).toBe(404);
  await button(page, 'Publish').click();
  await expect(page.getByText('Published. Visitors see this.')).toBeVisible();

  await button(page, 'More').click();
  await button(page, 'Campaign link and QR code').click();
  await page.getByLabel('Where it will appear').selectOption('A poster or a leaflet');
  await box(page, 'Campaign').fill('May Colleges ');
  const link = await box(page, 'Link').inputValue();
  expect(link).toBe(`${site.url}/summer-demo?utm_source=poster&utm_medium=print&utm_campaign=may-colleges`);
  await expectNoSidewaysScroll(page);
  const [saved] = await Promise.all([page.waitForEvent('download'), button(page, 'Save as PNG').click()]);
  const { size, data } = encode(link, { ecc: 'M', border: 4 });
  const squares = await sharp(await readFile(await saved.path()))
    .resize(size, size)
    .greyscale()
    .removeAlpha()
    .raw()
    .toBuffer();
  expect([...squares].map((light) => light < 128)).toEqual(data.flat());

  const visitor = await context.newPage();
  await open(visitor, link);
  await expect(visitor.getByRole('heading', { level: 1 })).toHaveText('Summer demo');
  await expect(visitor.getByLabel('Menu', { exact: true })).toHaveCount(0);
  const [enquiry, person] = [visitor.locator('#enquiry'), newPerson()];
  await fillForm(enquiry, person);
  await submitButton(enquiry).click();
  await expect(enquiry).toContainText('Please answer this question');
  await enquiry.getByLabel('No', { exact: true }).check();
  await submitButton(enquiry).click();
  await expect(enquiry.getByRole('link', { name: 'Chat on WhatsApp' })).toHaveAttribute(
    'href',
    /wa\.me.*Summer%20demo/,
  );

  await open(page, '/admin');
  await page.getByRole('link', { name: person.name }).click();
  await expect(page.locator('dl', { hasText: 'Do you have a laptop?' }).first()).toContainText('No');
  await expect(page.getByRole('main')).toContainText('may-colleges');
  expect(await site.enquiries(person.phone)).toMatchObject([
    { form: 'page-summer-demo', interests: ['soc-analyst'], source: 'poster' },
  ]);
});

test('no choice of blocks breaks a page, and a page fetches only its own', async ({ page, site }) => {
  const long = 'Unbroken'.repeat(15);
  const blocks = everyBlock(long, await uploadFiles(site));
  const questions = ['text', 'one', 'several', 'yesNo'].map((type) => ({
    type,
    words: long,
    options: [long, '1'],
  }));
  const form = { title: long, lede: long, button: long.slice(0, 60), questions };
  const [kind] = (await site.api('/api/documents/kinds')).items.filter(({ name }) => name === 'page');
  expect(new Set(blocks.map(({ type }) => type))).toEqual(
    new Set(kind.schema.properties.blocks.items.oneOf.map(({ block }) => block)),
  );
  const demo = { title: long, location: long, description: long, date: '2099-01-01', isDemo: true };
  const event = await site.api('/api/lists/events', demo);
  await publishPage(site, '/backwards', { blocks: blocks.toReversed(), form, hasMenu: false });
  const html = await (await open(page, '/backwards')).text();
  await expect(page.locator('h1')).toHaveCount(1);
  await expect(page.getByRole('group', { name: 'Choose a class' })).toHaveCount(2);
  await expectNoSidewaysScroll(page);
  await page.setViewportSize({
    ...PHONE,
    height: await page.evaluate(() => document.documentElement.scrollHeight),
  });
  await expectAccessible(page);
  const ids = html.match(/ id="[^"]+"/g);
  expect(new Set(ids).size).toBe(ids.length);
  const fetched = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
  );
  const { groups } = JSON.parse(await page.locator('#parkota-links').textContent());
  const ahead = groups.flatMap(({ scripts }) => Object.keys(scripts));
  expect(
    fetched.filter(
      (path) =>
        path.endsWith('.js') && !VITALS_SCRIPT.test(path) && !html.includes(path) && !ahead.includes(path),
    ),
  ).toEqual([]);

  await publishPage(site, '/hollow', {
    blocks: [{ type: 'picture' }, { type: 'video' }, { type: 'pdf' }, { type: 'action' }],
  });
  const { main } = await visit(site, '/hollow');
  expect(main.match(/<section/g)).toHaveLength(2);
  expect(main).toContain('href="/contact"');

  async function scriptBytes(path) {
    const scripts = (await visit(site, path)).html.match(/\/assets\/[^"]+\.js/g);
    const answers = await Promise.all(
      scripts.map((script) => page.request.get(script, { headers: { 'accept-encoding': 'br' } })),
    );
    return answers.reduce((sum, answer) => sum + Number(answer.headers()['content-length']), 0);
  }
  const home = await scriptBytes('/');
  for (const { name } of kind.templates) {
    await publishPage(site, `/from-${name}`, {}, name);
    expect.soft(await scriptBytes(`/from-${name}`), name).toBeLessThanOrEqual(home);
  }
  expect(await scriptBytes('/from-plain')).toBeLessThan((await scriptBytes('/backwards')) - 5000);
  await site.api(`/api/lists/events/${event.id}`, undefined, 'DELETE');
});

test('the page for parents is a draft, and then speaks Hindi', async ({ page, site }) => {
  expect((await visit(site, '/for-parents')).status).toBe(404);
  await change(site, 'page.for-parents', { status: 'published' });
  await publishPage(site, '/english', { blocks: [{ type: 'action', label: 'Hindi', href: '/for-parents' }] });
  await open(page, '/english');
  await page.getByRole('link', { name: 'Hindi' }).click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'hi');
  await page.getByLabel('पूरा नाम').fill('आशा');
  await page.getByLabel('फ़ोन नंबर').fill('123');
  await button(page, 'मुझे फ़ोन करें').click();
  await expect(page.locator('#enquiry')).toContainText('10 अंकों का सही फ़ोन नंबर लिखें');
  expect((await page.locator('#enquiry').innerText()).replace(/Google|Meta/g, '')).not.toMatch(/[a-z]/i);
  await page.goBack();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en-IN');
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('every kind of question is answered, through a mistake, and the file follows', async ({
    page,
    site,
    consoleErrors,
  }) => {
    consoleErrors.allow(/400/);
    const { pdf } = await uploadFiles(site);
    const questions = [
      { type: 'text', words: 'name' },
      { type: 'text', words: 'name' },
      { type: 'one', words: 'Which "day"?', options: ['1', '2', '3', '4', '5', '6', '7'] },
      { type: 'several', words: 'क्या सीखना है?', options: ['Linux', 'Web & API', 'Linux'] },
    ];
    await publishPage(site, '/asks', { form: { questions, nextSteps: [{ type: 'file', file: pdf }] } });
    await page.goto('/asks?utm_campaign=no-scripts');
    const person = newPerson();
    await fillForm(page, { ...person, phone: '12' });
    await box(page, 'name (optional)').fill('One');
    await box(page, 'name (2) (optional)').fill('Two');
    await page.getByLabel('Which "day"?').selectOption('7');
    for (const choice of ['Linux', 'Web & API']) await page.getByLabel(choice).check();
    await button(page, 'Send').click();
    await page.getByLabel('Phone Number').fill(person.phone);
    await button(page, 'Send').click();
    await expect(page.getByRole('link', { name: 'Download the PDF' })).toHaveAttribute('href', pdf.src);
    expect(await site.enquiries(person.phone)).toMatchObject([
      {
        name: person.name,
        utm: { campaign: 'no-scripts' },
        extra: { name: 'One', 'name (2)': 'Two', 'Which "day"?': '7', 'क्या सीखना है?': 'Linux, Web & API' },
      },
    ]);
  });
});
