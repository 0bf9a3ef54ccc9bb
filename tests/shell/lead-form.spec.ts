import type { Route } from '@playwright/test';
import { fillForm, newPerson, sendForm, submitButton } from '../support/forms';
import { expect, expectAccessible, hydrated, open, PHONE, saveData, test } from '../support/test';

test.use({ viewport: PHONE });

const SENT = 'Message sent successfully!';

const HOME_FORMS = [
  {
    form: 'hero',
    id: 'get-started',
    sent: SENT,
    failed: 'Failed to send message.',
    names: 'fullName email phone message',
  },
  {
    form: 'home-contact',
    id: 'contact-us',
    sent: SENT,
    failed: 'There was an error sending your message.',
    names: 'full_name email phone message',
  },
  {
    form: 'join-us',
    opener: 'Book A Demo',
    sent: SENT,
    failed: 'Failed to send message.',
    names: 'user_name user_email user_phone message',
  },
  {
    form: 'book-now',
    opener: 'Book Now: SOC Analyst',
    sent: 'Message sent!',
    failed: 'Failed to send message.',
    names: 'fullName email phone message',
  },
];

async function reach(page, { id, opener }: { id?: string; opener?: string }) {
  if (!opener) return page.locator(`#${id}`);
  await page.getByRole('link', { name: opener }).click();
  return page.getByRole('dialog');
}

for (const spec of HOME_FORMS) {
  test(`the ${spec.form} form keeps what was typed while offline, and then goes through`, async ({
    page,
    context,
    site,
    consoleErrors,
  }) => {
    consoleErrors.allow(/ERR_INTERNET_DISCONNECTED/);
    await open(page, '/');
    const form = await reach(page, spec);
    expect(
      await form.locator('[required]').evaluateAll((inputs) => inputs.map(({ name }) => name).join(' ')),
    ).toBe(spec.names);

    const person = newPerson();
    await context.setOffline(true);
    await sendForm(form, person);
    await expect(form.getByRole('alert')).toHaveText(spec.failed);
    await expect(form.getByRole('alert')).toBeFocused();

    await context.setOffline(false);
    await submitButton(form).click();
    await expect(page.getByText(spec.sent, { exact: true })).toBeInViewport();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    expect(
      await page
        .locator('[required]')
        .evaluateAll((inputs) => inputs.map((input) => Object(input).value).join('')),
    ).toBe('');
    expect(await site.enquiries(person.name)).toMatchObject([
      {
        ...person,
        phone: `+91${person.phone}`,
        form: spec.form,
        page: '/',
        offers: false,
        noticeVersion: expect.any(String),
        spam: false,
      },
    ]);
  });

  test.describe('with scripts off', () => {
    test.use({ javaScriptEnabled: false });

    test(`the ${spec.form} form names its fault, keeps what was typed, and then goes through`, async ({
      page,
      site,
      consoleErrors,
    }) => {
      consoleErrors.allow(/status of 400/);
      await page.goto('/?utm_source=whatsapp');
      const form = await reach(page, spec);
      const person = { ...newPerson(), message: '</textarea><b>R&D</b>' };
      await sendForm(form, { ...person, phone: 'call me' });
      await expect(form.getByLabel('Phone Number')).toHaveAccessibleDescription(
        'Enter a valid 10-digit phone number',
      );
      await expect(form.getByRole('textbox', { name: 'Message' })).toHaveValue(person.message);

      await sendForm(form, { phone: person.phone });
      await expect(form.getByRole('status')).toHaveText(spec.sent);
      await expect(form.getByRole('status')).toBeInViewport();
      expect(await site.enquiries(person.name)).toMatchObject([
        { form: spec.form, message: person.message, page: '/', utm: { source: 'whatsapp' } },
      ]);
    });
  });
}

test('Book Now records its batch, and its dialog takes the focus and gives it back', async ({
  page,
  site,
}) => {
  await open(page, '/');
  const opener = page.getByRole('link', { name: 'Book Now: SOC Analyst' });
  await opener.press('Enter');
  const dialog = page.getByRole('dialog');
  await expect(dialog.locator(':focus')).toHaveCount(1);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(opener).toBeFocused();

  await opener.click();
  await dialog.getByRole('button', { name: 'Close' }).click();
  await expect(opener).toBeFocused();

  await opener.click();
  const person = newPerson();
  await sendForm(dialog, person);
  await expect(opener).toBeFocused();
  expect(await site.enquiries(person.name)).toMatchObject([
    {
      topic: expect.stringMatching(/^SOC Analyst Training, batch of \d+ \w+ \d{4}$/),
      interests: ['soc-analyst'],
    },
  ]);
});

test('a wrong phone and an empty field are named beside them, and nothing is sent', async ({
  page,
  site,
}) => {
  await open(page, '/');
  const form = page.locator('#get-started');
  const person = newPerson();
  await sendForm(form, { ...person, phone: '98765 4321', message: ' ' });
  await expect(form.getByLabel('Phone Number')).toBeFocused();
  await expect(form.getByLabel('Phone Number')).toHaveAccessibleDescription(
    'Enter a valid 10-digit phone number',
  );
  await expect(form.getByLabel('Message')).toHaveAccessibleDescription('Message is required');
  await expectAccessible(page);
  expect(await site.enquiries(person.name)).toEqual([]);
});

