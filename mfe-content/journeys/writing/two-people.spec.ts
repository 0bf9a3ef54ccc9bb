import sharp from 'sharp';
import { expect, expectWellMade, logIn, open, PHONE, test } from '../../../tests/support/test';
import { addItem, button, fillIn, photo, SETTINGS, unique } from '../../../tests/support/writing';

test.use({ viewport: PHONE, settings: SETTINGS });
test.beforeEach(({ page, site, consoleErrors }) => {
  consoleErrors.allow(/40[49]|ERR_FAILED/);
  return logIn(page, site);
});

test("a batch's name goes with its course, whoever changes its other fields", async ({ page, site }) => {
  const batch = { interest: 'ethical-hacking', label: 'Morning hackers', date: '2099-01-01', seats: '9' };
  const { id } = await site.api('/api/lists/batches', batch);
  const path = `/api/lists/batches/${id}`;
  await open(page, `/admin/content/batches/${id}`);
  await page.getByLabel('Fee in words').fill('Ask us');
  await site.api(path, { ...batch, interest: 'advanced-security', label: '' }, 'PUT');
  await button(page, 'Save').click();
  await expect(page.getByText('Saved.')).toBeVisible();
  expect(await site.api(path)).toMatchObject({
    interest: 'advanced-security',
    course: 'Advanced Security Diploma',
    fee: 'Ask us',
  });

  await open(page, `/admin/content/batches/${id}`);
  await page.getByLabel('Name of this batch').fill('Advanced, at weekends');
  await site.api(path, { ...batch, label: '' }, 'PUT');
  await button(page, 'Save').click();
  await expect(page.getByRole('group', { name: 'Both changed Course' })).toContainText(
    'Advanced, at weekends',
  );
  await button(page, 'Keep theirs').click();
  await expect(page.getByLabel('Name of this batch')).toHaveValue('');
  await expect(page.getByRole('combobox', { name: 'Course' })).toHaveValue('ethical-hacking');
});

test('an item that someone removes keeps the words that are typed, and its earlier ones', async ({
  page,
  site,
}) => {
  const { id } = await site.api('/api/lists/faq', { question: unique('Parking?'), answer: 'None.' });
  await open(page, `/admin/content/faq/${id}`);
  await page.getByRole('textbox', { name: 'Answer' }).fill('Behind the temple.');
  await site.api(`/api/lists/faq/${id}`, undefined, 'DELETE');
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('This item is in the bin');
  await expectWellMade(page);
  await button(page, 'Restore it and save').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Parking?' })).toContainText(
    'Behind the temple.',
  );

  await open(page, `/admin/content/faq/${id}`);
  await button(page, 'Versions').click();
  await page.getByText('Version 1').click();
  await button(page, 'Restore this version').click();
  await expect(page.getByRole('textbox', { name: 'Answer' })).toHaveValue('None.');
});

test("a new picture and someone else's new caption both stay", async ({ page, site }) => {
  async function upload(width) {
    const form = new FormData();
    const bytes = await sharp((await photo()).buffer)
      .resize(width)
      .toBuffer();
    form.append('file', new File([new Uint8Array(bytes)], 'lab.jpg'));
    return (await site.api('/api/media', form)).picture;
  }
  const { id } = await site.api('/api/lists/gallery', { caption: 'Lab', picture: await upload(410) });
  await open(page, `/admin/content/gallery/${id}`);
  await page.getByLabel('Caption').fill('The lab at night');
  const picture = { ...(await upload(420)), alt: 'Six desks' };
  await site.api(`/api/lists/gallery/${id}`, { caption: 'Lab', picture }, 'PUT');
  await button(page, 'Save').click();
  await expect(page.getByText('Saved.')).toBeVisible();
  expect(await site.api(`/api/lists/gallery/${id}`)).toMatchObject({ caption: 'The lab at night', picture });
});

