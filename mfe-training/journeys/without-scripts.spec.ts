import { fillForm, newPerson, sendForm, submitButton } from '../../tests/support/forms';
import { expect, PHONE, test } from '../../tests/support/test';
import { REFUSED_ENQUIRY } from './support';

test.use({ viewport: PHONE, javaScriptEnabled: false });

test('a syllabus is handed over as a link', async ({ page, site }) => {
  const person = newPerson();
  await page.goto('/diploma-course1');
  await page.getByRole('link', { name: 'Threat Expert Syllabus' }).click();
  const dialog = page.getByRole('dialog');
  await sendForm(dialog, person);
  await expect(dialog.getByRole('status')).toContainText(
    'Thank you! The Threat Expert syllabus is now downloading.',
  );
  expect(await site.enquiries(person.name)).toMatchObject([
    { topic: 'Threat Expert Course', interests: ['advanced-security'] },
  ]);

  await dialog.getByRole('link', { name: 'Close' }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Save your PDF again' }).click(),
  ]);
  expect(download.suggestedFilename()).toBe('advanced-security-threat-expert-syllabus.pdf');
});

test('both of the catalogue’s dialogs open, close and send', async ({ page, site }) => {
  const person = newPerson();
  await page.goto('/cotraining');
  const dialog = page.getByRole('dialog');
  await page.getByRole('link', { name: 'IBM', exact: true }).click();
  await expect(dialog).toContainText('WebSphere');
  await dialog.getByText('Close', { exact: true }).click();
  await expect(dialog).toBeHidden();

  await page.getByRole('link', { name: 'Niche Technologies' }).click();
  await dialog.getByRole('link', { name: 'Request Program Details' }).click();
  await expect(dialog).toHaveAccessibleName('Request Course Information');
  await dialog.getByRole('combobox').selectOption('Niche Technologies');
  await sendForm(dialog, person);
  await expect(dialog.getByRole('status')).toContainText('Thank you for your interest!');
  expect(await site.enquiries(person.name)).toMatchObject([
    { form: 'course-request', topic: 'Niche Technologies' },
  ]);
});

test('the chosen courses are stored, also after a wrong phone number', async ({
  page,
  site,
  consoleErrors,
}) => {
  consoleErrors.allow(REFUSED_ENQUIRY);
  const person = newPerson();
  await page.goto('/explore');
  const form = page.locator('#course-interest');
  await form.getByRole('textbox', { name: 'Email' }).fill(person.email);
  await form.getByLabel('Red Teaming').check();
  await form.getByLabel('Malware Analysis').check();
  await sendForm(form, { ...person, phone: '98765' });
  await expect(form.getByText('Enter a valid 10-digit phone number')).toBeVisible();

  await fillForm(form, person);
  await submitButton(form).click();
  await expect(form.getByRole('status')).toContainText('Form submitted successfully!');
  expect(await site.enquiries(person.name)).toMatchObject([
    { topic: 'Red Teaming, Malware Analysis', interests: ['red-teaming', 'malware-analysis'], extra: {} },
  ]);
});

for (const [path, button, success] of [
  ['/Linux', 'Request a Consultation', 'Your inquiry has been sent successfully!'],
  ['/cybersecurity-awareness', 'Join a free session', 'Thanks for registering!'],
]) {
  test(`the form of ${path} is sent`, async ({ page, site }) => {
    const person = newPerson();
    await page.goto(path);
    await page.getByRole('link', { name: button }).click();
    await sendForm(page.getByRole('main'), person);
    await expect(page.getByRole('status')).toHaveText(success);
    expect(await site.enquiries(person.name)).toMatchObject([{ page: path }]);
  });
}

test('the quiz says what it needs, and offers no button that does nothing', async ({ page }) => {
  await page.goto('/cybersecurity-quiz');
  await expect(page.getByRole('link', { name: 'read the awareness page' })).toBeVisible();
  expect(await page.getByRole('main').innerText()).toContain('The quiz needs JavaScript');
  await expect(page.getByRole('main').getByRole('button', { disabled: true })).toHaveCount(4);
});

test('every question of the quiz can be read, and its answer shown', async ({ page }) => {
  await page.goto('/cybersecurity-quiz');
  const sheet = page.getByRole('list', { name: 'All the questions' });
  await expect(sheet.getByRole('heading')).toHaveCount(10);
  const first = sheet.getByRole('group').first();
  await expect(first.getByRole('paragraph')).toBeHidden();
  await first.locator('summary').click();
  await expect(first.getByRole('paragraph')).toContainText('Posing as someone you trust');
});
