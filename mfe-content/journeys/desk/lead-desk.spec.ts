import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { newPerson, sendForm } from '../../../tests/support/forms';
import { PASSWORD, type Site } from '../../../tests/support/site';
import {
  expect,
  expectNoSidewaysScroll,
  expectWellMade,
  logIn,
  open,
  PHONE,
  test,
  unfoldResults,
} from '../../../tests/support/test';

// Far from the site's own time zone, so that a time taken from the browser's clock shows.
test.use({ viewport: PHONE, timezoneId: 'America/Los_Angeles', settings: { SUITE: 'lead-desk' } });

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });
const history = (page: Page) => page.getByRole('list', { name: 'History' });

async function enquire(site: Site, fields = {}) {
  const person = { ...newPerson(), ...fields };
  const { id } = await site.api('/api/enquiries', person);
  const { leadId } = (await site.enquiries(person.phone)).find((enquiry) => enquiry.id === id);
  return { ...person, leadId };
}

async function logInAsCounsellor(page: Page, site: Site, username: string) {
  await site.api('/api/people', { username, password: PASSWORD, role: 'counsellor' });
  await logIn(page, site, (await site.api('/api/login', { username, password: PASSWORD })).token);
}

test('an enquiry appears without a reload, is followed up and won, and shows in Results', async ({
  page,
  context,
  site,
}) => {
  await logInAsCounsellor(page, site, 'meera');
  await open(page, '/admin?view=new');
  await expect(page.getByRole('status').filter({ hasText: /\d leads?/ })).toBeVisible();

  const person = newPerson();
  const visitor = await context.newPage();
  await open(visitor, '/?utm_source=instagram&utm_campaign=january');
  await sendForm(visitor.locator('#get-started'), person);
  await expect(visitor.locator('#get-started').getByRole('status')).toBeVisible();
  await visitor.close();

  await expect(link(page, person.name)).toBeVisible();
  await expectWellMade(page);
  await link(page, person.name).click();
  await expect(history(page)).toContainText(person.message);
  await expect(link(page, 'Call')).toHaveAttribute('href', `tel:+91${person.phone}`);
  await expect(link(page, 'WhatsApp')).toHaveAttribute('href', `https://wa.me/91${person.phone}`);
  await expect(link(page, 'Email')).toHaveAttribute('href', `mailto:${person.email}`);
  // The tap is real, but nothing is dialled.
  await link(page, 'Call').evaluate((call) =>
    call.addEventListener('click', (event) => event.preventDefault()),
  );
  await link(page, 'Call').click();
  await expect(history(page)).toContainText('Called');

  await page.getByLabel('Status').selectOption('Contacted');
  await page.getByLabel('Assigned to').selectOption('meera');
  await page.getByLabel('Follow up', { exact: true }).fill('2025-01-15T11:00');
  await page.getByLabel('Note').fill('Wants the weekend batch');
  await button(page, 'Save').click();
  await expect(history(page)).toContainText('Wants the weekend batch');
  await expect(page.getByLabel('Note')).toBeEmpty();
  expect((await site.api(`/api/leads?q=${person.phone}`)).items[0].followUpAt).toBe(
    '2025-01-15T05:30:00.000Z',
  );
  await expectWellMade(page);

  await link(page, 'Back to leads').click();
  await expect(link(page, 'Mine 1')).toBeVisible();
  await expect(link(page, person.name)).toBeHidden();
  await link(page, 'Due today 1').click();
  await expect(page.getByRole('row').filter({ hasText: person.name })).toContainText(
    /Overdue: 15 Jan 2025, 11:00\sam/,
  );
  await link(page, person.name).click();
  await page.getByLabel('Status').selectOption('Won');
  await button(page, 'Save without a fee').click();
  await expect(history(page)).toContainText('Marked as won');

  await link(page, 'Results').click();
  await unfoldResults(page, 'By campaign');
  const campaigns = page.getByRole('region', { name: 'By campaign' });
  const row = campaigns.getByRole('row', { name: 'january' });
  await expect(row.locator('[data-label=Leads], [data-label=Won]')).toHaveText(['1', '1']);
  await expectWellMade(page);
});