test('"Save Draft" and "Schedule" publish nothing, although someone has published the post', async ({
  page,
  site,
  request,
}) => {
  for (const [submit, fields] of [
    ['Save Draft', { status: 'draft' }],
    ['Schedule', { status: 'scheduled', publishAt: '2099-01-01T09:00:00Z' }],
  ] as const) {
    const { id, title } = await addItem(site, 'posts', fields);
    const publicWords = async () => (await request.get(`/api/posts/${id}`)).text();
    await open(page, `/blog/edit/${id}`);
    await fillIn(page, { Content: 'Unfinished' });
    await site.api(
      `/api/posts/${id}`,
      { title, author: 'Asha', content: 'Words', status: 'published' },
      'PUT',
    );
    await button(page, submit).click();
    await expect(page.getByRole('group', { name: /^Both changed When/ })).toContainText('Public');
    expect(await publicWords()).not.toContain('Unfinished');
    await button(page, 'Keep mine').click();
    await button(page, submit).click();
    await expect(page.getByText(/Draft saved|Scheduled\. It will/)).toBeVisible();
    expect(await site.api(`/api/posts/${id}`)).toMatchObject({
      content: 'Unfinished',
      status: fields.status,
    });
  }
});

test('a social link that someone has replaced is not mixed with its correction', async ({ page, site }) => {
  const { socialLinks } = await site.api('/api/settings');
  await open(page, '/admin/settings');
  await page.locator('[name="socialLinks.0.url"]').fill('https://linkedin.test/us');
  const theirs = socialLinks.with(0, { label: 'Mastodon', url: 'https://wall.test/@us' });
  await site.api('/api/settings', { socialLinks: theirs }, 'PATCH');
  await button(page, 'Save settings').click();
  await expect(page.getByRole('group', { name: 'Both changed Social links' })).toContainText(
    /linkedin\.test.*Mastodon/,
  );
  await button(page, 'Keep theirs').click();
  await expect(page.locator('[name="socialLinks.0.url"]')).toHaveValue('https://wall.test/@us');
  await expect(page.locator('[name="socialLinks.0.label"]')).toHaveValue('Mastodon');
});

test('after a lost answer and reloads, new words change the post that was made, and it keeps its picture', async ({
  page,
  site,
}) => {
  const title = unique('Once');
  await open(page, '/blog/new');
  await fillIn(page, { Title: title, Author: 'Asha', Content: 'Words' });
  await page.getByLabel('Thumbnail image').setInputFiles(await photo());
  await page.evaluate(() => {
    // Playwright cannot pass a file on, so the answer is lost in the page.
    Object.defineProperty(XMLHttpRequest.prototype, 'status', { get: () => 0 });
  });
  await button(page, 'Publish Blog Post').click();
  await expect(page.getByRole('alert')).toContainText('Failed to create post');
  await page.reload();
  await expect(page.getByText('This was saved, although no answer came')).toBeVisible();
  await fillIn(page, { Content: 'Words, and more' });
  await page.reload();
  await button(page, 'Publish Blog Post').click();
  await page.waitForURL('**/blog');
  expect(await site.api(`/api/posts?q=${title}`)).toMatchObject([
    { content: 'Words, and more', thumbnail: expect.any(String) },
  ]);
});

test("publishing a page does not publish someone else's draft unread", async ({ page, site, request }) => {
  const path = '/api/documents/course.cybersecurity-expert';
  await open(page, '/admin/pages/course.cybersecurity-expert');
  await expect(page.getByText('Published. Visitors see this.')).toBeVisible();
  const { version } = await site.api(path);
  await site.api(path, { version, draft: true, data: { description: 'Half a sente' } }, 'PUT');
  await button(page, 'Publish').click();
  await expect(page.getByRole('alert')).toContainText('Read them, then publish again');
  expect(await (await request.get('/diploma-course2')).text()).not.toContain('Half a sente');
  await site.api(`${path}/draft`, undefined, 'DELETE');
});
