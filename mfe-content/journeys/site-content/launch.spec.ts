import {
  chooseInMenu,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  logIn,
  open,
  PHONE,
  test,
} from '../../../tests/support/test';

test.use({ viewport: PHONE, settings: { SUITE: 'launch' } });

test('the owner works through the list, and the site is whole with every list empty', async ({
  page,
  site,
}) => {
  await logIn(page, site);
  await open(page, '/admin/launch');
  const settings = page.getByRole('region', { name: 'Sample settings' });
  await expect(page.getByRole('link', { name: 'Gallery 9 samples' })).toHaveAttribute(
    'href',
    '/admin/content/gallery',
  );
  await expect(page.getByRole('region', { name: 'On the server' })).toContainText(/SITE_URL.*Set BACKUP_TO/);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await settings.getByRole('link', { name: 'Email address' }).click();
  await expect(page.getByLabel('Email address')).toBeFocused();
  await expect(page.getByLabel('Email address')).toBeInViewport();
  await page.getByLabel('Email address').fill('desk@wall.test');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Saved. The site shows it now.')).toBeVisible();

  await chooseInMenu(page, 'Before you launch');
  await page.getByRole('button', { name: 'Remove all samples' }).click();
  await page.getByRole('button', { name: 'Remove them' }).click();
  await expect(page.getByText('No sample content is left.')).toBeVisible();
  await expect(settings.getByRole('link')).toHaveText([/^Site name/, /^Phone numbers/, /^WhatsApp number/]);
  await expect(page.getByRole('button', { name: 'Remove all samples' })).toBeHidden();
  await site.api('/api/settings', { phones: ['+91 98765 43210'], whatsapp: '+91 98765 43210' }, 'PATCH');

  await open(page, '/');
  await expect(page.getByRole('link', { name: 'Ask us to call when a batch opens' })).toBeVisible();
  await expect(
    page.getByRole('heading', { name: /students' words|people ask|Partners|students work/ }),
  ).toHaveCount(0);
  await expect(page.getByText('Sample', { exact: true })).toHaveCount(0);
  await expect(page.getByRole('main').locator('ul:empty, ol:empty, section:empty')).toHaveCount(0);
  // As tall as the page: axe takes a field that has half scrolled behind the contact bar for a small target.
  await page.setViewportSize({
    ...PHONE,
    height: await page.evaluate(() => document.documentElement.scrollHeight),
  });
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});
