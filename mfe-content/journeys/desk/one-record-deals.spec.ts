import type { Page } from '@playwright/test';
import { newPerson } from '../../../tests/support/forms';
import { expect, expectWellMade, logIn, open, PHONE, test } from '../../../tests/support/test';

test.use({ viewport: PHONE, settings: { SUITE: 'one-record' } });

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function save(page: Page, action: string, fields: Record<string, string>) {
  const dialog = page.getByRole('dialog');
  for (const [label, value] of Object.entries(fields))
    await dialog.getByLabel(label, { exact: true }).fill(value);
  await dialog.getByRole('button', { name: action, exact: true }).click();
  await expect(dialog).toBeHidden();
}

test('a company deal is found, tagged and valued, and gets a contact and a private proposal', async ({
  page,
  site,
}) => {
  await site.api('/api/enquiries', {
    ...newPerson(),
    name: 'Nisha Rao',
    company: 'Thar Logistics Pvt. Ltd.',
  });
  await site.api('/api/enquiries', { ...newPerson(), name: 'Vivek Jain', company: 'THAR LOGISTICS pvt ltd' });
  await logIn(page, site);
  await open(page, '/admin?view=all&q=thar+logistics');
  for (const name of ['Nisha Rao', 'Vivek Jain']) await page.getByLabel(`Select ${name}`).check();
  await button(page, 'Tag').click();
  await save(page, 'Add', { Tags: 'Corporate, Audit' });
  await button(page, 'Clear').click();

  await page.getByRole('link', { name: 'Nisha Rao' }).click();
  const deal = page.getByRole('region', { name: 'Company and contacts' });
  await expect(deal.getByRole('link', { name: 'Vivek Jain' })).toBeVisible();
  await button(page, 'Remove the tag Audit').click();
  await expect(deal.getByRole('group', { name: 'Tags' })).toHaveText('Corporate');
  await button(page, 'Edit the company and value').click();
  await save(page, 'Save', { 'Expected value': '240000' });
  await button(page, 'Add a contact').click();
  await save(page, 'Add', { Name: 'Mohan Soni', Phone: '94140 55001', Role: 'Manager' });
  await expect(deal.getByRole('link', { name: 'Call Mohan Soni' })).toHaveAttribute(
    'href',
    'tel:+919414055001',
  );
  await page.evaluate(() =>
    addEventListener(
      'click',
      (event) => Object(event.target).closest('[href^="tel:"]') && event.preventDefault(),
    ),
  );
  await deal.getByRole('link', { name: 'Call Mohan Soni' }).click();
  await expect(page.getByRole('group', { name: 'How did the call go?' })).toBeInViewport();

  const name = 'प्रस्ताव.pdf';
  await deal
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'application/pdf', buffer: Buffer.from('Terms') });
  const downloaded = page.waitForEvent('download');
  await button(page, `Download ${name}`).click();
  expect((await downloaded).suggestedFilename()).toBe(name);
  await expectWellMade(page);

  await open(page, '/admin?view=all&tag=corporate');
  await page.getByRole('link', { name: 'Open value ₹2,40,000 in 1 matching lead' }).click();
  await expect(page.getByRole('rowheader')).toHaveText([/Nisha Rao/]);
  await expectWellMade(page);

  await open(page, '/admin');
  await button(page, 'More actions').click();
  await button(page, 'Open value').click();
  await expect(page.getByRole('link', { name: /^Open value ₹/ })).toBeInViewport();
});
