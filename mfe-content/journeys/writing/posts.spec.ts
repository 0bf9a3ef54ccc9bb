import { PASSWORD } from '../../../tests/support/site';
import { expect, expectAccessible, expectNoSidewaysScroll, open, test } from '../../../tests/support/test';
import {
  addItem,
  button,
  card,
  fillIn,
  LONG_PHONE,
  openAsOwner,
  photo,
  SETTINGS,
  signIn,
  unique,
} from '../../../tests/support/writing';

test.use({ settings: SETTINGS, viewport: LONG_PHONE, timezoneId: 'America/Los_Angeles' });

test('a new editor logs in, publishes, edits, deletes, restores and logs out', async ({
  page,
  site,
  consoleErrors,
}) => {
  consoleErrors.allow(/401.*api\/login/);
  await site.api('/api/people', { username: 'meera', role: 'editor', password: PASSWORD });
  await open(page, '/blog/login');
  await signIn(page, 'Login', 'meera', 'wrong');
  await expect(page.getByRole('alert')).toHaveText('Wrong username or password.');
  await signIn(page, 'Login', 'meera');
  await page.getByRole('link', { name: 'Write a Blog' }).click();

  const title = unique('My first post');
  await fillIn(page, { Title: title, Author: 'Meera', Content: 'Hello' });
  await page.getByLabel('Thumbnail image').setInputFiles(await photo());
  await expect(page.getByText('IMG_01.JPG')).toBeVisible();
  await fillIn(page, { 'Alt text': 'A green wall' });
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await button(page, 'Publish Blog Post').click();
  await expect(page).toHaveURL('/blog');

  await card(page, title).getByRole('link', { name: 'Edit' }).click();
  await fillIn(page, { Content: 'Hello again' });
  const sent = page.waitForRequest((request) => request.method() === 'PUT');
  await button(page, 'Save Changes').click();
  expect((await sent).postDataJSON()).toMatchObject({
    title,
    content: 'Hello again',
    thumbnail: expect.any(String),
  });
  await expect(card(page, title)).toContainText('Hello again');
  await expect(card(page, title).getByRole('img', { name: 'A green wall' })).toBeVisible();

  await button(card(page, title), 'Delete').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(card(page, title)).toHaveCount(0);

  await page.getByRole('link', { name: 'Drafts and bin' }).click();
  await page.getByRole('main').getByRole('link', { name: 'Bin', exact: true }).click();
  const row = page.getByRole('listitem').filter({ hasText: title });
  await expect(row).toContainText('Blog · until');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await button(row, `Restore: ${title}`).click();
  await expect(page.getByRole('status').filter({ hasText: `“${title}” is back in Blog.` })).toBeFocused();
  await expect(row).toHaveCount(0);

  await open(page, '/blog');
  await expect(card(page, title)).toBeVisible();
  await button(page, 'Logout').click();
  await expect(page).toHaveURL('/blog/login');
  expect(await page.evaluate(() => localStorage.getItem('blog_jwt'))).toBeNull();
});

test('a Markdown draft with a picture is previewed, saved, and scheduled on the site’s clock', async ({
  page,
  site,
  request,
}) => {
  await openAsOwner(page, site, '/blog/new');
  await page.getByLabel('Markdown', { exact: true }).check();
  await fillIn(page, { Title: 'Not yet', Author: 'Asha', Content: 'Look <b>here</b>' });
  await button(page, 'Heading').click();
  await page.keyboard.type('The gate');
  await page.keyboard.press('Control+End');
  const content = page.getByLabel('Content');
  for (const alt of ['A [green] gate', 'A second']) {
    await button(page, 'Add a picture').click();
    await page.getByLabel('Picture', { exact: true }).setInputFiles(await photo());
    await fillIn(page, { 'Alt text': alt });
    await button(page, 'Put it in the post').click();
    await expect(content).toBeFocused();
  }
  await page.keyboard.insertText('\uf0b7\tFrom Word');
  await expect(content).toHaveValue(/gate[^]*A second[^]*\n- From Word$/);
  await page.getByLabel('Title', { exact: true }).press('Enter');
  await expect(page.getByLabel('Author')).toBeFocused();

  await button(page, 'Preview').click();
  const preview = page.getByRole('dialog', { name: 'Preview' });
  await expect(preview.getByRole('heading', { name: 'The gate' })).toBeVisible();
  await expect(preview.getByRole('img', { name: 'A [green] gate' })).toBeVisible();
  await expect(preview).toContainText('Look <b>here</b>');
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await page.getByLabel('keep as a draft').check();
  await button(page, 'Save Draft').click();
  await expect(page).toHaveURL(/\/blog\/edit\/\d+$/);
  await expect(page.getByText('Draft saved. Visitors cannot see it.')).toBeVisible();
  const id = page.url().split('/').at(-1);

  await page.getByLabel('At a set time').check();
  await fillIn(page, { 'Date and time': '2099-01-15T00:30' });
  await button(page, 'Schedule').click();
  await expect(page.getByText('Scheduled. It will appear on 15 January 2099')).toBeVisible();
  expect(await site.api(`/api/posts/${id}`)).toMatchObject({ publishAt: '2099-01-14T19:00:00.000Z' });
  expect((await request.get(`/blog/${id}`)).status()).toBe(404);
});

