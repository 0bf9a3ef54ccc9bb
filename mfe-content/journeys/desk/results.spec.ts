import { readFile } from 'node:fs/promises';
import { devices } from '@playwright/test';
import { newPerson, sendForm } from '../../../tests/support/forms';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  logIn,
  open,
  PHONE,
  test,
  unfoldResults,
} from '../../../tests/support/test';

// A headless browser's own name is a robot's.
test.use({ settings: { SUITE: 'results' }, userAgent: devices['Pixel 7'].userAgent });

const button = (page, name) => page.getByRole('button', { name, exact: true });

async function downloadBy(control) {
  const [download] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  return readFile(await download.path(), 'utf8');
}

test('a paid click is followed to its rupees, its seat and the advertiser', async ({
  page,
  site,
  context,
}) => {
  const { today } = (await site.api('/api/site')).site;
  await site.api('/api/lists/batches', {
    course: 'Night SOC',
    interest: 'soc-analyst',
    date: today,
    capacity: 20,
  });
  const counted = [];
  context.on('request', (request) => request.url().endsWith('/api/visits') && counted.push(request));
  const person = newPerson();

  await test.step('the visit counts its moves and taps, and no page that was fetched ahead', async () => {
    await open(page, '/?gclid=Cj0_demo&utm_campaign==New Year');
    await expect(page.getByText('20 seats left')).toBeVisible();
    await page.getByRole('contentinfo').locator('a[href="/privacy"]').hover();
    await page.evaluate(() => {
      addEventListener('click', (event) => event.preventDefault(), { once: true });
      document.querySelector<HTMLElement>('a[href^="tel:"]').click();
    });
    const form = page.locator('#get-started');
    await expect(form).toContainText('we may also tell Google or Meta');
    await form.getByLabel('Tell me about future courses').check();
    await sendForm(form, person);
    await expect(form.getByRole('status')).toBeVisible();
    await page.getByRole('contentinfo').locator('a[href="/terms"]').click();
    await expect
      .poll(async () => (await site.api('/api/results')).byPage)
      .toMatchObject([
        { name: '/', visitors: 1, views: 1, calls: 1, leads: 1 },
        { name: '/terms', visitors: 1, views: 1 },
      ]);
    expect(await context.cookies()).toEqual([]);
  });

  await test.step('Won asks what was sold, and the site has a seat less', async () => {
    await logIn(page, site);
    await open(page, `/admin?lead=${(await site.enquiries(person.phone))[0].leadId}`);
    await page.getByLabel('Status').selectOption('Won');
    await button(page, 'Admit').click();
    const dialog = page.getByRole('dialog');
    const batch = dialog.getByLabel('Batch', { exact: true });
    await batch.selectOption(await batch.getByRole('option', { name: '(20 left)' }).getAttribute('value'));
    await expect(page.getByLabel('Course or service')).toHaveValue('soc-analyst');
    await page.getByLabel('Agreed fee').fill('-24,500');
    await button(dialog, 'Admit').click();
    await expect(page.getByLabel('Agreed fee')).toHaveAccessibleDescription(/cannot be negative/);
    await page.getByLabel('Agreed fee').fill('₹24,500');
    await button(dialog, 'Admit').click();
    await expect(page.getByRole('list', { name: 'Admissions' })).toContainText(/Night SOC.*Agreed ₹24,500/);
    await expectAccessible(page);
    await open(page, '/');
    await expect(page.getByText('19 seats left')).toBeVisible();
  });

  await test.step("the owner adds spend, and takes Google's file", async () => {
    await open(page, '/admin/results/advertising');
    await button(page, 'Add spend').click();
    await page.getByLabel('Campaign').fill('=New Year');
    await page.getByLabel('First day').fill(today);
    await page.getByLabel('Amount').fill('10,000');
    await button(page, 'Add').click();
    await expect(page.getByRole('table', { name: 'Spend' })).toContainText('₹10,000');
    expect(await downloadBy(button(page, 'File for Data Manager'))).toMatch(
      /^Google Click ID,.*\nCj0_demo,Enrolled,.*\+05:30,24500,INR,win-/,
    );
    expect(await downloadBy(button(page, 'File for the older page'))).toMatch(
      /\nCj0_demo,Enrolled,.*,24500,INR\n$/,
    );
    await expectAccessible(page);
  });

  await test.step('Results joins them, downloads, and opens the leads', async () => {
    await page.getByRole('link', { name: 'Back to Results' }).click();
    const row = page.getByRole('table', { name: 'By campaign' }).getByRole('row', { name: '=new year' });
    await expect(row.getByRole('cell')).toHaveText([
      '1',
      '1',
      '1',
      '₹24,500',
      '₹0',
      '₹10,000',
      '₹10,000',
      '₹10,000',
      '2.45×',
    ]);
    await expect(page.getByRole('region', { name: 'Funnel' })).toContainText('Too few for a rate');
    await expect(page.getByRole('table', { name: 'By source' }).getByRole('rowheader')).toHaveText([
      'google-ads',
    ]);
    expect(await downloadBy(button(page, 'Download: By campaign'))).toContain(
      `"'=new year",1,1,1,24500,0,10000,10000,10000,2.45`,
    );
    await expectAccessible(page);
    await page.setViewportSize(PHONE);
    await page.reload();
    const answer = page.getByRole('region', { name: 'In short' });
    await expect(answer).toContainText(/Admissions1.*₹24,500.*The best campaign is “=new year”, with 1 win/);
    await expect(answer.getByText('Collected')).toBeInViewport();
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThan(2 * PHONE.height);
    await unfoldResults(page, 'By campaign');
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    await row.getByRole('link').click();
    await expect(page.getByRole('rowheader')).toHaveText([new RegExp(person.name)]);
    await page.goBack();
    await expect(row).toBeVisible();
    await unfoldResults(page, 'Batches');
    await page.getByRole('row', { name: 'Night SOC' }).getByRole('link').click();
    await expect(page.getByRole('link', { name: 'Remove Roster: Night SOC' })).toBeVisible();
  });

  await test.step('cancelling returns the rupees and the seat', async () => {
    await page.getByRole('link', { name: person.name }).click();
    await button(page, 'More').click();
    await button(page, 'Cancel admission').click();
    await page.getByLabel('Reason').fill('Changed her mind');
    await button(page, 'Cancel admission').click();
    await expect(page.getByLabel('Status')).toHaveValue('lost');
    await open(page, '/#not-counted');
    await expect(page.getByText('20 seats left')).toBeVisible();
    await page.evaluate(() => localStorage.removeItem('blog_jwt'));
    await open(page, '/terms');
    expect((await site.api('/api/results')).total).toMatchObject({ won: 0, revenue: 0, views: 2 });
    expect(counted, 'Staff are not counted').toHaveLength(3);
  });
});
