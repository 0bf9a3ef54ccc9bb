import type { Page } from '@playwright/test';
import { newPerson } from '../../../tests/support/forms';
import { PASSWORD, type Site } from '../../../tests/support/site';
import { expect, expectWellMade, logIn, open, PHONE, test } from '../../../tests/support/test';

test.use({ viewport: PHONE, settings: { SUITE: 'one-record' } });
test.beforeEach(({ page, site }) => logIn(page, site));

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

async function enquire(site: Site, fields = {}) {
  const person = { ...newPerson(), ...fields };
  const { id } = await site.api('/api/enquiries', person);
  const { leadId } = (await site.enquiries(person.phone)).find((enquiry) => enquiry.id === id);
  return { ...person, leadId, path: `/api/leads/${leadId}` };
}

test('two people on one phone point to each other, and one tap merges them or undoes it', async ({
  page,
  site,
}) => {
  const asha = await enquire(site, { name: 'Asha Meena' });
  const guddi = await enquire(site, { name: 'Guddi', phone: asha.phone });
  await site.api(guddi.path, { status: 'qualified', note: 'Wants the weekend batch' }, 'PATCH');
  await open(page, `/admin?lead=${asha.leadId}`);
  const related = page.getByRole('list', { name: 'Related leads' });
  await expect(related).toContainText('Shares a phone with Guddi');
  await expectWellMade(page);

  await button(page, 'Same person as Guddi: merge').click();
  await expect(page.getByRole('list', { name: 'History' })).toContainText('Wants the weekend batch');
  await page.getByRole('listitem').filter({ hasText: '· Guddi' }).getByText('Details').click();
  await button(page, 'Move to a lead of its own').click();
  await expect(page.getByRole('status', { name: 'The lead with this enquiry' })).toContainText(
    /Guddi.*Qualified.*Notes1/,
  );
  await expect(page.getByRole('status', { name: 'The lead that stays' })).toContainText(/Asha Meena.*New/);
  await expectWellMade(page);
  await button(page, 'Cancel').click();

  await button(page, 'Undo the merge with Guddi').click();
  await expect(related).toContainText('Shares a phone with Guddi');
  expect([await site.api(asha.path), await site.api(guddi.path)]).toMatchObject([
    { status: 'new', enquiryCount: 1 },
    { name: 'Guddi', status: 'qualified' },
  ]);
});

test("a stale save keeps a colleague's win and the note, and one tap closes a student's next enquiry", async ({
  page,
  site,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 409/);
  const { path, leadId, name, phone } = await enquire(site);
  await open(page, `/admin?lead=${leadId}`);
  await page.getByLabel('Status').selectOption('contacted');
  await page.getByLabel('Note').fill('Rang at noon');
  await site.api(path, { status: 'won', amount: 40_000 }, 'PATCH');
  await button(page, 'Save').click();
  await expect(page.getByRole('form').getByRole('alert')).toContainText('has become won');
  await expect(page.getByLabel('Status')).toHaveValue('won');
  await button(page, 'Save').click();
  await expect(page.getByRole('list', { name: 'History' })).toContainText('Rang at noon');

  await enquire(site, { name, phone });
  await page.reload();
  await expect(button(page, 'Still a student')).toBeVisible();
  await expectWellMade(page);
  await button(page, 'Still a student').click();
  await expect(page.getByRole('list', { name: 'History' })).toContainText('Still a student');
  expect(await site.api(path)).toMatchObject({ status: 'won', wins: [{ amount: 40_000 }] });
});

test('a change of many names whom it skipped, and the owner is asked who takes a leaver’s leads', async ({
  page,
  site,
}) => {
  const { id } = await site.api('/api/people', { username: 'meera', password: PASSWORD, role: 'counsellor' });
  const [student, other] = [await enquire(site, { name: 'Om Student' }), await enquire(site)];
  await site.api('/api/leads', { ids: [student.leadId, other.leadId], assigneeId: id }, 'PATCH');
  await site.api(student.path, { status: 'won' }, 'PATCH');
  await open(page, `/admin?view=all&assignee=${id}`);
  await page.getByRole('row').getByRole('checkbox').last().check();
  await button(page, 'Select all').click();
  await expect(page.getByText('2 selected')).toBeVisible();
  await button(page, 'Change').click();
  await page.getByRole('dialog').getByLabel('Status').selectOption('qualified');
  await button(page, 'Apply').click();
  await expect(page.getByRole('group', { name: 'Selected leads' })).toContainText(
    /Won already: Om Student.*1 selected/,
  );
  await expectWellMade(page);

  await open(page, '/admin/people');
  await button(page, 'Change meera').click();
  await page.getByLabel('Role').selectOption('editor');
  await page.getByLabel('Who takes their 2 leads?').selectOption('admin');
  await expectWellMade(page);
  await button(page, 'Save').click();
  await expect(page.getByText('meera has to log in again')).toBeVisible();
  expect(await site.api(other.path)).toMatchObject({ status: 'qualified', assigneeName: 'admin' });
});

test("the preview of a file asks where it differs from staff's work", async ({ page, site }) => {
  const { path, name, phone } = await enquire(site);
  await site.api(path, { status: 'lost', lostReason: 'Fees' }, 'PATCH');
  await open(page, '/admin');
  await button(page, 'More actions').click();
  await button(page, 'Import').click();
  const buffer = Buffer.from(`Name,Phone,Status\n${name},${phone},Qualified`);
  await page.locator('input[type=file]').setInputFiles({ name: 'friday.csv', mimeType: 'text/csv', buffer });
  await expect(page.getByRole('table', { name: 'Differences' })).toContainText(
    /Row 2, status.*Lost.*Qualified/,
  );
  await expect(page.getByLabel('Keep what was set at the desk')).toBeChecked();
  await page.getByLabel('Use what the file says').check();
  await expect(page.getByRole('list', { name: 'Notes' })).toContainText('replaces it');
  await expectWellMade(page);
  await button(page, 'Import 1 row').click();
  await expect.poll(async () => (await site.api(path)).status).toBe('qualified');
});
