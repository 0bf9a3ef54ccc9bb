// If one of these fails, a promise to those who run the release is broken: mend the product, never the fixtures.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { newPerson, sendForm } from '../support/forms';
import { startInboxes } from '../support/inboxes';
import { upload } from '../support/releases';
import { parkota } from '../support/site';
import { test as base, expect, logIn, open } from '../support/test';
import { expectLoginsKept, expectSameAnswers } from './expect-whole';
import { clockOf, FIRST, fixture, readBackup, releasedSection, startUpgradedSite } from './fixtures';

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
      const site = await startUpgradedSite({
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
  await expect.poll(() => inboxes.hook.calls.length).toBe(5);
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

test("the release's admin gives way for good, and Releases says so", async ({ site, page }) => {
  const { archive, version } = await releasedSection('content');
  const cause = 'built for an earlier API';
  const refusal = { status: 409, message: expect.stringContaining(cause) };
  for (const mode of ['live', 'preview', 'check'])
    expect(await upload(site, 'content', archive, { mode })).toMatchObject(refusal);
  const env = { PARKOTA_URL: site.url, PARKOTA_TOKEN: await site.token() };
  for (const words of [
    ['rollback', 'content'],
    ['promote', 'content', version],
  ])
    expect(await parkota(words, { env }).exited).toMatchObject({ code: 1, output: refusal.message });
  const body = new URLSearchParams({
    token: env.PARKOTA_TOKEN,
    action: 'rollback',
    section: 'content',
    version,
  });
  const rescue = await fetch(`${site.url}/_parkota/rescue`, { method: 'POST', body });
  expect({ status: rescue.status, message: await rescue.text() }).toEqual(refusal);

  await logIn(page, site);
  await open(page, '/admin/releases');
  const card = page.getByRole('region', { name: 'content' });
  await expect(card).toContainText(`An upgrade of Parkota replaced ${version}`);
  await expect(card).toContainText(cause);
  await expect(card.getByRole('button')).toHaveCount(0);
});
