import { buildFixture, pack, upload } from '../support/releases';
import { expect, expectAccessible, expectNoSidewaysScroll, logIn, open, PHONE, test } from '../support/test';
import { change, visit } from '../support/documents';

test.use({ settings: { SUITE: 'editor' } });
test.beforeEach(({ page, site }) => logIn(page, site));

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const box = (scope, name) => scope.getByRole('textbox', { name, exact: true });
const part = (scope, name) => scope.getByRole('group', { name, exact: true });
const previewOf = (page) => page.frameLocator('iframe:not([aria-hidden])');

async function chooseAndConfirm(page, step) {
  await button(page.getByRole('dialog'), step).click();
  await button(page.getByRole('dialog', { name: `${step}?` }), step).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

test('a page is changed beside its preview, merged with a colleague’s change, published, restored and reset', async ({
  page,
  site,
  consoleErrors,
}) => {
  consoleErrors.allow(/409/);
  await page.setViewportSize({ width: 1440, height: 900 });
  const { data } = await site.api('/api/documents/service.breach');
  await open(page, '/breach');
  await page.getByRole('link', { name: 'Edit this page' }).click();
  const preview = previewOf(page);
  await box(page, 'Title').fill('After a <b>breach</b>');
  await expect(preview.getByRole('heading', { level: 1 })).toHaveText('After a <b>breach</b>');
  expect((await visit(site, '/breach')).main).not.toContain('After a &lt;b');

  await preview.getByText(data.benefits[1].text).click();
  const benefit = box(part(page, 'Benefit 2'), 'Text');
  await expect(benefit).toBeFocused();
  await change(site, 'service.breach', { draft: true, data: { price: 'From ₹9', title: 'Their title' } });
  await benefit.fill('We stay until it is over.');
  await expect(preview.getByText('We stay until it is over.')).toBeInViewport();
  await expect(box(page, 'Indicative price')).toHaveValue('From ₹9');
  await expect(page.getByText('changed this draft too (Title, Indicative price)')).toBeVisible();
  await button(page, 'Desktop').click();

  await change(site, 'service.breach', { draft: true, data: { price: 'From ₹10' } });
  await box(page, 'Indicative price').fill('From ₹11');
  await expect(part(page, 'Both changed Indicative price')).toContainText(/₹11.*₹10/);
  await page.getByRole('link', { name: 'Choose what to keep' }).click();
  await button(page, 'Keep mine').click();
  await button(page, 'Publish').click();
  await expect(page.getByRole('alert')).toContainText('Read them, then publish again');
  expect((await visit(site, '/breach')).main).not.toContain('Their title');
  await button(page, 'Publish').click();
  await expect(page.getByText('Published. Visitors see this.')).toBeVisible();
  expect((await visit(site, '/breach')).main).toMatch(/Their title.*From ₹11.*We stay until it is over/s);

  await button(page, 'More').click();
  await chooseAndConfirm(page, 'Reset to the starting words');
  await expect(box(page, 'Title')).toHaveValue(data.title);
  await button(page, 'More').click();
  await button(page, 'Versions').click();
  await page.locator('summary', { hasText: 'Their title' }).click();
  await expect(button(page, 'Restore this version')).toBeVisible();
  await button(page, 'Restore this version').click();
  await expect(preview.getByRole('heading', { level: 1 })).toHaveText('Their title');
  await button(page, 'More').click();
  await chooseAndConfirm(page, 'Discard the draft');
  await expect(box(page, 'Title')).toHaveValue(data.title);
});

test('on a phone, a sentence is found, and a page is copied, rearranged, moved and hidden', async ({
  page,
  site,
}) => {
  await page.setViewportSize(PHONE);
  const { data } = await site.api('/api/documents/service.pci');
  await open(page, '/admin/pages');
  await page.getByRole('searchbox').fill(data.scope.rows[1].text.slice(0, 60));
  await expect(page).toHaveURL(/q=/);
  await expectAccessible(page);
  await page.getByRole('link', { name: '/pci' }).click();
  await expect(box(part(page, 'Row 2'), 'Text')).toBeFocused();

  await button(page, 'More').click();
  await button(page, 'Make a copy').click();
  await box(page.getByRole('dialog'), 'Title').fill('Card audits');
  await button(page.getByRole('dialog'), 'Add').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Card audits');

  const benefits = part(page, 'Benefits');
  await benefits.getByRole('button').first().click();
  await button(benefits, 'Move, copy or remove Benefit 1').click();
  await button(benefits, 'Down').click();
  await page.keyboard.press('Enter');
  await button(benefits, 'Move, copy or remove Benefit 1').click();
  await button(benefits, 'Remove').click();
  await button(benefits, 'Add benefit').click();
  await expect(box(benefits, 'Heading')).toBeFocused();
  await page.keyboard.type('Ours');
  await button(page, 'Publish').click();
  await expect(box(benefits, 'Text')).toBeFocused();
  await expectNoSidewaysScroll(page);
  await page.keyboard.type('Said in our words.');
  await button(page, 'Preview').click();
  await expect(previewOf(page).getByText('Said in our words.')).toBeVisible();
  await button(page, 'Back to the form').click();
  await button(page, 'Publish').click();
  await expect(page.getByText('Published. Visitors see this.')).toBeVisible();
  await page.setViewportSize({ ...PHONE, height: 5000 });
  await expectAccessible(page);
  const [first, , third] = data.benefits;
  const { items } = await site.api('/api/documents?path=/card-audits');
  const saved = (await site.api(`/api/documents/${items[0].id}`)).data.benefits;
  expect([saved[0], saved[1], saved.at(-1).title]).toMatchObject([third, first, 'Ours']);

  await page.getByRole('link', { name: 'All pages' }).click();
  await button(page, 'More: Card audits').click();
  await button(page, 'Change the address').click();
  await box(page, 'Address').fill('/cards');
  await button(page, 'Change it').click();
  await expect(page.getByRole('link', { name: 'Card audits' })).toContainText('/cards');
  expect(await visit(site, '/card-audits')).toMatchObject({ status: 301, location: '/cards' });
  const services = page.getByRole('region', { name: 'Services' });
  const place = async () =>
    (await site.api('/api/documents?kind=service')).items.findIndex(({ path }) => path === '/cards');
  const before = await place();
  await button(services, 'Reorder').click();
  await button(services, 'Move up: Card audits').click();
  await expect.poll(place).toBe(before - 1);
  await button(services, 'Done').click();
  await button(page, 'More: Card audits').click();
  await chooseAndConfirm(page, 'Hide');
  expect((await visit(site, '/cards')).status).toBe(404);
});

test('a kind that a team has just deployed has its editor, blocks and all', async ({ page, site }) => {
  await upload(site, 'workshops', await pack(await buildFixture('mfe-workshops')), { mode: 'live' });
  await open(page, '/admin/pages');
  await page.getByRole('link', { name: 'Lock picking' }).click();
  await button(page, 'Add block').click();
  await button(page, 'Note').click();
  await box(page, 'Words').fill('Bring **picks**');
  await button(page, 'Add block').click();
  await button(page, 'Offer').click();
  await page.getByRole('combobox', { name: 'Service' }).selectOption('service.pci');
  await button(page, 'Publish').click();
  await expect(page.getByText('Published. Visitors see this.')).toBeVisible();
  expect((await visit(site, '/lock-picking')).main).toMatch(/<strong>picks<\/strong>.*href="\/pci"/s);
});

test('a popup that opens in the preview never takes the focus from the form', async ({ page }) => {
  await open(page, '/admin/pages/marketing-form.join-us');
  await box(page, 'Button').fill('Book');
  for (const words of [' my', ' class']) {
    await page.keyboard.type(words);
    await expect(previewOf(page).getByRole('dialog').getByRole('button', { name: words })).toBeVisible();
    await previewOf(page).locator('html[data-hydrated]').waitFor({ state: 'attached' });
    await expect(box(page, 'Button')).toBeFocused();
  }
});

test('the preview of a form far down a page shows that form', async ({ page }) => {
  await open(page, '/admin/pages/marketing-form.home-contact');
  await box(page, 'Button').fill('Write to us');
  const form = previewOf(page).locator('#contact-us', { hasText: 'Write to us' });
  await expect(form).toBeInViewport();
  await expect(box(page, 'Button')).toBeFocused();
});

test('“Edit this page” finds the editor of a list, a post, a bulletin, an event and the search', async ({
  page,
  site,
}) => {
  const [[post], [bulletin], { lists }] = await Promise.all(
    ['posts', 'bulletins', 'site'].map((name) => site.api(`/api/${name}`)),
  );
  const editors = {
    '/blog': '/admin/pages/blog.blog',
    [`/blog/${post.slug}`]: `/blog/edit/${post.id}`,
    [`/bulletin/${bulletin.id}`]: `/bulletin/edit/${bulletin.id}`,
    [`/events/${lists.events[0].id}`]: `/admin/content/events/${lists.events[0].id}`,
    '/search': '/admin/pages/search-words.shared',
  };
  for (const [path, editor] of Object.entries(editors)) {
    await open(page, path);
    await page.getByRole('link', { name: 'Edit this page' }).click();
    await expect(page).toHaveURL(editor);
  }
});
