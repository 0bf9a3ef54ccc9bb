import { newPerson } from '../../../tests/support/forms';
import { expect, expectWellMade, logIn, open, PHONE, test } from '../../../tests/support/test';

test.use({ settings: { SUITE: 'fee-reports' } });

const button = (scope, name) => scope.getByRole('button', { name, exact: true });

test('a fee register is moved in, chased, paid and reported', async ({ page, site, context }) => {
  const { today } = (await site.api('/api/site')).site;
  const [asha, bina] = [newPerson(), newPerson()];
  const row = (list, name) =>
    page.getByRole('list', { name: list }).getByRole('listitem').filter({ hasText: name });
  await context.route('https://wa.me/**', (route) => route.fulfill({ body: 'WhatsApp' }));
  await logIn(page, site);
  await page.setViewportSize(PHONE);

  await test.step('the import takes fees and what is paid', async () => {
    const lines = [
      'Name,Phone,Date,Total fees,Fees paid,Due date',
      `Asha Verma,${asha.phone},2025-01-10,"₹1,20,000","20,000/-",2025-03-15`,
      `Bina Soni,${bina.phone},2025-01-11,24500,30000,`,
    ];
    const form = new FormData();
    form.set('file', new Blob([lines.join('\n')]), 'register.csv');
    await site.api('/api/leads/import', form);
    await open(page, '/admin/fees');
    await expect(page.getByRole('link', { name: 'Overdue ₹1,00,000' })).toBeVisible();
    await expect(page.getByRole('list', { name: 'Students' }).getByRole('link')).toHaveText(['Asha Verma']);
    await expectWellMade(page);
  });

  await test.step("one tap writes a reminder with the student's link, and another takes a payment", async () => {
    const [chat] = await Promise.all([
      context.waitForEvent('page'),
      button(row('Students', 'Asha'), 'WhatsApp').click(),
    ]);
    await expect(chat).toHaveURL(/wa\.me.*student%2F\w{32}/);
    await chat.close();
    await button(row('Students', 'Asha'), 'Record a payment').click();
    const dialog = page.getByRole('dialog');
    await dialog.getByLabel('Amount').fill('40,000');
    await dialog.getByLabel('Cash').check();
    await button(dialog, 'Record').click();
    await button(dialog, 'Done').click();
    await expect(row('Students', 'Asha')).toContainText('₹60,000');
  });

  await test.step('an amount that could not be right is unknown until someone says', async () => {
    await page.getByRole('link', { name: 'Payments unknown' }).click();
    await button(row('Students', 'Bina'), 'Say what is paid').click();
    await page.getByRole('dialog').getByLabel('Paid earlier').fill('3,000');
    await button(page.getByRole('dialog'), 'Save').click();
    await page.getByRole('link', { name: 'Due this week ₹21,500' }).click();
    await expect(row('Students', 'Bina')).toContainText('Today');
  });

  await test.step("Collections has the day's cash, and no opening balance", async () => {
    await page.getByRole('link', { name: 'Collections' }).click();
    await page.getByRole('navigation', { name: 'Period' }).getByRole('link', { name: 'Today' }).click();
    await expect(page.getByRole('table', { name: 'Cash' }).getByRole('cell')).toHaveText([
      '₹40,000',
      '₹40,000',
    ]);
    await expect(page.getByRole('region', { name: 'In all' })).toContainText('Fees agreed₹0Collected₹40,000');
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Download for the accountant').click(),
    ]);
    expect(file.suggestedFilename()).toBe(`fees-${today}-to-${today}.xlsx`);
    await expectWellMade(page);
  });

  await test.step('a fee agreed today with someone who enquired long ago is under 7 days', async () => {
    const [{ leadId }] = await site.enquiries(bina.phone);
    await site.api('/api/admissions', { leadId, amount: 120_000, interest: 'oscp' });
    await open(page, '/admin/results?days=7');
    await page.locator('summary', { hasText: 'Fees in these days' }).click();
    await expect(page.getByRole('region', { name: 'Fees in these days' })).toContainText(
      /Fees agreed₹1,20,000.*Collected₹40,000/,
    );
  });
});