test('a search and its filters live in the address, and many leads change at once', async ({
  page,
  site,
}) => {
  const pair = [await enquire(site, { utm_source: 'fair' }), await enquire(site, { utm_source: 'fair' })];
  const other = await enquire(site);
  await logIn(page, site);
  await open(page, '/admin?view=new');

  await page.getByRole('searchbox').pressSequentially(`0${other.phone.slice(0, 5)}-${other.phone.slice(5)}`);
  await expect(page.getByRole('rowheader')).toHaveText([new RegExp(other.name)]);
  await expect(page.getByRole('searchbox')).toBeFocused();
  await page.goBack();
  await expect(page.getByRole('searchbox')).toHaveValue('');

  await button(page, 'Filter').click();
  await page.getByLabel('Source').selectOption('fair');
  await expectWellMade(page);
  await button(page, 'Apply').click();
  await expect(page).toHaveURL('/admin?view=new&source=fair');
  await page.reload();
  await expect(page.getByRole('rowheader')).toHaveCount(2);

  for (const { name } of pair) await page.getByLabel(`Select ${name}`).check();
  await button(page, 'Change').click();
  await page.getByLabel('Status').selectOption('Lost');
  await page.getByLabel('Why it was lost').fill('Fees');
  await button(page, 'Apply').click();
  await expect(page.getByText('Nothing in this view matches.')).toBeVisible();
  expect((await site.api('/api/leads?status=lost')).items).toMatchObject([
    { lostReason: 'Fees' },
    { lostReason: 'Fees' },
  ]);
});

test('a counsellor adds a walk-in that Results counts, gives a sibling her own lead, and merges two leads', async ({
  page,
  site,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 400/);
  const brother = await enquire(site, { name: 'Kabir Sethi' });
  await logInAsCounsellor(page, site, 'ravi');
  await open(page, '/admin?view=new');

  await button(page, 'Add a lead').click();
  await page.getByLabel('Name', { exact: true }).fill('Tara Sethi');
  await page.getByLabel('Phone', { exact: true }).fill('98765 4321');
  await button(page, 'Add').click();
  await expect(page.getByLabel('Phone', { exact: true })).toHaveAccessibleDescription(
    'Enter a valid 10-digit phone number',
  );
  await expectWellMade(page);
  await page.getByLabel('Phone', { exact: true }).fill(brother.phone);
  await page.getByLabel('Asked about').selectOption('pci');
  await button(page, 'Add').click();
  await page.getByRole('radio', { name: 'Yes, this is Kabir Sethi' }).check();
  await expectWellMade(page);
  await button(page, 'Add').click();

  await history(page).getByRole('listitem').filter({ hasText: 'Tara Sethi' }).getByText('Details').click();
  await button(page, 'Move to a lead of its own').click();
  await button(page, 'Move').click();
  await expect(page.getByRole('heading', { name: 'Tara Sethi' })).toBeVisible();

  await button(page, 'Merge').click();
  await page.getByRole('radio', { name: 'Kabir Sethi' }).check();
  await expect(page.getByRole('dialog').getByRole('status')).toContainText(
    /After the merge.*StatusContacted/,
  );
  await expectWellMade(page);
  await page.getByRole('dialog').getByRole('button', { name: 'Merge' }).click();
  await expect(history(page)).toContainText(brother.message);
  expect((await site.api('/api/leads?q=sethi')).items).toMatchObject([
    { name: 'Tara Sethi', enquiryCount: 2 },
  ]);
  const merged = page.url();
  await open(page, `/admin?view=new&lead=${brother.leadId}`);
  await expect(page).toHaveURL(merged);
  await expect(page.getByRole('heading', { name: 'Tara Sethi' })).toBeVisible();

  await link(page, 'Results').click();
  await unfoldResults(page, 'By course or service');
  const courses = page.getByRole('region', { name: 'By course or service' });
  await expect(courses.getByRole('row', { name: 'PCI DSS' }).getByRole('cell')).toHaveText([
    '1',
    '1',
    '0',
    '₹0',
    '₹0',
  ]);
});

