import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { newPerson, sendForm } from '../../../tests/support/forms';
import { PASSWORD, type Site } from '../../../tests/support/site';
import { expect, expectWellMade, logIn, open, PHONE, test } from '../../../tests/support/test';

test.use({ viewport: PHONE, settings: { SUITE: 'fees' } });

const button = (within, name: string | RegExp) => within.getByRole('button', { name, exact: true });
const dialogOf = (page: Page) => page.getByRole('dialog').last();
const cardOf = (page: Page) => page.getByRole('list', { name: 'Admissions' });
const expectFigures = (page: Page, ...figures: string[]) =>
  expect(cardOf(page).getByRole('definition')).toHaveText(figures);

async function chooseInMore(page: Page, name: string | RegExp) {
  await button(cardOf(page), 'More').click();
  await button(dialogOf(page), name).click();
}

/** The next write to this address is stored, but its answer never arrives. */
const loseAnswer = (page: Page, address: string) =>
  page.route(address, (route) => route.fetch().then(() => route.abort()), { times: 1 });

async function addLead(site: Site) {
  const person = newPerson();
  await site.api('/api/enquiries', person);
  return (await site.enquiries(person.phone))[0].leadId;
}

async function addCounsellor(site: Site, username: string) {
  const body = { username, password: PASSWORD };
  await site.api('/api/people', { ...body, role: 'counsellor' });
  return (await site.api('/api/login', body)).token;
}

