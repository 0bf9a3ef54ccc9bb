// If one of these fails, a promise to those who run the release is broken: mend the product, never the fixtures.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { newPerson, sendForm } from '../support/forms';
import { startInboxes } from '../support/inboxes';
import { upload } from '../support/releases';
import { test as base, expect, logIn, open } from '../support/test';
import { expectLoginsKept, expectSameAnswers } from './expect-whole';
import { clockOf, FIRST, fixture, promoteReleased, readBackup, startUpgradedSite } from './fixtures';

const test = base.extend<object, { inboxes }>({
  inboxes: [
    async ({}, use) => {
      const inboxes = await startInboxes();
      await use(inboxes);
      await inboxes.close();
    },
    { scope: 'worker' },
  ],
  site: [
    async ({ inboxes }, use) => {
      const site = await startUpgradedSite([], {
        ...inboxes.settings,
        ...(await clockOf(fixture('backup.tar.gz'))),
      });
      await use(site);
      await site.close();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});

test("the release's data folder opens whole, and what was queued is sent", async ({ site, inboxes }) => {
  await expectSameAnswers(site, FIRST);
  await expectLoginsKept(site, FIRST);
  // The webhook was down until the upgrade, so five calls were still in the queue.
  await expect.poll(() => inboxes.signatures.length).toBe(5);
});

test("the upgrade has first backed up the release's data, in its old tables", async ({ site }) => {
  const { name } = (await site.api('/api/server')).backups.find(({ kind }) => kind === 'upgrade');
  const [made, before] = [await readBackup(join(site.data, 'backups', name)), await readBackup()];
  expect(String(made.get('backup.json'))).toBe(String(before.get('backup.json')));
  expect([...made.keys()].filter((entry) => entry.startsWith('files/'))).toEqual(
    expect.arrayContaining([...before.keys()].filter((entry) => entry.startsWith('files/'))),
  );
});

test('its policies keep the wording that visitors have seen, until the owner takes the new', async ({
  site,
}) => {
  const read = async () => (await fetch(`${site.url}/cancellations`)).text();
  expect(await read()).toContain('at least 7 days before the renewal date');
  await site.api('/api/documents/policy.cancellations/reset', {});
  expect(await read()).toContain('at least 7 days before your batch starts');
});

test('a section that the release built deploys, shows the kit and a list, and stores a lead', async ({
  site,
  page,
}) => {
  const archive = await readFile(fixture('mfe-notices.tar.gz'));
  expect(await upload(site, 'notices', archive, { mode: 'check' })).toMatchObject({ status: 200 });
  await open(page, '/notices');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('New at Amber Gate');
  await expect(page.getByRole('link', { name: 'Ring the desk' })).toHaveAttribute(
    'href',
    'tel:+919876500009',
  );
  await expect(page.getByRole('heading', { name: 'Night Lab' })).toBeVisible();

  const person = newPerson();
  await sendForm(page.locator('#ask'), person);
  await expect(page.getByText('We will keep you posted.')).toBeVisible();
  expect(await site.enquiries(person.phone)).toMatchObject([
    { form: 'notices', name: person.name, interests: ['ethical-hacking'], leadId: expect.any(Number) },
  ]);

  await page.getByRole('link', { name: 'Reading a header' }).click();
  await expect(page.getByRole('heading', { name: 'Look twice' })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Night Lab' })).toBeVisible();
});

test("the release's own admin and blog still work when they stay live", async ({ site, page }) => {
  await promoteReleased(site, 'content');
  const [{ leadId }] = await site.enquiries('asha@example.com');
  await site.api(`/api/leads/${leadId}`, { status: 'won', note: 'Paid after the upgrade.' }, 'PATCH');
  await logIn(page, site);
  await open(page, '/admin');
  await page.getByRole('link', { name: /^All/ }).click();
  await page.getByRole('link', { name: 'Asha R. Verma' }).click();
  const history = page.getByRole('list', { name: 'History' });
  await expect(history).toContainText('Rang twice.');
  await expect(history).toContainText('Paid after the upgrade.');

  await open(page, '/blog');
  await page.getByRole('link', { name: 'Reading a header' }).click();
  await expect(page.getByRole('cell', { name: 'फ़र्ज़ी' })).toBeVisible();

  // That admin cannot offer its successor.
  await page.goto('/_parkota/rescue');
  await page.getByLabel('Username').fill('admin');
  await page.getByLabel('Password').fill(site.env.ADMIN_PASSWORD);
  await page.getByRole('button', { name: 'Log in' }).click();
  await page.getByRole('button', { name: 'Use the content that came with Parkota' }).click();
  await expect(page.getByRole('status')).toContainText('is live');
  await open(page, '/admin/pages');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Pages');
});
