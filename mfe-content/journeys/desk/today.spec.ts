import type { Locator, Page } from '@playwright/test';
import { newPerson } from '../../../tests/support/forms';
import type { Site } from '../../../tests/support/site';
import { chooseInMenu, expect, expectWellMade, logIn, open, PHONE, test } from '../../../tests/support/test';

test.use({ viewport: PHONE, settings: { SUITE: 'today' } });

const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });
const link = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('link', { name, exact: true });
const topOf = async (element: Locator) => (await element.boundingBox()).y;

async function addLead(site: Site, name: string, change?: object) {
  const person = { ...newPerson(), name, interests: ['soc-analyst'] };
  await site.api('/api/enquiries', person);
  const [{ leadId }] = await site.enquiries(person.phone);
  if (change) await site.api(`/api/leads/${leadId}`, change, 'PATCH');
  return leadId;
}

test('a day is worked through from Today alone, and nobody is left without a next step', async ({
  page,
  site,
}) => {
  const asha = await addLead(site, 'Asha Meena');
  const kabir = await addLead(site, 'Kabir Sethi', { status: 'contacted' });
  await site.api(`/api/leads/${kabir}/replies`, { text: 'Is there a weekend batch?' });
  await addLead(site, 'Tara Jain', { followUpAt: '2025-01-15T05:30:00Z', note: 'Ask her father' });
  const student = await addLead(site, 'Om Vyas');
  const instalments = [{ dueOn: '2025-01-15', amount: 30_000 }];
  await site.api('/api/admissions', { leadId: student, amount: 30_000, instalments });
  await addLead(site, 'Neha Soni', { status: 'qualified' });
  // The taps are real, but nothing is dialled or opened.
  await page.addInitScript(() =>
    addEventListener('click', (event) => {
      if (event.target.closest('[href^="tel:"], [href^="https://wa.me"]')) event.preventDefault();
    }),
  );
  await logIn(page, site);
  await open(page, '/admin');

  const rows = page.getByRole('list', { name: 'To do' }).getByRole('listitem');
  const next = rows.first();
  const dialog = page.getByRole('dialog');
  await expect(rows).toHaveText([
    /New lead.*Asha Meena/,
    /Waiting for a reply.*Kabir Sethi.*weekend batch/,
    /Follow-up.*Tara Jain.*Note: Ask her father/,
    /₹30,000 due.*Om Vyas/,
  ]);
  await expect(page.locator('summary').first()).toContainText('5 new leads');
  expect(await topOf(next)).toBeLessThanOrEqual(240);
  await expectWellMade(page);

  await test.step('a call takes three taps, even if the phone drops the tab meanwhile', async () => {
    await link(next, 'Call').click();
    await page.reload();
    await button(dialog, 'No answer').click();
    await expect(dialog).toContainText('What is the next step?');
    await expectWellMade(page);
    await button(dialog, /^Follow the plan: Call/).click();
    await expect(next).toContainText('Kabir Sethi');
    expect((await site.api(`/api/leads/${asha}`)).plan).toMatchObject({ step: 1 });
  });

  await link(next, 'WhatsApp').click();
  await expect(next).toContainText('Tara Jain');
  await link(next, 'Call').click();
  await button(dialog, 'Not interested').click();
  await expect(next).toContainText('Om Vyas');
  await link(next, 'Call').click();
  await button(dialog, 'Call back').click();
  await dialog.getByLabel('Note').fill('Pays after his salary');
  await button(dialog, /^Follow up:/).click();
  await expect(page.getByText('Nothing is left to do.')).toBeVisible();
  await expect(page.locator('summary').first()).toContainText('3 calls');

  await test.step('the owner begins the plan with a message, and gives it to whoever has gone quiet', async () => {
    const hours = [0, 1, 2, 3, 4, 5, 6].map((day) => ({ day, opens: '00:00', closes: '24:00' }));
    await site.api('/api/desk', { hours }, 'PATCH');
    await chooseInMenu(page, 'Follow-up plan');
    await page.getByRole('group', { name: 'Step 1' }).getByLabel('What to do').selectOption('WhatsApp');
    await button(page, 'Save the plan').click();
    await expect(page.getByText('Saved')).toBeVisible();
    await expectWellMade(page);

    await chooseInMenu(page, 'Today');
    await link(page, '1 lead has gone quiet').click();
    await page.getByLabel('Select Neha Soni').check();
    expect(await topOf(page.getByRole('row').filter({ hasText: 'Neha Soni' }))).toBeLessThanOrEqual(240);
    await button(page, 'Give a plan').click();
    await button(dialog, 'Start the plan').click();
    await expect(page.getByText('Every open lead is new or has a next step.')).toBeVisible();

    await chooseInMenu(page, 'Today');
    await expect(link(next, 'Send on WhatsApp')).toHaveAttribute('href', /text=Hello%20Neha/);
    await link(next, 'Send on WhatsApp').click();
    await expect(page.getByText('Nothing is left to do.')).toBeVisible();
  });
});
