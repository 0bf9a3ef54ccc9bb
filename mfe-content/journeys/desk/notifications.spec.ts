import { MAIL_PASSWORD } from '../../../api/src/testing/receivers';
import { startInboxes } from '../../../tests/support/inboxes';
import { startSite } from '../../../tests/support/site';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  logIn,
  open,
  PHONE,
  test as base,
} from '../../../tests/support/test';

const test = base.extend<object, { inboxes: Awaited<ReturnType<typeof startInboxes>> }>({
  inboxes: [
    async ({ settings: _settings }, use) => {
      const inboxes = await startInboxes();
      await use(inboxes);
      await inboxes.close();
    },
    { scope: 'worker' },
  ],
  site: [
    async ({ inboxes }, use) => {
      const site = await startSite(inboxes.settings);
      await use(site);
      await site.close();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});
test.use({ viewport: PHONE });

test('the owner notices on the Leads page that mail is failing, sees why, and sees the backlog go', async ({
  page,
  site,
  inboxes,
}) => {
  inboxes.smtp.password = 'another password';
  await site.api('/api/enquiries', { name: 'Asha Meena', phone: '9876543210' });
  await expect.poll(async () => (await site.api('/api/notifications'))[0].failing).toBe(1);
  await expect
    .poll(() => inboxes.hook.calls.map(({ headers }) => headers['x-parkota-signature']))
    .toEqual([expect.stringMatching(/^sha256=/)]);

  await logIn(page, site);
  await open(page, '/admin');
  await expect(page.getByRole('alert')).toContainText('Mail is paused. 1 mail could not be sent yet.');
  await page.getByRole('link', { name: 'See why' }).click();
  const mail = page.getByRole('region', { name: 'Mail' });
  await expect(mail).toContainText('refused the username or password');
  await expect(page.getByRole('table', { name: 'Not yet sent' })).toContainText('Asha Meena');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.getByRole('button', { name: 'Dismiss', exact: true }).click();
  await expect(page.getByRole('dialog')).toContainText('It has not been sent, and then never will be');
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click();

  await mail.getByRole('button', { name: 'Send a test' }).click();
  await expect(mail).toContainText('The test failed.');
  inboxes.smtp.password = MAIL_PASSWORD;
  await mail.getByRole('button', { name: 'Send a test' }).click();
  await expect(mail).toContainText('The test was sent.');
  await expect(mail).toContainText('Working', { timeout: 15_000 });
  expect(inboxes.subjects().toSorted()).toEqual([
    'A test of your enquiry notifications',
    'New enquiry from Asha Meena',
  ]);

  await open(
    page,
    /\/admin\S+/.exec(inboxes.smtp.mails.find(({ subject }) => subject.includes('Asha')).text)[0],
  );
  await expect(page.getByRole('heading', { name: 'Asha Meena' })).toBeVisible();
  expect(site.process.output()).not.toMatch(/Asha|9876543210/);
});

test('a mail that was waiting when the site crashed is sent after its restart', async ({ site, inboxes }) => {
  inboxes.smtp.password = 'another password';
  await site.api('/api/enquiries', { name: 'Ravi Rao', phone: '9000000002' });
  await expect.poll(async () => (await site.api('/api/notifications'))[0].failing).toBe(1);
  await site.halt('SIGKILL');
  inboxes.smtp.password = MAIL_PASSWORD;
  await site.restart();
  await expect.poll(() => inboxes.subjects(), { timeout: 15_000 }).toContain('New enquiry from Ravi Rao');
});
