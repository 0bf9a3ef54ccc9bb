import { expect, expectAccessible, expectNoSidewaysScroll, open, test } from '../../../tests/support/test';
import {
  addItem,
  button,
  card,
  fillIn,
  LONG_PHONE,
  openAsOwner,
  pdf,
  photo,
  SETTINGS,
  signIn,
  unique,
} from '../../../tests/support/writing';

test.use({ settings: SETTINGS, viewport: LONG_PHONE, reducedMotion: 'reduce' });

test('an editor is led to the login and back, then uploads, updates and deletes a bulletin', async ({
  page,
}) => {
  await open(page, '/bulletin/new');
  await expect(page).toHaveURL('/bulletin/login');
  await signIn(page, 'Sign in');

  const title = unique('Notice');
  await fillIn(page, { Title: title, Description: 'Read this', Author: 'Asha' });
  await button(page, 'Upload Bulletin').click();
  await expect(page.getByRole('alert').first()).toHaveText('Please select a PDF file');
  await page.getByLabel('PDF', { exact: true }).setInputFiles(pdf('सुरक्षा सूचना.pdf'));
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expectAccessible(page);
  await button(page, 'Upload Bulletin').click();
  await expect(card(page, title)).toContainText(/PDF Document.*Read this.*By Asha/);
  await expect(card(page, title).getByRole('link', { name: 'View PDF' })).toHaveAttribute('target', '_blank');

  await card(page, title).getByRole('link', { name: 'Edit' }).click();
  await expect(page.getByText('Current: सुरक्षा सूचना.pdf')).toBeVisible();
  await page.getByLabel('Thumbnail').setInputFiles(await photo());
  await button(page, 'Update Bulletin').click();
  await expect(card(page, title).locator('img')).toBeVisible();

  await page.getByRole('link', { name: title }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download' }).click();
  expect(await (await download).failure()).toBeNull();
  await expectAccessible(page);

  await button(page, 'Delete').click();
  await expect(page.getByRole('dialog')).toContainText('Are you sure you want to delete this bulletin?');
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(page).toHaveURL('/bulletin');
  await expect(card(page, title)).toHaveCount(0);

  await open(page, '/bulletin/login');
  await expect(page).toHaveURL('/bulletin');
  await button(page, 'Logout').click();
  await expect(page).toHaveURL('/bulletin/login');
});

test('a trending topic is previewed, uploaded, updated, deleted and then erased', async ({ page, site }) => {
  await openAsOwner(page, site, '/bulletin');
  await page.getByRole('link', { name: 'Upload Trending Topic' }).click();
  const title = unique('Topic');
  await fillIn(page, { Title: title, Description: 'In the news' });
  await page.getByLabel('Media file').setInputFiles(await photo());
  await page.getByLabel('PDF', { exact: true }).setInputFiles(pdf());
  await button(page, 'Preview').click();
  await expect(page.getByRole('dialog').locator('img')).toHaveJSProperty('naturalWidth', 600);
  await page.keyboard.press('Escape');
  await button(page, 'Upload Trending Topic').click();

  const carousel = page.getByRole('region', { name: 'Trending topics' });
  await expect(carousel.getByRole('heading')).toHaveText(title);
  await expect(carousel.getByRole('link', { name: 'View PDF' })).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await carousel.getByRole('link', { name: 'Edit' }).click();
  await button(page, 'Remove notice.pdf').click();
  await button(page, 'Update Trending Topic').click();
  await expect(carousel.getByRole('heading')).toHaveText(title);
  await expect(carousel.getByRole('link', { name: 'View PDF' })).toHaveCount(0);

  await button(carousel, 'Delete').click();
  await expect(page.getByRole('dialog')).toContainText(
    'Are you sure you want to delete this trending topic?',
  );
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(page.getByText(title)).toHaveCount(0);

  await open(page, '/admin/bin');
  await button(page, `Delete for good: ${title}`).click();
  await button(page.getByRole('dialog'), 'Delete for good').click();
  await expect(page.getByText(`“${title}” is deleted for good.`)).toBeVisible();
  await expect(page.getByRole('listitem').filter({ hasText: title })).toHaveCount(0);
});

test('when both have replaced a PDF, both are shown, and the one that is chosen stays', async ({
  page,
  site,
  consoleErrors,
}) => {
  consoleErrors.allow(/409/);
  const { id, title } = await addItem(site, 'bulletins', { pdf: pdf() });
  await openAsOwner(page, site, `/bulletin/edit/${id}`);
  await fillIn(page, { Description: 'My description' });
  await page.getByLabel('PDF', { exact: true }).setInputFiles(pdf('mine.pdf'));
  const theirs = new FormData();
  for (const [name, value] of Object.entries({ title, author: 'Asha', description: 'Words' }))
    theirs.set(name, value);
  theirs.set('pdf', new File([pdf().buffer], 'theirs.pdf'));
  await site.api(`/api/bulletins/${id}`, theirs, 'PUT');

  await button(page, 'Update Bulletin').click();
  await expect(page.getByRole('group', { name: 'Both changed PDF' }).getByRole('link')).toHaveText([
    'mine.pdf',
    'theirs.pdf',
  ]);
  await button(page, 'Keep theirs').click();
  await button(page, 'Update Bulletin').click();
  await expect(page).toHaveURL('/bulletin');
  expect(await site.api(`/api/bulletins/${id}`)).toMatchObject({
    fileName: 'theirs.pdf',
    description: 'My description',
  });

  await open(page, '/admin/bulletins/topics');
  const titles = async () => (await site.api('/api/trending-topics')).map((topic) => topic.title);
  const [first, second, ...rest] = await titles();
  await button(page, `Move down: ${first}`).click();
  await expect.poll(titles).toEqual([second, first, ...rest]);
  await expectNoSidewaysScroll(page);
});
