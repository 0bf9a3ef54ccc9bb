import type { Locator, Page } from '@playwright/test';
import { newPerson, sendForm, submitButton } from '../../tests/support/forms';
import { expect } from '../../tests/support/test';

export const REFUSED_ENQUIRY = /Failed to load resource.*\/api\/enquiries/;

/** Sends the form while the API is failing, then mends the API. Returns the person, who is still typed in. */
export async function failOnce(page: Page, form: Locator, message: string) {
  const person = newPerson();
  await page.route('**/api/enquiries', (route) => route.fulfill({ status: 503, json: { message: 'Down.' } }));
  await sendForm(form, person);
  await expect(form.getByRole('alert')).toHaveText(message);
  await expect(form.getByLabel('Full Name')).toHaveValue(person.name);
  await expect(submitButton(form)).toBeEnabled();
  await page.unroute('**/api/enquiries');
  return person;
}

export const jsonLdOf = (html: string) =>
  [...html.matchAll(/<script type="application\/ld\+json"[^>]*>(.*?)<\/script>/gs)].flatMap(([, json]) =>
    JSON.parse(json),
  );