test('a counsellor takes an enquiry to a zero balance, on a phone', async ({
  page,
  site,
  context,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 409|ERR_FAILED/);
  const instalments = [0, 30, 60].map((afterDays) => ({ afterDays, amount: 23_600 }));
  const { id: batchId } = await site.api('/api/lists/batches', {
    course: 'Night SOC',
    interest: 'soc-analyst',
    date: '2099-01-15',
    capacity: 20,
    price: { amount: 70_800, instalments },
  });
  await site.api('/api/billing', { legalName: 'Parkota', address: 'Jaipur', upiId: 'parkota@okbank' }, 'PUT');
  const person = newPerson();
  await open(page, '/');
  await sendForm(page.locator('#get-started'), person);
  await expect(page.locator('#get-started').getByRole('status')).toBeVisible();
  const [{ leadId }] = await site.enquiries(person.phone);
  const admissions = async () => (await site.api(`/api/admissions?leadId=${leadId}`)).items;
  await logIn(page, site, await addCounsellor(site, 'meera'));
  await open(page, `/admin?lead=${leadId}`);
  const dialog = dialogOf(page);

  await test.step('Won leads to Admit, which proposes the plan and keeps what was typed', async () => {
    await page.getByLabel('Status').selectOption('Won');
    await page.getByLabel('Note').fill('Came with her father');
    await button(page, 'Admit').click();
    await dialog.getByLabel('Course or service').selectOption('soc-analyst');
    await dialog.getByLabel('Batch').selectOption(String(batchId));
    await expect(dialog.getByLabel('Agreed fee')).toHaveValue('70,800');
    await dialog.getByLabel('Discount', { exact: true }).fill('₹5,800/-');
    await expect(dialog.getByLabel('Amount of instalment 3')).toHaveValue('17,800');
    await dialog.getByLabel('Amount of instalment 1').fill('5000');
    await expect(dialog.getByRole('status')).toHaveText('₹18,600 left to place');
    await dialog.getByLabel('Cash').check();
    await button(dialog, 'Admit').click();
    await expect(dialog.getByLabel('Reason for the discount')).toBeFocused();
    await dialog.getByLabel('Reason for the discount').fill('Early bird');
    await button(dialog, 'Admit').click();
    await expect(dialog.getByRole('group', { name: 'Instalments' })).toHaveAccessibleDescription(
      /add up to ₹65,000/,
    );
    await expectWellMade(page);

    await page.reload();
    await button(page, 'Admit').click();
    await button(dialog, 'Adjust the last').click();
    await loseAnswer(page, '**/api/admissions');
    await button(dialog, 'Admit').click();
    await expect(dialog.getByRole('alert')).toContainText('Network error');
    await button(dialog, 'Admit').click();
    await expect(dialog).toContainText('₹5,000 received. The balance is ₹60,000.');
    await button(dialog, 'Done').click();
    await expectFigures(page, '₹65,000', '₹5,000', '₹60,000');
    await expect(page.getByRole('list', { name: 'History' })).toContainText(
      /Early bird.*Came with her father/s,
    );
    await expectWellMade(page);
  });

  await test.step('a payment is four taps, and a lost answer does not record it twice', async () => {
    await button(page, 'Record a payment').click();
    await dialog.getByLabel('UPI').check();
    await dialog.getByLabel('Reference').fill('436512345678');
    await loseAnswer(page, '**/payments');
    await button(dialog, 'Record').click();
    await expect(dialog).toContainText(/Recorded since you opened this.*₹23,600/);
    await button(dialog, 'Record').dblclick();
    await expect(dialog).toContainText('₹23,600 received. The balance is ₹36,400.');
    await expectWellMade(page);

    const [receipt] = await Promise.all([
      page.waitForEvent('download'),
      button(dialog, 'Open the PDF').click(),
    ]);
    expect(await readFile(await receipt.path(), 'latin1')).toMatch(/^%PDF-/);
    await context.route('https://wa.me/**', (route) => route.fulfill({ body: '' }));
    const [chat] = await Promise.all([context.waitForEvent('page'), button(dialog, 'WhatsApp').click()]);
    await expect(chat).toHaveURL(new RegExp(`wa.me/91${person.phone}.*23%2C600`));
    await chat.close();
    await button(dialog, 'Done').click();
    await expect(page.getByRole('list', { name: 'Payments' }).getByRole('listitem')).toHaveText([
      /Cash.*taken by meera.*₹5,000/,
      /UPI.*taken by meera.*₹23,600/,
    ]);
  });

  await test.step("a colleague's payment and a repeated reference are both questioned", async () => {
    await button(page, 'Record a payment').click();
    await dialog.getByLabel('Amount').fill('Rs. 400');
    await dialog.getByLabel('Bank transfer').check();
    await dialog.getByLabel('Reference').fill('4365 1234 5678');
    await site.api(`/api/admissions/${(await admissions())[0].id}/payments`, { amount: 6000, mode: 'cash' });
    await button(dialog, 'Record').click();
    await expect(dialog.getByRole('alert')).toContainText('nothing was saved');
    await expect(dialog).toContainText(/₹6,000.*taken by admin/);
    await button(dialog, 'Record').click();
    await expect(dialog.getByLabel('Reference', { exact: true })).toHaveAccessibleDescription(
      /payment of ₹23,600/,
    );
    await dialog.getByLabel('This is other money').check();
    await expectWellMade(page);
    await button(dialog, 'Record').click();
    await button(dialog, 'Done').click();
  });

  await test.step('the student says that they have paid the rest, and the desk confirms it', async () => {
    await chooseInMore(page, "The student's link");
    await page.goto(await dialog.getByRole('code').innerText());
    await page.getByLabel('Bank reference').fill('436598765432');
    await button(page, 'I have paid').click();
    await expect(page.getByRole('status')).toContainText('We are checking');

    await open(page, `/admin?lead=${leadId}`);
    await expectFigures(page, '₹65,000', '₹35,000', '₹30,000');
    await button(page, 'Confirm').click();
    await expect(dialog.getByLabel('Reference')).toHaveValue('436598765432');
    await button(dialog, 'Record').click();
    await expect(dialog).toContainText('₹30,000 received. Nothing more is due.');
    await button(dialog, 'Done').click();
    await expectFigures(page, '₹65,000', '₹65,000', '₹0');
    await button(page, 'More').click();
    await expect(dialog.getByRole('button', { name: 'Refund' })).toHaveCount(0);
    expect(await admissions()).toMatchObject([{ batchId, discount: 5800, payments: { length: 5 } }]);
  });
});

