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

test.use({ viewport: PHONE });

async function tokenOf(request, username, password) {
  return (await (await request.post('/api/login', { data: { username, password } })).json()).token;
}

test('the owner adds a counsellor, resets their password and removes them, and the log shows it', async ({
  page,
  site,
  request,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 409/);
  await logIn(page, site);
  await open(page, '/admin/people');
  await page.getByRole('button', { name: 'Add a person' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Username').fill('Admin');
  await dialog.getByLabel('Password').fill('first password');
  await dialog.getByRole('button', { name: 'Add' }).click();
  await expect(dialog.getByLabel('Username')).toBeFocused();
  await expect(dialog).toContainText('Someone already has this username');
  await expectAccessible(page);
  await dialog.getByLabel('Username').fill('tara');
  await dialog.getByRole('button', { name: 'Add' }).click();
  await expect(page.getByText('tara can now log in')).toBeVisible();

  const leadsFor = async (token) =>
    (await request.get('/api/leads', { headers: { authorization: `Bearer ${token}` } })).status();
  const first = await tokenOf(request, 'tara', 'first password');
  expect(await leadsFor(first)).toBe(200);

  await page.getByRole('button', { name: 'Change tara' }).click();
  await dialog.getByLabel('New password').fill('second password');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('tara has to log in again')).toBeVisible();
  const second = await tokenOf(request, 'tara', 'second password');
  expect([await leadsFor(first), await leadsFor(second)]).toEqual([401, 200]);

  await page.getByRole('button', { name: 'Remove tara' }).click();
  await dialog.getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByText('tara was removed')).toBeVisible();
  expect(await leadsFor(second)).toBe(401);

  await page.getByLabel('Search the log').fill('tara');
  await expect(page.getByRole('table', { name: 'Audit log' }).locator('tbody th')).toHaveText([
    /Removed person/,
    /Logged in/,
    /Reset password/,
    /Logged in/,
    /Added person/,
  ]);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});

test('an editor changes their own password, stays logged in here, and is kept out of People', async ({
  page,
  site,
  request,
}) => {
  await site.api('/api/people', { username: 'ishaan', role: 'editor', password: 'first password' });
  await logIn(page, site, await tokenOf(request, 'ishaan', 'first password'));
  await open(page, '/admin/people');
  await expect(page.getByRole('alert')).toHaveText('Your account is not allowed to open this page.');

  await chooseInMenu(page, 'Account');
  await page.getByLabel('Current password').fill('first password');
  await page.getByLabel('New password').fill('one of my own');
  await page.getByRole('button', { name: 'Change password' }).click();
  await expect(page.getByText('Your password is changed')).toBeVisible();
  await expectAccessible(page);
  await page.reload();
  await expect(page.getByText('You are logged in as ishaan (editor).')).toBeVisible();
  expect(await tokenOf(request, 'ishaan', 'first password')).toBeUndefined();
});