test('three taps on a slow line, and an answer that is lost, make one enquiry', async ({
  page,
  site,
  consoleErrors,
}) => {
  consoleErrors.allow(/ERR_FAILED/);
  await open(page, '/');
  let letGo;
  const held = new Promise((resolve) => (letGo = resolve));
  await page.route(
    '**/api/enquiries',
    async (route) => {
      await Promise.all([route.fetch(), held]);
      await route.abort();
    },
    { times: 1 },
  );

  const form = page.locator('#get-started');
  const person = newPerson();
  await fillForm(form, person);
  await submitButton(form).click({ clickCount: 3 });
  await expect(form.getByRole('button', { name: 'Sending...' })).toBeDisabled();
  letGo();
  await expect(form.getByRole('alert')).toBeVisible();

  await submitButton(form).click();
  await expect(form.getByRole('status')).toHaveText(SENT);
  expect(await site.enquiries(person.name)).toHaveLength(1);
});

test('the campaign that a visit began with follows it through other pages and a reload', async ({
  page,
  site,
}) => {
  await page.goto('/services?utm_source=instagram&utm_campaign=january', {
    referer: 'http://social.example/',
  });
  await hydrated(page);
  await open(page, '/');
  const form = page.locator('#get-started');
  const person = newPerson();
  await form.getByLabel('future courses and offers').check();
  await sendForm(form, person);
  await expect(form.getByRole('status')).toBeVisible();
  expect(await site.enquiries(person.name)).toMatchObject([
    {
      page: '/',
      landingPage: '/services?utm_source=instagram&utm_campaign=january',
      referrer: 'http://social.example/',
      utm: { source: 'instagram', campaign: 'january' },
      offers: true,
    },
  ]);
});

test('a page that was opened yesterday, before a restart, still sends', async ({ page, site }) => {
  await saveData(page);
  await page.clock.install();
  await open(page, '/');
  await page.clock.fastForward(26 * 3_600_000);
  await site.restart();
  await sendForm(page.locator('#get-started'), newPerson());
  await expect(page.getByRole('status')).toHaveText(SENT);
});

test('a form that is sent before its scripts have loaded is accepted, and a reload does not send it again', async ({
  page,
  site,
}) => {
  await page.route('**/assets/shell/*.js', () => {}, { times: 1 });
  await page.goto('/', { waitUntil: 'commit' });
  const person = newPerson();
  await sendForm(page.locator('#get-started'), person);
  await hydrated(page);
  await expect(page.getByRole('status')).toHaveText(SENT);
  await expect(page).toHaveURL('/#get-started');
  expect((await page.reload())?.request().method()).toBe('GET');
  expect(await site.enquiries(person.name)).toHaveLength(1);
});

test('what was typed in a popup before its scripts loaded is still there afterwards', async ({ page }) => {
  let letGo;
  const held = new Promise((resolve) => (letGo = resolve));
  await page.route('**/assets/shell/*.js', (route) => held.then(() => route.continue()));
  await page.goto('/', { waitUntil: 'commit' });
  await page.getByRole('link', { name: 'Book A Demo' }).click();
  await fillForm(page.getByRole('dialog'), newPerson());
  letGo();
  await expect(page.locator('dialog:modal').getByLabel('Message')).toBeFocused();
  await submitButton(page.getByRole('dialog')).click();
  await expect(page.getByText(SENT)).toBeVisible();
});

test('an enquiry whose trap was autofilled is thanked and kept as spam', async ({ page, site }) => {
  await open(page, '/');
  const form = page.locator('#get-started');
  await form.locator('[name=website]').fill('https://autofill.example', { force: true });
  const person = newPerson();
  await sendForm(form, person);
  await expect(form.getByRole('status')).toHaveText(SENT);
  expect(await site.enquiries(person.name)).toMatchObject([{ spam: true, leadId: null }]);
});

test('a popup that is closed while it sends comes back to show a failure', async ({
  page,
  consoleErrors,
}) => {
  consoleErrors.allow(/ERR_FAILED/);
  await open(page, '/');
  const sent = new Promise<Route>((resolve) => void page.route('**/api/enquiries', resolve));
  await page.getByRole('link', { name: 'Book A Demo' }).click();
  await sendForm(page.getByRole('dialog'), newPerson());
  await page.getByRole('button', { name: 'Close' }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await (await sent).abort();
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText('Failed to send message.');
});

test("a post without scripts is answered although its form has left the page, or it names no form's id", async ({
  request,
}) => {
  const answer = async (form) =>
    (await request.post('/api/enquiries', { form: { ...newPerson(), page: '/', ...form } })).text();
  const gone = { form: 'book-now', formId: 'book-9999' };
  expect(await answer(gone)).toContain(`<div>${SENT}</div>`);
  expect(await answer({ ...gone, phone: '12' })).toMatch(/role="alert".*Enter a valid 10-digit phone number/);
  expect(await answer({ form: 'book-now' })).toContain('<p>Message sent!</p>');
});
