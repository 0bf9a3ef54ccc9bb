import { fillForm, newPerson, sendForm, submitButton } from '../../tests/support/forms';
import { expect, expectAccessible, open, PHONE, test } from '../../tests/support/test';

const SENT = 'Message sent successfully!';

test.use({ viewport: PHONE });

test('an enquiry is stored with its company and the service that it is about', async ({ page, site }) => {
  const person = newPerson();
  await open(page, '/table-top');
  await page.getByRole('link', { name: 'Talk to us' }).click();
  const form = page.locator('#enquiry');
  await expect(form).toBeInViewport();
  await expect(form.getByRole('textbox', { name: 'Message' })).toHaveAccessibleDescription(/no secrets/);
  await form.getByLabel('Company').fill('Example Textiles');
  await sendForm(form, person);

  await expect(form.getByRole('status')).toHaveText(SENT);
  await expect(form.getByLabel('Full Name')).toBeEmpty();
  const stored = await site.enquiries(person.email);
  expect(stored).toMatchObject([
    {
      form: 'service',
      name: person.name,
      phone: `+91${person.phone}`,
      message: person.message,
      topic: 'Cloud Security Assessment',
      interests: ['cloud-security'],
      page: '/cloud-security',
    },
  ]);
  expect(JSON.stringify(stored)).toContain('Example Textiles');
});

test('the next service has a fresh form, which records that service', async ({ page, site }) => {
  const person = newPerson();
  await open(page, '/pci');
  const form = page.locator('#enquiry');
  await sendForm(form, newPerson());
  await expect(form.getByRole('status')).toHaveText(SENT);

  await page.getByRole('link', { name: 'ISO 27001 Consulting' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('ISO 27001 Consulting');
  await expect(form.getByRole('status')).toHaveCount(0);
  await sendForm(form, person);
  await expect(form.getByRole('status')).toHaveText(SENT);
  expect(await site.enquiries(person.email)).toMatchObject([
    { topic: 'ISO 27001 Consulting', interests: ['iso-27001'] },
  ]);
});

test('an empty form asks for the name, the email and the message, and for nothing else', async ({ page }) => {
  await open(page, '/breach');
  const form = page.locator('#enquiry');
  await submitButton(form).click();
  await expect(form.getByText(/is required/)).toHaveText([/Full Name/, /Email Address/, /Message/]);
  await expectAccessible(page);
});

test('a failure is named, what was typed is kept, and the next try is stored', async ({
  page,
  site,
  consoleErrors,
}) => {
  consoleErrors.allow(/api\/enquiries/);
  const person = newPerson();
  await open(page, '/data-recovery');
  const form = page.locator('#enquiry');
  await fillForm(form, person);

  await page.route('**/api/enquiries', (route) => route.fulfill({ status: 503, json: { message: 'Down' } }));
  await submitButton(form).click();
  await expect(form.getByRole('alert')).toHaveText('Something went wrong. Please try again.');

  await page.route('**/api/enquiries', (route) => route.abort());
  await submitButton(form).click();
  await expect(form.getByRole('alert')).toHaveText('Network error. Please try again later.');

  await page.unrouteAll();
  await submitButton(form).click();
  await expect(form.getByRole('status')).toHaveText(SENT);
  expect(await site.enquiries(person.email)).toMatchObject([{ name: person.name, message: person.message }]);
});

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false });

  test('an enquiry with no phone and no company is stored', async ({ page, site }) => {
    const person = { ...newPerson(), phone: undefined };
    await page.goto('/notify-labs');
    await sendForm(page.locator('#enquiry'), person);
    await expect(page.locator('#enquiry').getByRole('status')).toHaveText(SENT);
    expect(await site.enquiries(person.email)).toMatchObject([
      { form: 'service', topic: 'Section 79A Lab Notification', interests: ['notify-labs'] },
    ]);
  });
});
