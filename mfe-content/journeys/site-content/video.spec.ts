import { expect, logIn, open, test } from '../../../tests/support/test';

test.use({ settings: { SUITE: 'site-content' } });

test('the editor is told before saving that the browser cannot play a video', async ({ page, site }) => {
  await logIn(page, site);
  await open(page, '/trending/new');
  const buffer = Buffer.from('\0\0\0\x14ftypqt  \0\0\0\0qt  '.padEnd(500, '\0'));
  await page
    .getByLabel('Media file')
    .setInputFiles({ name: 'talk.mov', mimeType: 'video/quicktime', buffer });
  await expect(page.getByText('Selected: talk.mov')).toBeVisible();
  await expect(page.getByText('This browser cannot play this video')).toBeVisible();

  await page.getByRole('button', { name: 'Remove talk.mov' }).click();
  await expect(page.getByText('This browser cannot play this video')).toBeHidden();
});
