import { fillForm, newPerson, sendForm, submitButton } from '../support/forms';
import { expect, hydrated, open, PHONE, test } from '../support/test';

test.use({ viewport: PHONE });

test('a popup and its text outlast the privacy policy, and a reload after a lost answer makes no second enquiry', async ({
  page,
  site,
  consoleErrors,
}) => {
  consoleErrors.allow(/ERR_FAILED/);
  await open(page, '/');
  await page.locator('#get-started').getByLabel('Full Name').fill('Half done');
  const opener = page.getByRole('link', { name: 'Book A Demo' });
  await opener.click();
  const dialog = page.getByRole('dialog');
  const person = { ...newPerson(), message: 'Two lines,\nR&D = 100%' };
  await fillForm(dialog, person);
  await dialog.getByLabel('future courses').check();
  await dialog.getByRole('link', { name: 'Privacy policy' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Privacy Policy');
  await page.goBack();
  await expect(dialog.getByLabel('Message')).toHaveValue(person.message);
  await expect(page.locator('#get-started').getByLabel('Full Name')).toHaveValue('Half done');

  await page.route('**/api/enquiries', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await submitButton(dialog).click();
  await expect(dialog.getByRole('alert')).toBeVisible();
  await page.reload();
  await hydrated(page);
  await submitButton(dialog).click();
  await expect(page.getByText('Message sent successfully!')).toBeVisible();
  await expect(opener).toBeFocused();
  expect(await site.enquiries(person.name)).toMatchObject([{ message: person.message, offers: true }]);

  await page.reload();
  await hydrated(page);
  await expect(dialog).toHaveCount(0);
  await opener.click();
  await expect(dialog.getByLabel('Full Name')).toHaveValue('');
});

test('a popup that the address opened stays closed once it is closed', async ({ page }) => {
  await open(page, '/cotraining#area-ibm-training');
  await page.keyboard.press('Escape');
  await expect(page).toHaveURL('/cotraining');
  await page.reload();
  await hydrated(page);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('toasts cover neither each other nor the menu', async ({ page }) => {
  await open(page, '/events');
  for (const place of [0, 1]) {
    await page.locator('main [aria-haspopup]').nth(place).press('Enter');
    await sendForm(page.getByRole('dialog'), newPerson());
    await expect(page.getByRole('button', { name: 'Dismiss' })).toHaveCount(place + 1);
  }
  const [earlier, later] = await Promise.all(
    (await page.getByRole('alert').all()).map((toast) => toast.boundingBox()),
  );
  expect(earlier.y).toBeGreaterThan(later.y + later.height);

  await page.getByLabel('Menu', { exact: true }).click();
  const onTop = await page.evaluate(
    (y) => Boolean(document.elementFromPoint(180, y)?.closest('header')),
    later.y + 9,
  );
  expect(onTop).toBe(true);
});

test('an error from the API names the field by its label', async ({ page, consoleErrors }) => {
  consoleErrors.allow(/status of 400/);
  await open(page, '/contact');
  const form = page.locator('main form');
  await form.getByLabel('Subject').fill('x'.repeat(501));
  await sendForm(form, newPerson());
  await expect(form.getByLabel('Subject')).toHaveAccessibleDescription(
    'Subject must be at most 500 characters',
  );
});

test.describe("in Instagram's browser on Android", () => {
  test.use({
    userAgent: 'Mozilla/5.0 (Linux; Android 11; wv) Chrome/95.0 Mobile Safari/537.36 Instagram 300.0',
  });

  test('a syllabus has a plain link, and one that leaves the app', async ({ page, site }) => {
    await open(page, '/diploma-course#syllabus-general');
    await sendForm(page.getByRole('dialog'), newPerson());
    const plain = page.getByRole('alert').getByRole('link', { name: 'PDF' });
    await expect(plain).not.toHaveAttribute('download');
    await expect(
      page.getByRole('alert').getByRole('link', { name: 'Open it in your browser' }),
    ).toHaveAttribute(
      'href',
      `${site.url.replace('http', 'intent')}${await plain.getAttribute('href')}#Intent;scheme=http;end`,
    );
  });
});

test('without modal dialogs, a closed popup is hidden and an open one works', async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(HTMLDialogElement.prototype, 'showModal'));
  await open(page, '/');
  // What a browser that does not know the element would make of it.
  await page.addStyleTag({ content: 'dialog { display: inline }' });
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.getByRole('link', { name: 'Book A Demo' }).click();
  await sendForm(page.getByRole('dialog'), newPerson());
  await expect(page.getByText('Message sent successfully!')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
