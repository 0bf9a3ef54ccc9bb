import { change, visit } from '../support/documents';
import { expect, expectWellMade, logIn, open, PHONE, test } from '../support/test';
import { addItem, button } from '../support/writing';
import { publishPage } from './blocks';

test.use({ settings: { SUITE: 'hindi-editor' } });
test.beforeEach(({ page, site }) => logIn(page, site));

const box = (scope, name) => scope.getByRole('textbox', { name, exact: true });
const previewOf = (page) => page.frameLocator('iframe:not([aria-hidden])');

test('a page gets its Hindi beside the English, keeps it through a failed save, and is told when it is behind', async ({
  page,
  site,
  consoleErrors,
}) => {
  consoleErrors.allow(/409|ERR_FAILED/);
  await page.setViewportSize({ width: 1440, height: 900 });
  await publishPage(site, '/open-day', { title: 'Open day', description: 'Come and see the lab.' });
  await open(page, '/admin/pages/page.open-day');
  await page.getByRole('link', { name: 'In Hindi' }).click();
  const title = box(page, 'Title in Hindi');
  await title.fill('ओपन <b>डे</b>');
  await expect(previewOf(page).getByRole('heading', { level: 1 })).toHaveText('ओपन <b>डे</b>');
  expect((await visit(site, '/hi/open-day')).status).toBe(302);

  await page.route('**/api/languages/**', (route) =>
    route.request().method() === 'PUT' ? route.abort() : route.continue(),
  );
  await title.fill('खुला दिन');
  await expect(page.getByText('The draft is not saved')).toBeVisible();
  await change(site, 'page.open-day?language=hi', { draft: true, data: { title: 'उनका दिन' } });
  await page.unrouteAll();
  await page.reload();
  await expect(page.getByRole('group', { name: 'Both changed Title' })).toContainText(/खुला दिन.*उनका दिन/);
  await button(page, 'Keep mine').click();
  await button(page, 'Publish').click();
  await expect(page.getByText('Published. Visitors see this.')).toBeVisible();

  await page.getByRole('link', { name: 'Edit the English' }).click();
  await box(page, 'Title').fill('Our open day');
  await button(page, 'Publish').click();
  await page.getByRole('link', { name: 'Update the Hindi' }).click();
  await expect(page.locator('ins').first()).toContainText('Our');
  await page.setViewportSize(PHONE);
  await expectWellMade(page);
  await button(page, 'It is still right').click();
  await button(page, 'Publish').click();
  await expect(page.getByText('Published. Visitors see this.')).toBeVisible();
  expect((await site.api('/api/languages/hi/documents/page.open-day')).counts.outdated).toBe(0);

  await open(page, '/hi/open-day');
  await page.getByRole('link', { name: 'Edit this page' }).click();
  await expect(title).toHaveValue('खुला दिन');
  await button(page, 'More').click();
  await button(page, 'Hide the Hindi').click();
  await button(page.getByRole('dialog', { name: 'Hide the Hindi?' }), 'Hide the Hindi').click();
  await expect(page.getByText('The Hindi is hidden.')).toBeVisible();
  expect((await visit(site, '/hi/open-day')).location).toBe('/open-day');
  expect((await visit(site, '/open-day')).status).toBe(200);
});

test('on a phone, drafts are previewed and published in one step, and the one that is unfit is named', async ({
  page,
  site,
}) => {
  await page.setViewportSize(PHONE);
  const { id } = await site.api('/api/lists/faq', { question: 'Is there parking?', answer: 'Yes.' });
  await open(page, `/admin/content/faq/${id}`);
  await page.getByRole('link', { name: 'In Hindi' }).click();
  await box(page, 'Question in Hindi').fill('पार्किंग है?');
  await button(page, 'Preview').click();
  await expect(previewOf(page).getByText('पार्किंग है?')).toBeInViewport();

  const post = await addItem(site, 'posts', { title: 'Half done', searchTitle: 'Only half' });
  await open(page, `/blog/edit/${post.id}`);
  await page.getByRole('link', { name: 'In Hindi' }).click();
  await box(page, 'Title in Hindi').fill('आधा');
  await button(page, 'Preview').click();
  await expect(page.getByRole('heading', { name: 'आधा' })).toBeVisible();
  await expect(page.getByRole('figure', { name: 'In search results' })).toContainText(/› hi › blog.*आधा/);
  await button(page, 'Back to the form').click();

  await page.getByRole('link', { name: 'All Hindi' }).click();
  await expect(page.getByText('An AI model wrote')).toBeVisible();
  await button(page, 'Publish all drafts').click();
  await button(page, 'Publish them').click();
  await expect(page.getByRole('alert')).toContainText('Half done: Content must be in Hindi');
  await expectWellMade(page);
  expect((await visit(site, '/hi')).main).toContain('पार्किंग है?');
});

test('Hindi that is typed for a line whose English is reworded meanwhile is handed back', async ({
  page,
  site,
  consoleErrors,
}) => {
  consoleErrors.allow(/409/);
  const withPoint = (point) => ({ title: 'Lab tour', blocks: [{ type: 'banner', points: [point] }] });
  const id = await publishPage(site, '/lab-tour', withPoint('Bring a laptop'));
  await open(page, `/admin/hindi/documents/${id}`);
  await expect(button(page, 'Google')).toBeVisible();
  const line = page.getByRole('group').filter({ hasText: 'Bring a laptop' }).last().getByRole('textbox');
  await line.waitFor();
  await change(site, id, { data: withPoint('Come as you are') });
  await line.fill('लैपटॉप साथ लाइए');
  await expect(page.getByRole('alert')).toContainText(/its English was reworded.*लैपटॉप साथ लाइए/s);
  await expect(page.getByRole('group').filter({ hasText: 'Come as you are' }).last()).toContainText(
    'Untranslated',
  );
  await button(page, 'Dismiss').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
});
