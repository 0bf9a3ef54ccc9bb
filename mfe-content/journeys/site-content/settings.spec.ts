import { PASSWORD } from '../../../tests/support/site';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  logIn,
  open,
  PHONE,
  test,
} from '../../../tests/support/test';
import { pictureFile } from '../../../tests/support/picture';

test.use({ viewport: PHONE, settings: { SUITE: 'site-content' } });
test.beforeEach(async ({ page, site }) => {
  await logIn(page, site);
  await open(page, '/admin/settings');
});

test('a new name, number and logo are in every section on the next request', async ({ page, request }) => {
  const paths = ['/', '/services', '/courses', '/blog'];
  for (const path of paths) await request.get(path);

  await page.getByLabel('Site name').fill('Hawa Security');
  await page.getByLabel('WhatsApp number').fill('+91 98765 43210');
  await page.getByLabel('Logo', { exact: true }).setInputFiles(await pictureFile('MARK.JPG', 640));
  await expect(page.getByText('Current: MARK.JPG')).toBeVisible();
  await expect(page.locator('[data-path=whatsapp]')).toContainText('Sample');
  await page.getByRole('button', { name: 'Save settings' }).click();

  await expect(page.getByText('Saved. The site shows it now.')).toBeVisible();
  await expect(page.locator('[data-path=whatsapp]')).not.toContainText('Sample');
  await expect(page.locator('[data-path=email]')).toContainText('Sample');
  await expect(page.getByRole('link', { name: 'Hawa Security' }).locator('img')).toHaveJSProperty(
    'naturalWidth',
    320,
  );
  for (const path of paths) {
    const html = await (await request.get(path)).text();
    expect(html).toContain('Hawa Security</title>');
    expect(html).toContain('wa.me/919876543210');
  }
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});

test('a refused value takes the focus and says why, and the rest stays as typed', async ({
  page,
  consoleErrors,
}) => {
  consoleErrors.allow(/400/);
  await page.getByLabel('Rating').fill('4.8');
  await page.getByRole('button', { name: 'Add social link' }).click();
  await expect(page.getByLabel('Network').last()).toBeFocused();
  await page.keyboard.type('Mastodon');
  const link = page.getByRole('group', { name: 'Social link 4' }).getByLabel('Link', { exact: true });
  await link.fill('wall.test');
  await page.getByRole('button', { name: 'Save settings' }).click();

  await expect(link).toBeFocused();
  await expect(link).toHaveAccessibleDescription('Enter a link that begins with https://');
  await expect(page.getByLabel('Rating')).toHaveValue('4.8');
  await expectAccessible(page);

  await link.fill('https://wall.test');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Saved. The site shows it now.')).toBeVisible();
  await open(page, '/');
  await expect(page.getByRole('contentinfo').getByRole('link', { name: 'Mastodon' })).toBeVisible();
});

test('what was typed survives a login that expires', async ({ page, consoleErrors }) => {
  consoleErrors.allow(/401/);
  await page.getByLabel('What the figures rest on').fill('Counted from our registers.');
  await page.evaluate(() => localStorage.setItem('blog_jwt', `${localStorage.getItem('blog_jwt')}x`));
  await page.getByLabel('Logo', { exact: true }).setInputFiles(await pictureFile('late.jpg'));

  await page.getByLabel('Username').fill('admin');
  await page.getByLabel('Password').fill(PASSWORD);
  await page.getByRole('button', { name: 'Login' }).click();
  await expect(page.getByLabel('What the figures rest on')).toHaveValue('Counted from our registers.');
});

test('a laptop’s save keeps what a phone saved meanwhile, and a long name covers nothing', async ({
  page,
  site,
  consoleErrors,
}) => {
  consoleErrors.allow(/409/);
  const { addresses, name } = await site.api('/api/settings');
  const added = { label: 'From the phone', address: '7 Johari Bazaar' };
  await site.api('/api/settings', { addresses: [...addresses, added] }, 'PATCH');
  await page
    .getByLabel('Address', { exact: true })
    .and(page.locator('textarea'))
    .first()
    .fill('3 Chaura Rasta');
  await page.getByRole('textbox', { name: 'Phone 2' }).fill('');
  await page.getByLabel('Site name').fill('W'.repeat(60));
  await page.getByRole('button', { name: 'Save settings' }).click();
  await expect(page.getByText('Saved. The site shows it now.')).toBeVisible();
  expect(await site.api('/api/settings')).toMatchObject({
    addresses: [{ address: '3 Chaura Rasta' }, addresses[1], added],
    phones: [expect.any(String)],
  });

  for (const width of [1440, 360]) {
    await page.setViewportSize({ width, height: 800 });
    const brand = await page.getByRole('link', { name: 'WWW' }).boundingBox();
    const beside = await (
      width === 360 ? page.getByRole('button', { name: 'Logout' }) : page.getByRole('main')
    ).boundingBox();
    expect(brand.x + brand.width).toBeLessThanOrEqual(beside.x);
  }
  await open(page, '/contact');
  await expect(page.getByRole('contentinfo').locator('address p')).toHaveText([
    /centre 3 Chaura/,
    /Sample/,
    /phone 7 Johari/,
  ]);
  await expectNoSidewaysScroll(page);
  await site.api('/api/settings', { name }, 'PATCH');
});