test('a real person is restored from Spam, and what they typed stays text', async ({ page, site }) => {
  const name = `<b>=1+1</b>${'w'.repeat(189)}`;
  await enquire(site, { name, message: '<img src=x>\nSecond line', website: 'autofilled' });
  await logIn(page, site);
  await open(page, '/admin?view=new');
  await link(page, 'Spam 1').click();
  await expect(page.getByRole('heading', { name })).toBeVisible();
  await expectWellMade(page);

  await button(page, 'Restore').click();
  await expect(history(page)).toContainText('Restored from Spam');
  await expect(history(page)).toContainText('<img src=x>');
  await expectNoSidewaysScroll(page);
  await link(page, 'Back to leads').click();
  await link(page, /^New/).click();
  await expect(link(page, name)).toBeVisible();
  await expectNoSidewaysScroll(page);
});

test('a note survives a failed save and a reload', async ({ page, site, consoleErrors }) => {
  consoleErrors.allow(/ERR_INTERNET_DISCONNECTED/);
  const { leadId } = await enquire(site);
  await logIn(page, site);
  await open(page, `/admin?lead=${leadId}`);
  await page.getByLabel('Note').fill('Half a thought');
  await page.context().setOffline(true);
  await button(page, 'Save').click();
  await expect(page.getByRole('form').getByRole('alert')).toContainText('Network error');
  await page.context().setOffline(false);

  await page.reload();
  await button(page, 'Save').click();
  await expect(history(page)).toContainText('Half a thought');

  await button(page, 'Remove note').click();
  await button(page, 'Remove').click();
  await expect(history(page)).not.toContainText('Half a thought');
});

test("a robot's leads stay ticked from page to page, go to Spam together, and Spam is emptied", async ({
  page,
  site,
}) => {
  await Promise.all(
    Array.from({ length: 55 }, () => site.api('/api/enquiries', { ...newPerson(), topic: 'Casino' })),
  );
  await logIn(page, site);
  await open(page, '/admin?topic=Casino');
  await page.getByRole('row').getByRole('checkbox').last().check();
  await link(page, 'Next page').click();
  await expect(page.getByRole('rowheader')).toHaveCount(5);
  await page.getByRole('row').getByRole('checkbox').last().check();
  await expect(page.getByText('2 selected')).toBeVisible();
  await button(page, 'Select all').click();
  await expect(page.getByText('55 selected')).toBeVisible();
  await expectWellMade(page);
  await button(page, 'Mark as spam').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Mark as spam' }).click();

  await link(page, 'Spam 55').click();
  await button(page, 'Empty Spam').click();
  await button(page, 'Erase for good').click();
  await expect(link(page, 'Spam 0')).toBeVisible();
});

test('the owner shows what is held about a person, exports it, stops contact and erases them', async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  const person = await enquire(site, { offers: true, noticeVersion: 'v7' });
  await logIn(page, site);
  await open(page, `/admin?lead=${person.leadId}`);
  await expect(link(page, person.name)).toBeVisible();
  const callLink = page.getByRole('region', { name: 'Lead' }).getByRole('link', { name: 'Call' });
  await expect(callLink).toBeVisible();
  await expectWellMade(page);
  await button(page, 'Privacy').click();
  await expect(page.getByRole('dialog')).toContainText('Agreed to future offers. Saw privacy notice v7.');
  await expectWellMade(page);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export their data').click(),
  ]);
  expect(JSON.parse(await readFile(await download.path(), 'utf8')).enquiries).toMatchObject([
    { email: person.email },
  ]);
  await button(page, 'Mark do-not-contact').click();
  await expect(callLink).toHaveCount(0);

  await button(page, 'Erase this person').click();
  const asked = [];
  page.on('request', (request) => asked.push(`${request.method()} ${new URL(request.url()).pathname}`));
  await button(page, 'Erase for good').click();
  await expect(page.getByText(person.name)).toHaveCount(0);
  expect(await site.enquiries(person.phone)).toEqual([]);
  const erasure = `DELETE /api/leads/${person.leadId}`;
  expect(asked.filter((line) => line.includes(`/leads/${person.leadId}`)).at(-1)).toBe(erasure);
});
