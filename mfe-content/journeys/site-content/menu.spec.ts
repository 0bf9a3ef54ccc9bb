import { chooseInMenu, expect, expectWellMade, logIn, open, PHONE, test } from '../../../tests/support/test';
import { button, signIn } from '../../../tests/support/writing';

test.use({ viewport: PHONE, settings: { SUITE: 'site-content' } });
test.beforeEach(({ page, site }) => logIn(page, site));

test('on a phone, the owner gives a course a batch, finds its fee, and reaches what the menu leaves out', async ({
  page,
}) => {
  await open(page, '/admin/fees');
  await expect(page.getByRole('heading', { name: 'Fees' })).toBeVisible();
  expect((await page.getByRole('main').boundingBox()).y).toBeLessThan(60);
  await chooseInMenu(page, 'Courses');
  const another = page.getByRole('listitem', { name: 'Cloud Security' });
  await another.getByRole('link', { name: 'Add a batch' }).click();
  await page.getByLabel('Capacity').fill('30');
  await page.goBack();
  const course = page.getByRole('listitem', { name: 'Network Security', exact: true });
  await course.getByRole('link', { name: 'Add a batch' }).click();

  const choice = page.getByRole('combobox', { name: 'Course' });
  await expect(choice.locator(':checked')).toHaveText('Network Security (course)');
  await expect(choice.locator('[value=network-security]')).toHaveText('Network Security (service)');
  await expect(choice.locator('optgroup').first()).toHaveAttribute('label', 'Courses');
  await page.getByLabel('Start date').fill('2099-03-02');
  await page.getByLabel('Capacity').fill('12');
  const save = await button(page, 'Save').boundingBox();
  const bar = await page.getByRole('navigation', { name: 'Admin' }).boundingBox();
  expect(save.y + save.height).toBeLessThanOrEqual(bar.y);
  await button(page, 'Save').click();
  await expect(course.getByRole('link', { name: '2 March 2099' })).toContainText('0 of 12 seats taken');
  await expectWellMade(page);

  await course.getByRole('link', { name: 'Set the fee' }).click();
  await expect(page.locator('[data-path=price] input').first()).toBeFocused();

  await button(page, 'Menu').click();
  await expect(
    page.getByRole('group', { name: 'Set-up' }).getByRole('link', { name: /Releases|Server/ }),
  ).toHaveCount(0);
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByRole('link', { name: 'Releases, and a deploy token' }).click();
  await expect(page.getByRole('heading', { name: 'Releases', level: 1 })).toBeVisible();
});

test('a login that ends over a half-filled dialog says why, and the dialog is still there afterwards', async ({
  page,
  consoleErrors,
}) => {
  consoleErrors.allow(/401/);
  await open(page, '/admin/redirects');
  await button(page, 'Add a redirect').click();
  const dialog = page.getByRole('dialog', { name: 'Add a redirect' });
  await dialog.getByLabel('Old address').fill('/old-brochure');
  await dialog.getByLabel('New address').fill('/contact');
  const spoilLogin = () =>
    page.evaluate(() => localStorage.setItem('blog_jwt', `${localStorage.getItem('blog_jwt')}spoilt`));
  await spoilLogin();
  await dialog.locator('[type=submit]').click();

  const reason = page.getByText(/Your login has ended early.*What you had typed is kept/);
  await expect(reason).toBeVisible();
  await expect(page.getByLabel('Old address')).toBeHidden();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await expectWellMade(page);
  await signIn(page);
  await expect(reason).toBeHidden();
  await expect(dialog.getByLabel('Old address')).toHaveValue('/old-brochure');
  expect(await page.getByText('No authentication token').count()).toBe(0);
  await dialog.locator('[type=submit]').click();
  await expect(page.getByRole('row', { name: '/old-brochure' })).toBeVisible();

  await spoilLogin();
  await page.reload();
  await expect(page).toHaveURL('/blog/login');
  await expect(reason).toBeVisible();
});