test('what is typed survives a reload, Cancel, and a login that expires in the middle', async ({
  page,
  site,
  consoleErrors,
}) => {
  consoleErrors.allow(/401/);
  const title = unique('Long work');
  const content = page.getByLabel('Content');
  await openAsOwner(page, site, '/blog/new');
  await fillIn(page, { Title: title, Author: 'Asha', Content: 'An hour\nof writing' });
  await page.reload();
  await expect(content).toHaveValue('An hour\nof writing');

  await page.getByRole('link', { name: 'Cancel', exact: true }).click();
  await page.getByRole('link', { name: 'Write a Blog' }).click();
  await expect(content).toHaveValue('');
  await button(page, 'Bring them back').click();

  await page.getByLabel('Thumbnail image').setInputFiles(await photo());
  await page.evaluate(() => localStorage.setItem('blog_jwt', `${localStorage.getItem('blog_jwt')}spoilt`));
  await button(page, 'Publish Blog Post').click();
  await expect(page).toHaveURL('/blog/login');
  await signIn(page);
  await expect(content).toHaveValue('An hour\nof writing');
  await button(page, 'Publish Blog Post').click();
  await expect(page).toHaveURL('/blog');
  expect(await site.api(`/api/posts?q=${title}`)).toMatchObject([{ thumbnailName: 'IMG_01.JPG' }]);

  await page.getByRole('link', { name: 'Write a Blog' }).click();
  await expect(content).toHaveValue('');
});

test('the second of two editors is told, and neither loses a word', async ({
  page,
  browser,
  site,
  consoleErrors,
}) => {
  consoleErrors.allow(/409/);
  const { id } = await addItem(site, 'posts');
  const other = await browser.newPage({ baseURL: site.url });
  for (const [tab, words] of [
    [page, 'My words'],
    [other, 'Their words'],
  ] as const) {
    await openAsOwner(tab, site, `/blog/edit/${id}`);
    await fillIn(tab, { Content: words });
  }
  await fillIn(other, { Author: 'Their author' });
  await button(other, 'Save Changes').click();
  await expect(other).toHaveURL('/blog');
  await other.close();

  // A reload fetches their version, and must not make mine look as if it were based on it.
  await page.reload();
  await button(page, 'Save Changes').click();
  await expect(page.getByRole('alert')).toContainText('Someone else has changed the same fields');
  await expect(page.getByRole('group', { name: 'Both changed Content' })).toContainText(
    /My words.*Their words/,
  );
  await expect(page.getByLabel('Author')).toHaveValue('Their author');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  // The question outlives a reload too.
  await page.reload();
  await button(page, 'Keep mine').click();
  await button(page, 'Save Changes').click();
  await expect(page).toHaveURL('/blog');
  expect(await site.api(`/api/posts/${id}`)).toMatchObject({ content: 'My words', author: 'Their author' });

  await open(page, `/blog/edit/${id}`);
  await button(page, 'Versions').click();
  await page.getByText('Version 2:').click();
  await expect(page.getByRole('dialog')).toContainText('Their words');
  await expectAccessible(page);
  await button(page, 'Restore this version').click();
  await button(page, 'Save Changes').click();
  await expect(page).toHaveURL('/blog');
  expect(await site.api(`/api/posts/${id}`)).toMatchObject({ content: 'Their words', version: 4 });
});

