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
  consoleErrors.allow(/400|409|ERR_FAILED/);
  await page.setViewportSize({ width: 1440, height: 900 });
  await publishPage(site, '/open-day', { title: 'Open day', description: 'Come and see the lab.' });
  await open(page, '/admin/pages/page.open-day');
  await page.getByRole('link', { name: 'In Hindi' }).click();
  const title = box(page, 'Title in Hindi');
  await title.waitFor();
  await button(page, 'Publish').click();
  await expect(page.getByText('Write some of it in Hindi first')).toBeVisible();
  await title.fill('ओपन <b>डे</b>');
  await expect(page.getByText('Draft saved.')).toBeVisible();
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

  // The first count of the Hindi sets out before the English is published, and never arrives.
  await page.route('**/api/languages/hi/documents/page.open-day', () => {}, { times: 1 });
  await page.getByRole('link', { name: 'Edit the English' }).click();
  await box(page, 'Title').fill('Our open day');
  await button(page, 'Publish').click();
  await expect(page.getByText('1 changed in English')).toBeVisible();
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

test('an event is previewed as a search result, and a client’s words on the page that has them', async ({
  page,
  site,
}) => {
  const event = { title: 'Lab night', date: '2040-01-10', location: 'Kota', description: 'Come along.' };
  await open(page, `/admin/hindi/lists/${(await site.api('/api/lists/events', event)).id}`);
  await box(page, 'Title in Hindi').fill('लैब की शाम');
  await button(page, 'Google').click();
  await expect(page.getByRole('figure', { name: 'In search results' })).toContainText(
    /› hi › events.*लैब की शाम/,
  );

  const words = {
    text: 'Our team learnt a lot.',
    author: 'A client',
    role: 'IT head',
    audience: 'corporate',
  };
  await open(page, `/admin/hindi/lists/${(await site.api('/api/lists/testimonials', words)).id}`);
  await box(page, 'Text in Hindi').fill('हमारी टीम ने बहुत सीखा।');
  await expect(previewOf(page).getByText('हमारी टीम ने बहुत सीखा।')).toBeInViewport();
});

test('a question that is replaced in English loses its Hindi on the site, and the editor says so', async ({
  page,
  site,
}) => {
  const { id } = await site.api('/api/lists/faq', { question: 'Is there a canteen?', answer: 'Yes.' });
  await open(page, `/admin/hindi/lists/${id}`);
  await box(page, 'Question in Hindi').fill('कैंटीन है?');
  await expect(page.getByText('Draft saved.')).toBeVisible();
  await site.api('/api/languages/hi/publish', {});
  expect((await visit(site, '/hi')).main).toContain('कैंटीन है?');

  await site.api(`/api/lists/faq/${id}`, { question: 'Do you have a hostel?', answer: 'Yes.' }, 'PUT');
  const { main } = await visit(site, '/hi');
  expect(main).toContain('Do you have a hostel?');
  expect(main).not.toContain('कैंटीन है?');
  await page.reload();
  await expect(page.getByText('visitors see 1 changed text in English')).toBeVisible();
  await expect(page.getByRole('group', { name: 'Question' })).toContainText(
    'the Hindi page shows the English',
  );
  await box(page, 'Question in Hindi').fill('हॉस्टल है?');
  await button(page, 'Publish').click();
  await expect(page.getByText('Published. Visitors see this.')).toBeVisible();
});

test('what is being typed stays with its line when a colleague moves and removes the English lines', async ({
  page,
  site,
  consoleErrors,
}) => {
  consoleErrors.allow(/409/);
  const withPoints = (...points) => ({ title: 'Visit', blocks: [{ _key: 'top', type: 'banner', points }] });
  const id = await publishPage(site, '/visit', withPoints('Bring a laptop', 'Wear shoes', 'Come early'));
  await open(page, `/admin/hindi/documents/${id}`);
  const line = (english) => page.getByRole('group').filter({ hasText: english }).last().getByRole('textbox');
  await line('Wear shoes').fill('जूते पहनिए');
  await expect(page.getByText('Draft saved.')).toBeVisible();
  await change(site, id, { data: withPoints('Come early', 'Wear shoes') });
  await line('Come early').pressSequentially('जल्दी आइए', { delay: 100 });
  await button(page, 'Publish').click();
  await expect(page.getByText('Published. Visitors see this.')).toBeVisible();
  expect((await visit(site, '/hi/visit')).main).toMatch(/जल्दी आइए.*जूते पहनिए/s);
});
