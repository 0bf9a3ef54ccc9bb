import { PASSWORD } from '../../../tests/support/site';
import { expect, open, test } from '../../../tests/support/test';
import { button, fillIn, openAsOwner, SETTINGS, signIn, unique } from '../../../tests/support/writing';

test.use({ settings: SETTINGS });

/** The next write reaches the site, and its answer does not come back. */
const loseAnswer = (page, address) =>
  page.route(address, async function lose(route) {
    if (route.request().method() === 'GET') return route.fallback();
    await route.fetch();
    await route.abort();
    return page.unroute(address, lose);
  });

test('saving again after a lost answer makes one note, post or list item', async ({
  page,
  site,
  consoleErrors,
}) => {
  consoleErrors.allow(/ERR_FAILED/);
  const words = unique('Once');
  const { id } = await site.api('/api/leads', { name: 'Lata', phone: '9876500011' });
  await openAsOwner(page, site, `/admin?lead=${id}`);
  await loseAnswer(page, `**/api/leads/${id}`);
  await page.getByLabel('Note').fill(words);
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('Network error');
  await button(page, 'Save').click();
  await expect(page.getByLabel('Note')).toHaveValue('');
  expect(JSON.stringify((await site.api(`/api/leads/${id}`)).history).split(words)).toHaveLength(2);

  await open(page, '/blog/new');
  await loseAnswer(page, '**/api/posts');
  await fillIn(page, { Title: words, Author: 'Asha', Content: 'Words' });
  await button(page, 'Publish Blog Post').click();
  await expect(page.getByRole('alert')).toContainText('Failed to create post');
  await page.reload();
  await button(page, 'Publish Blog Post').click();
  await page.waitForURL('**/blog');
  expect(await site.api(`/api/posts?q=${words}`)).toHaveLength(1);

  await open(page, '/admin/content/faq/new');
  await loseAnswer(page, '**/api/lists/faq');
  await fillIn(page, { Question: words, Answer: 'Yes.' });
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('Network error');
  await fillIn(page, { Answer: 'Yes, mended.' });
  await button(page, 'Save').click();
  await expect(page.getByRole('listitem').filter({ hasText: words })).toHaveText([/Yes, mended/]);
});

test('unsaved words wait for their writer, and are shown to nobody else', async ({ page, site }) => {
  await site.api('/api/people', { username: 'nisha', password: PASSWORD, role: 'editor' });
  const title = page.getByLabel('Title', { exact: true });
  async function expireAndLogIn(username) {
    await page.evaluate(() => localStorage.removeItem('blog_jwt'));
    await open(page, '/blog/new');
    await signIn(page, 'Login', username);
  }
  await openAsOwner(page, site, '/blog/new');
  await title.fill('For my eyes');
  await expireAndLogIn('nisha');
  await expect(title).toHaveValue('');
  await expireAndLogIn('admin');
  await expect(title).toHaveValue('For my eyes');

  await open(page, '/admin/blog');
  await button(page, 'Logout').click();
  await expect(page.getByLabel('Username')).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(
    'For my eyes',
  );
});