test('a post that another editor took down stays down when my words are saved', async ({
  page,
  browser,
  site,
  consoleErrors,
}) => {
  consoleErrors.allow(/409/);
  const { id } = await addItem(site, 'posts');
  await openAsOwner(page, site, `/blog/edit/${id}`);
  await fillIn(page, { Content: 'My words' });

  const other = await browser.newPage({ baseURL: site.url });
  await openAsOwner(other, site, `/blog/edit/${id}`);
  await other.getByLabel('Take it back to a draft').check();
  await button(other, 'Save Draft').click();
  await expect(other.getByText('Draft saved. Visitors cannot see it.')).toBeVisible();
  await other.close();

  await button(page, 'Save Changes').click();
  await expect(page.getByText('Draft saved. Visitors cannot see it.')).toBeVisible();
  expect(await site.api(`/api/posts/${id}`)).toMatchObject({ content: 'My words', status: 'draft' });
});

test('each failure has its words, and keeps the form as it was', async ({ page, site, consoleErrors }) => {
  consoleErrors.allow(/Failed to load resource/);
  const { id, title } = await addItem(site, 'posts');
  const alert = page.getByRole('alert');
  await openAsOwner(page, site, '/blog/edit/999999');
  await expect(alert).toContainText('Failed to load post');

  await open(page, `/blog/edit/${id}`);
  await fillIn(page, { Title: 'a'.repeat(201) });
  await button(page, 'Save Changes').click();
  await expect(alert).toHaveText('Title must be at most 200 characters');
  await expect(page.getByLabel('Title', { exact: true })).toBeFocused();

  await page.route('**/api/posts{,/*}', (route) =>
    route.request().method() === 'GET' ? route.continue() : route.abort(),
  );
  await button(page, 'Save Changes').click();
  await expect(alert).toHaveText('Failed to update post');
  await expect(page.getByLabel('Title', { exact: true })).toHaveValue('a'.repeat(201));

  await open(page, '/blog');
  await button(card(page, title), 'Delete').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(alert).toHaveText('Failed to delete post.');

  await open(page, '/blog/new');
  await fillIn(page, { Title: 'A', Author: 'B', Content: 'C' });
  await button(page, 'Publish Blog Post').click();
  await expect(alert).toHaveText('Failed to create post');
  await page.evaluate(() => localStorage.removeItem('blog_jwt'));
  await button(page, 'Publish Blog Post').click();
  await expect(alert).toHaveText('No authentication token');
});

test('two tabs keep their own unsaved words, and a closed tab’s are found again', async ({
  page,
  context,
  site,
}) => {
  const { id } = await addItem(site, 'posts');
  const second = await context.newPage();
  for (const [tab, words] of [
    [page, 'In the first'],
    [second, 'In the second'],
  ] as const) {
    await openAsOwner(tab, site, `/blog/edit/${id}`);
    await fillIn(tab, { Content: words });
  }
  await second.goto('/healthz');
  await second.close();
  await page.reload();
  await expect(page.getByLabel('Content')).toHaveValue('In the first');

  const third = await context.newPage();
  await open(third, `/blog/edit/${id}`);
  await expect(third.getByLabel('Content')).toHaveValue('In the second');
});

test('a second “Write a Blog” tab neither takes nor wipes the first one’s words', async ({
  page,
  context,
  site,
}) => {
  await openAsOwner(page, site, '/blog/new');
  await fillIn(page, { Title: 'Half written' });
  const second = await context.newPage();
  await open(second, '/blog/new');
  await expect(second.getByLabel('Title', { exact: true })).toHaveValue('');
  await fillIn(second, { Title: unique('Quick'), Author: 'Asha', Content: 'Words' });
  await button(second, 'Publish Blog Post').click();
  await expect(second).toHaveURL('/blog');

  await page.close();
  await open(second, '/blog/new');
  await expect(second.getByText(/Half written|changes are back/)).toBeVisible();
});