test('the owner says what was paid earlier, changes the plan, refunds, reverses and cancels', async ({
  page,
  site,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 40[09]/);
  const leadId = await addLead(site);
  await site.api(`/api/leads/${leadId}`, { status: 'won' }, 'PATCH');
  const path = `/api/admissions/${(await site.api(`/api/leads/${leadId}`)).wins[0].id}`;
  await site.api(path, { amount: 40_000 }, 'PATCH');
  await logIn(page, site);
  await open(page, `/admin?lead=${leadId}`);
  const dialog = dialogOf(page);

  await expectFigures(page, '₹40,000', 'Unknown', 'Unknown');
  await button(page, 'Say what is paid').click();
  await dialog.getByLabel('Paid earlier').fill('10,000');
  await dialog.getByLabel('The other ₹30,000 is due on').fill('2025-01-15');
  await button(dialog, 'Save').click();
  await expect(page.getByRole('list', { name: 'Instalments' })).toContainText(/15 Jan 2025 Overdue ₹30,000/);

  await chooseInMore(page, 'Change the fee or plan');
  await dialog.getByLabel('Agreed fee').fill('45,000');
  await expect(dialog.getByLabel('Amount of instalment 2')).toHaveValue('35,000');
  await button(dialog, 'Save').click();
  await expectFigures(page, '₹45,000', '₹10,000', '₹35,000');

  await chooseInMore(page, /^Refund/);
  await dialog.getByLabel('Amount').fill('12,000');
  await dialog.getByLabel('Cash').check();
  await dialog.getByLabel('Reason').fill('Dropped a module');
  await button(dialog, 'Refund').click();
  await expect(dialog.getByLabel('Amount')).toHaveAccessibleDescription(/more than the ₹10,000/);
  await expectWellMade(page);
  await dialog.getByLabel('Amount').fill('2,000');
  await button(dialog, 'Refund').click();
  await expect(dialog).toContainText(/₹2,000 refunded. The balance is ₹35,000.*Credit note/);
  await button(dialog, 'Done').click();
  await expectFigures(page, '₹43,000', '₹8,000', '₹35,000');

  await button(page, 'Record a payment').click();
  await dialog.getByLabel('Amount').fill('15,000');
  await dialog.getByLabel('Cheque', { exact: true }).check();
  await dialog.getByLabel('Date').fill('2025-02-01');
  await button(dialog, 'Record').click();
  await expect(dialog.getByLabel('Date')).toHaveAccessibleDescription(/Check the year/);
  await dialog.getByLabel('Yes, it was on 1 February 2025').check();
  await button(dialog, 'Record').click();
  await button(dialog, 'Done').click();
  await button(page, /^Payment, Cheque/).click();
  await button(dialog, 'Reverse a mistake').click();
  await expect(dialog).toContainText('₹15,000 becomes due again');
  await dialog.getByLabel('Reason').fill('The cheque bounced');
  await button(dialog, 'Reverse').click();
  await expect(dialog).toContainText(/Reversed on .*: The cheque bounced/);
  await expectWellMade(page);
  await button(dialog, 'Close').click();
  await expectFigures(page, '₹43,000', '₹8,000', '₹35,000');

  await page.getByLabel('Status').selectOption('Contacted');
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('Cancel admission');
  await chooseInMore(page, 'Cancel admission');
  await dialog.getByLabel('Reason').fill('Moved to Pune');
  await button(dialog, 'Cancel admission').click();
  await expect(page.getByLabel('Status')).toHaveValue('lost');
  await expectFigures(page, '₹43,000', '₹8,000', '₹0');
  await expect(page.getByRole('list', { name: 'History' })).toContainText(
    /Cancelled an admission.*Reversed a mistake.*Gave a refund.*Said what was paid earlier/s,
  );

  await button(page, 'Privacy').click();
  await button(dialog, 'Erase this person').click();
  await expect(dialog).toContainText('issued receipts and invoices are kept');
});
