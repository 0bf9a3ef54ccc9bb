import { addDays } from '@parkota/api-contract/rules/days';
import type { Site } from '../../../tests/support/site';
import { newPerson } from '../../../tests/support/forms';
import { expect, expectWellMade, logIn, open, PHONE, test } from '../../../tests/support/test';

test.use({ viewport: PHONE, settings: { SUITE: 'fees' } });

async function addClass(site: Site, daysAhead: number, fields = {}) {
  const date = addDays((await site.api('/api/site')).site.today, daysAhead);
  const event = {
    title: 'Ethical Hacking demo',
    date,
    time: '16:30',
    location: 'Jaipur',
    description: 'Sit in.',
  };
  return site.api('/api/lists/events', { ...event, isDemo: true, ...fields });
}

test.afterEach(async ({ site }) => {
  for (const { id, isCancelled } of (await site.api('/api/demos')).items)
    if (!isCancelled) await site.api(`/api/lists/events/${id}`, undefined, 'DELETE');
});

test('one visitor books, another waits without scripts, and gets the place that the first gives up', async ({
  page,
  site,
  browser,
}) => {
  await addClass(site, 3, { capacity: 1 });
  await open(page, '/diploma-course');
  await page.getByRole('link', { name: 'Book a demo class' }).click();
  const form = page.getByRole('dialog');
  await page.setViewportSize({ width: 1440, height: 900 });
  const leftOf = async (label: string) => (await form.getByLabel(label).boundingBox())?.x;
  await expect.poll(async () => (await leftOf('Another day')) === (await leftOf('4:30 pm'))).toBe(true);
  await page.setViewportSize(PHONE);
  await form.getByLabel('4:30 pm').check();
  await form.getByLabel('Full Name').fill('Asha');
  await form.getByLabel('Phone Number').fill(newPerson().phone);
  await form.getByRole('button', { name: 'Book my place' }).click();
  await expect(page.getByRole('heading', { name: 'Your place is booked' })).toBeVisible();
  await expectWellMade(page);

  const plain = await browser.newPage({ javaScriptEnabled: false, viewport: PHONE });
  await plain.goto(`${site.url}/#join-us`);
  const popup = plain.locator('#join-us');
  await popup.getByLabel('Full: join the waiting list').check();
  await popup.getByLabel('Full Name').fill('Bina');
  await popup.getByLabel('Email Address').fill('bina.demo@example.com');
  await popup.getByLabel('Phone Number').fill(newPerson().phone);
  await popup.getByRole('button', { name: 'Book my place' }).click();
  await expect(plain.getByRole('heading', { name: 'You are on the waiting list' })).toBeVisible();

  await page.getByText('Cancel my booking').click();
  await page.getByRole('button', { name: 'Yes, cancel it' }).click();
  await expect(page.getByRole('heading', { name: 'Your booking is cancelled' })).toBeVisible();
  await plain.reload();
  await expect(plain.getByRole('link', { name: 'Add to my calendar' })).toBeVisible();
  await plain.close();
});

test('a lead is booked in two taps, and ticked on the day', async ({ page, site }) => {
  const event = await addClass(site, 2);
  const person = newPerson();
  await site.api('/api/enquiries', person);
  const [{ leadId }] = await site.enquiries(person.phone);
  await logIn(page, site);
  await open(page, `/admin?view=all&lead=${leadId}`);
  await page.getByRole('button', { name: 'Book a demo' }).click();
  await page.getByRole('dialog').getByRole('button', { name: '4:30 pm' }).click();
  await expect(page.getByRole('list', { name: 'Classes' })).toContainText('Booked · Ethical Hacking demo');

  await site.api(`/api/lists/events/${event.id}`, { ...event, date: addDays(event.date, -2) }, 'PUT');
  await page.getByRole('list', { name: 'Classes' }).getByRole('link', { name: '4:30 pm' }).click();
  await expect(page.getByText('1 person is still to be told.')).toBeVisible();
  await expectWellMade(page);
  await page.getByRole('button', { name: 'Came' }).click();
  await expect(page.getByRole('button', { name: 'Came' })).toHaveAttribute('aria-pressed', 'true');
  await open(page, '/admin/results');
  await expect(page.getByText('1 booked, 1 came')).toBeAttached();
});
