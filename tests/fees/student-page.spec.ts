import { execFileSync } from 'node:child_process';
import { freePort, startSite } from '../support/site';
import { expect, expectWellMade, logIn, open, PHONE, test as base } from '../support/test';

/** The hardest way to run: a shell apart from its API, and the admin on an origin of its own. */
const test = base.extend({
  site: [
    async ({}, use) => {
      const PORT = String(await freePort());
      const origins = { SITE_URL: `http://localhost:${PORT}`, ADMIN_URL: `http://127.0.0.1:${PORT}` };
      const api = await startSite(origins, { only: 'api' });
      const API_URL = api.url.replace('localhost', '127.0.0.1');
      const shell = await startSite({ ...origins, PORT, API_URL }, { only: 'shell' });
      await use(shell);
      await Promise.all([shell.close(), api.close()]);
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});
test.use({ viewport: PHONE });

test('the owner sets billing up, and a student pays from their own page', async ({
  page,
  site,
  browser,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 400/);
  await logIn(page, { ...site, url: site.env.ADMIN_URL });
  await open(page, `${site.env.ADMIN_URL}/admin/fees/billing`);
  await page.getByLabel('Address').fill('7 Tonk Road, Jaipur');
  await page.getByLabel('GSTIN').fill('08ABCDE1234F1Z1');
  await page.getByLabel('UPI ID').fill('parkota@okbank');
  await page.getByLabel('Remind students by mail').check();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('This GSTIN has a typing mistake')).toBeVisible();
  await page.getByLabel('GSTIN').fill('08abcde1234f1z0');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await expect(page.getByLabel('Remind students by mail')).toBeChecked();
  await expect(page.getByLabel('Address')).toHaveValue('7 Tonk Road, Jaipur');
  await expectWellMade(page);

  await site.api('/api/enquiries', { form: 'hero', name: 'आशा शर्मा', phone: '9829012345' });
  const [{ id: leadId }] = (await site.api('/api/leads')).items;
  const [{ slug: interest }] = (await site.api('/api/catalogue')).items.filter(
    ({ group }) => group === 'Services',
  );
  const instalments = ['2026-01-15', '2099-01-15'].map((dueOn) => ({ dueOn, amount: 35_400 }));
  const { studentUrl } = await site.api('/api/admissions', { leadId, interest, amount: 70_800, instalments });

  const student = await (await browser.newContext({ javaScriptEnabled: false, viewport: PHONE })).newPage();
  await student.goto(studentUrl);
  await expect(student.getByRole('link', { name: 'Pay ₹35,400 with a UPI app' })).toHaveAttribute(
    'href',
    /^upi:/,
  );
  await student.getByLabel('Bank reference').fill('4271 0000 0001');
  await student.getByLabel('Amount paid').fill('₹5,000');
  await student.getByRole('button', { name: 'I have paid' }).click();
  await expect(student.getByRole('status')).toContainText('We are checking your payment of ₹5,000');

  const [claim] = (await site.api('/api/payment-claims')).items;
  const { number } = await site.api(`/api/payment-claims/${claim.id}/confirm`, {});
  await student.reload();
  const [file] = await Promise.all([
    student.waitForEvent('download'),
    student.getByRole('link', { name: number }).click(),
  ]);
  const text = execFileSync('pdftotext', [await file.path(), '-']).toString();
  expect(text).toMatch(/Tax invoice.*आशा.*998313/s);
  await student.context().close();

  await page.goto(studentUrl);
  await expectWellMade(page);
  await page.getByRole('link', { name: 'Parkota Cyber' }).click();
  await page.waitForURL(`${site.url}/`);
  const seen = await page.evaluate(
    '[document.referrer, ...navigation.entries().map(({ url }) => url)].join()',
  );
  expect(seen + site.process.output()).not.toContain(studentUrl.slice(-32));
});
