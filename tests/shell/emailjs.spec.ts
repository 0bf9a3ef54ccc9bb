import { startEmailjs } from '../support/emailjs';
import { fillForm, newPerson, sendForm, submitButton } from '../support/forms';
import { startSite } from '../support/site';
import { watchScripts } from '../support/scripts';
import { test as base, expect, open } from '../support/test';

const test = base.extend<object, { emailjs: Awaited<ReturnType<typeof startEmailjs>> }>({
  emailjs: [
    async ({}, use) => {
      const emailjs = await startEmailjs();
      await use(emailjs);
      emailjs.close();
    },
    { scope: 'worker' },
  ],
  site: [
    async ({ emailjs }, use) => {
      const site = await startSite({
        EMAILJS_ORIGIN: emailjs.origin,
        EMAILJS_PUBLIC_KEY: 'key',
        EMAILJS_SERVICE_ID: 'service',
        EMAILJS_TEMPLATE_ID: 'template',
        EMAILJS_INTEREST_SERVICE_ID: 'second-service',
        EMAILJS_INTEREST_TEMPLATE_ID: 'second-template',
      });
      await use(site);
      await site.close();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});

const SENT = 'Message sent successfully!';
const failApi = (page, status, body = { message: 'No.' }) =>
  page.route('**/api/enquiries', (route) => route.fulfill({ status, json: body }));

test.beforeEach(({ emailjs, consoleErrors }) => {
  Object.assign(emailjs, { status: 200 }).calls.length = 0;
  consoleErrors.allow(/Failed to load resource.*\/api\/(enquiries|v1\.0)/);
});

test('a stored enquiry also goes by send-form, whose library is fetched only then', async ({
  page,
  site,
  emailjs,
}) => {
  const readScripts = watchScripts(page);
  const hasLibrary = async () => (await readScripts()).includes('/api/v1.0/email/');
  await open(page, '/');
  expect(await hasLibrary()).toBe(false);

  const { name, ...rest } = newPerson();
  await sendForm(page.locator('#get-started'), { name, ...rest });
  await expect.poll(() => emailjs.calls).toHaveLength(1);
  expect(emailjs.calls[0]).toEqual({
    path: '/api/v1.0/email/send-form',
    fields: {
      fullName: name,
      ...rest,
      topic: 'Getting started',
      lib_version: '4.4.1',
      service_id: 'service',
      template_id: 'template',
      user_id: 'key',
    },
  });
  expect(await hasLibrary()).toBe(true);
  expect(await site.enquiries(name)).toHaveLength(1);
});

for (const status of [403, 429, 451, 0]) {
  const does = status ? `answers ${status}` : 'hangs';

  test(`the visitor is thanked once the API has it, although EmailJS ${does}`, async ({
    page,
    site,
    emailjs,
  }) => {
    emailjs.status = status;
    const person = newPerson();
    // With the page's clock stopped, no timeout can be what lets the thanks through.
    await page.clock.install();
    await open(page, '/');
    await page.clock.pauseAt(Date.now() + 60_000);
    await sendForm(page.locator('#get-started'), person);
    await expect(page.getByRole('status')).toHaveText(SENT);
    await expect.poll(() => emailjs.calls).toHaveLength(1);
    expect(await site.enquiries(person.name)).toHaveLength(1);
  });

  test(`with the API down and EmailJS that ${does}, the visitor is told, and keeps what was typed`, async ({
    page,
    emailjs,
  }) => {
    emailjs.status = status;
    const person = newPerson();
    await page.clock.install();
    await open(page, '/');
    await failApi(page, 503);
    const form = page.locator('#get-started');
    await sendForm(form, person);
    await expect.poll(() => emailjs.calls).toHaveLength(1);
    if (!status) await page.clock.fastForward(8000);
    await expect(form.getByRole('alert')).toHaveText('Failed to send message.');
    await expect(form.getByLabel('Full Name')).toHaveValue(person.name);
  });
}

test('with the API down, EmailJS alone is enough', async ({ page, emailjs }) => {
  await open(page, '/');
  await failApi(page, 503);
  await sendForm(page.locator('#get-started'), newPerson());
  await expect(page.getByRole('status')).toHaveText(SENT);
  expect(emailjs.calls).toHaveLength(1);
});

test('what the API refuses does not go by EmailJS', async ({ page, emailjs }) => {
  await open(page, '/');
  const form = page.locator('#get-started');
  const person = newPerson();
  await sendForm(form, { ...person, phone: '+971 50 12' });
  await expect(form.getByText('Enter a valid 10-digit phone number')).toBeVisible();

  await failApi(page, 429, { message: 'Too many enquiries.' });
  await fillForm(form, person);
  await submitButton(form).click();
  await expect(form.getByRole('alert')).toHaveText('Failed to send message. Too many enquiries.');
  expect(emailjs.calls).toEqual([]);
});

test('the course-interest form uses send, with the second service and template', async ({
  page,
  emailjs,
}) => {
  await open(page, '/explore');
  const form = page.locator('main form');
  const { name, email, phone } = newPerson();
  for (const course of ['Cloud Security', 'Red Teaming']) await form.getByLabel(course).check();
  await form.getByLabel('Email').fill(email);
  await sendForm(form, { name, phone });
  await expect.poll(() => emailjs.calls).toHaveLength(1);
  expect(emailjs.calls[0]).toMatchObject({
    path: '/api/v1.0/email/send',
    fields: {
      lib_version: '4.4.1',
      user_id: 'key',
      service_id: 'second-service',
      template_id: 'second-template',
      template_params: { full_name: name, email, phone, courses: 'Cloud Security, Red Teaming' },
    },
  });
});
