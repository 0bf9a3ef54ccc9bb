import { newPerson, sendForm } from '../../tests/support/forms';
import { expect, expectAccessible, open, PHONE, test } from '../../tests/support/test';

test.use({ viewport: PHONE });

const SENT = 'Message sent successfully!';

async function sendContactForm(page, person) {
  const form = page.locator('#message');
  await form.getByLabel('Subject').fill('An audit in March');
  await sendForm(form, person);
  return form;
}

test('the contact form posts to /backend, needs no phone, and is cleared once stored', async ({
  page,
  site,
}) => {
  const { name, email, message } = newPerson();
  await open(page, '/contact');
  const posted = page.waitForRequest('**/backend');
  const form = await sendContactForm(page, { name, email, message });

  await expect(form.getByRole('status')).toHaveText(SENT);
  expect((await posted).postDataJSON()).toMatchObject({
    full_name: name,
    email,
    subject: 'An audit in March',
    message,
  });
  await expect(form.getByLabel('Full Name')).toHaveValue('');
  expect(await site.enquiries(email)).toMatchObject([
    { form: 'contact', name, phone: null, topic: 'An audit in March', message, page: '/contact' },
  ]);
});

test('the contact form names each failure, keeps what was typed, and stores one enquiry in the end', async ({
  page,
  site,
  consoleErrors,
}) => {
  consoleErrors.allow(/\/backend/);
  const person = newPerson();
  await open(page, '/contact');
  const form = await sendContactForm(page, { ...person, phone: '12345' });
  await expect(form.getByText('Enter a valid 10-digit phone number')).toBeVisible();

  await page.route('**/backend', (route) => route.fulfill({ status: 503, json: { message: 'Down' } }), {
    times: 1,
  });
  await sendForm(form, { phone: person.phone });
  await expect(form.getByRole('alert')).toHaveText('Something went wrong. Please try again.');
  await page.route('**/backend', (route) => route.abort(), { times: 1 });
  await sendForm(form, {});
  await expect(form.getByRole('alert')).toHaveText('Network error. Please try again later.');
  await expect(form.getByRole('alert')).toBeInViewport();
  // The whole page at once: axe takes a field that is half scrolled under a sticky bar for a small target.
  await page.setViewportSize({ width: PHONE.width, height: 5000 });
  await expectAccessible(page);

  await sendForm(form, {});
  await expect(form.getByRole('status')).toHaveText(SENT);
  expect(await site.enquiries(person.email)).toMatchObject([
    { name: person.name, phone: `+91${person.phone}` },
  ]);
});

const application = (position) => ({
  path: '/internship',
  opener: `Apply Now: ${position}`,
  stored: { form: 'internship', topic: position },
  success: SENT,
  failure: 'Failed to send message. Please try again.',
});

const REGISTRATION = {
  path: '/events',
  opener: 'Register Now: Inside a Security Operations Centre',
  stored: {
    form: 'event',
    topic: expect.stringMatching(/^Inside a Security Operations Centre, \d+ \w+ \d{4}$/),
  },
  success: 'Thanks for registering!',
  failure: 'Failed to send registration. Please try again later.',
};

for (const { path, opener, stored, success, failure } of [
  ...['SOC Intern', 'Penetration Testing Intern', 'Security Research Intern'].map(application),
  REGISTRATION,
]) {
  test(`"${opener}" survives a failure, then closes and records what it is about`, async ({
    page,
    site,
    consoleErrors,
  }) => {
    consoleErrors.allow(/\/api\/enquiries/);
    const person = newPerson();
    await open(page, path);
    await page.getByRole('link', { name: opener }).click();
    const dialog = page.getByRole('dialog');
    await page.route('**/api/enquiries', (route) => route.abort(), { times: 1 });
    await sendForm(dialog, person);
    await expect(dialog.getByRole('alert')).toHaveText(failure);

    await sendForm(dialog, {});
    await expect(dialog).toBeHidden();
    await expect(page.getByRole('alert')).toHaveText(success);
    expect(await site.enquiries(person.email)).toMatchObject([
      { ...stored, name: person.name, phone: `+91${person.phone}`, page: path },
    ]);
  });
}

for (const { path, opener, stored, success } of [application('Security Research Intern'), REGISTRATION]) {
  test(`the popup on ${path} takes the focus, is accessible, and gives the focus back`, async ({ page }) => {
    await open(page, path);
    const link = page.getByRole('link', { name: opener });
    await link.press('Enter');
    await expect(page.getByRole('dialog').locator(':focus')).toHaveCount(1);
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(link).toBeFocused();
  });

  test.describe('without scripts', () => {
    test.use({ javaScriptEnabled: false });

    test(`the popup on ${path} still sends`, async ({ page, site }) => {
      const person = newPerson();
      await page.goto(path);
      await page.getByRole('link', { name: opener }).click();
      await sendForm(page.getByRole('dialog'), person);
      await expect(page.getByRole('status')).toHaveText(success);
      expect(await site.enquiries(person.email)).toMatchObject([stored]);
    });
  });
}

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('the contact form still sends', async ({ page, site }) => {
    const person = newPerson();
    await page.goto('/contact');
    await sendContactForm(page, person);
    await expect(page.getByRole('status')).toHaveText(SENT);
    expect(await site.enquiries(person.email)).toMatchObject([
      { form: 'contact', topic: 'An audit in March' },
    ]);
  });
});
