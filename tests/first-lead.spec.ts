import { sendForm } from './support/forms';
import { PASSWORD } from './support/site';
import { expect, open, PHONE, test } from './support/test';

test.use({ viewport: PHONE });

test('an enquiry from a phone is in the admin, also after a crash and a restart', async ({ page, site }) => {
  await open(page, '/?utm_source=instagram');
  const form = page.locator('#get-started');
  await sendForm(form, {
    name: 'Asha Meena',
    email: 'asha@example.com',
    phone: '+91 98765 43210',
    message: 'Fees?',
  });
  await expect(form.getByRole('status')).toHaveText('Message sent successfully!');
  await site.restart('SIGKILL');

  await page.goto('/admin');
  await expect(page).toHaveURL('/blog/login');
  await page.getByLabel('Username').fill('admin');
  await page.getByLabel('Password').fill(PASSWORD);
  await page.getByRole('button', { name: 'Login' }).click();

  await expect(page).toHaveURL('/admin');
  const row = page.getByRole('listitem').filter({ hasText: 'Asha Meena' });
  await expect(row).toContainText(/\+91 ?98765 ?43210/);
  await expect(row).toContainText('instagram');
});
