// If one of these fails, a promise to those who run the release is broken: mend the product, never the fixtures.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { command, logInTo } from '../backup/belongings';
import { newPerson, sendForm } from '../support/forms';
import { startInboxes } from '../support/inboxes';
import { upload } from '../support/releases';
import { PASSWORD, ROOT, startSite, temporaryFolder, type Site } from '../support/site';
import { test as base, expect, logIn, open } from '../support/test';
import { BACKUP, fixture, promoteReleased, readBackup, readJson, startUpgradedSite } from './fixtures';
import { readNames, readOperations, type Fields } from './surface';

const released = await readJson('site.json');
const surface = await readJson('surface.json');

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
      const site = await startUpgradedSite([], inboxes.settings);
      await use(site);
      await site.close();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});

async function expectWhole(site: Site, inboxes) {
  for (const [path, answer] of Object.entries(released.answers)) {
    // That release did not count its invented figures and opening hours as samples.
    const { samples } = Object(answer);
    const mended = path === '/api/settings' && {
      ...Object(answer),
      samples: [...samples, 'figures', 'hours'].toSorted((a, b) => (a < b ? -1 : 1)),
    };
    expect.soft(await site.api(path), path).toMatchObject(mended || Object(answer));
  }
  for (const [path, digest] of Object.entries(released.files)) {
    const bytes = Buffer.from(await (await fetch(site.url + path)).arrayBuffer());
    expect.soft(createHash('sha256').update(bytes).digest('hex'), path).toBe(digest);
  }
  const meera = { username: 'meera', password: PASSWORD };
  expect((await logInTo(site, meera)).status).toBe(401);
  expect((await logInTo(site, { ...meera, code: released.recoveryCode })).status).toBe(200);
  const headers = { authorization: `Bearer ${released.deployToken}` };
  const useToken = async () => (await fetch(`${site.url}/api/releases/notices`, { headers })).status;
  // Without ADMIN_URL the upgrade pauses the token, until the owner trusts it.
  expect(await useToken()).toBe(403);
  expect(JSON.stringify(await site.api('/api/notices'))).toContain('A deploy token is paused');
  const [{ id }] = await site.api('/api/deploy-tokens');
  await site.api(`/api/deploy-tokens/${id}`, { isTrusted: true }, 'PATCH');
  expect(await useToken()).toBe(200);
  expect(await (await fetch(`${site.url}/notices`)).text()).toContain('New at Amber Gate');
  // The webhook was down until the upgrade, so five calls were still in the queue.
  await expect.poll(() => inboxes.signatures.length).toBe(5);
}

test("the release's data folder opens whole, and what was queued is sent", ({ site, inboxes }) =>
  expectWhole(site, inboxes));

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

test("the release's backup restores whole, and what was queued is sent", async () => {
  const inboxes = await startInboxes();
  const env = { ...inboxes.settings, PARKOTA_DATA: await temporaryFolder() };
  expect((await command(env, 'restore', BACKUP, '--live')).output).toContain('Restored the site');
  const restored = await startSite(env);
  await expectWhole(restored, inboxes).finally(() => restored.close().then(inboxes.close));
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

/** Between a shell and the API. OpenAPI may leave them out, but they must answer. */
const INTERNAL = [
  'GET /api/previews/{}',
  'GET /api/releases/{}/{}/archive',
  'POST /api/releases/{}',
  'PUT /api/releases/{}/live',
];

const isValue = (kind: string) => kind.startsWith('=');
const allows = (kinds: string[], kind: string) =>
  kinds.includes(kind) ||
  (kind !== 'absent' && kinds.includes('any')) ||
  (isValue(kind) && kinds.includes('string'));

function requestBreaks(then: Fields, now: Fields) {
  const refused = Object.entries(then).flatMap(([path, kinds]) => {
    if (!now[path]) return `no longer takes ${path}`;
    return kinds.filter((kind) => !allows(now[path], kind)).map((kind) => `refuses ${path} as ${kind}`);
  });
  const isNeeded = (path) => !then[path] && !now[path].includes('absent') && now[path].length > 0;
  const needed = Object.keys(now).filter((path) => {
    const parent = path.replace(/\[\]$|\.[^.[]+$/, '');
    return isNeeded(path) && (parent === 'query' || then[parent]);
  });
  return [...refused, ...needed.map((path) => `now needs ${path}`)];
}

/** A closed set may grow, except for the history's kinds: the release's admin throws on one that it does not know. */
function answerBreaks(then: Fields, now: Fields) {
  return Object.entries(then).flatMap(([path, kinds]) => {
    if (!now[path]) return `no longer gives ${path}`;
    const mayGrow = kinds.some(isValue) && !path.endsWith('history[].kind');
    const isNew = (kind) => !allows(kinds, kind) && !(mayGrow && (isValue(kind) || kind === 'string'));
    return now[path].filter(isNew).map((kind) => `may give ${path} as ${kind}`);
  });
}

test('every operation of the release is still there, with its fields and for the same people', async ({
  site,
}) => {
  const today = await readOperations(site.url);
  const breaks = [];
  for (const [name, then] of Object.entries<(typeof today)[string]>(surface.operations)) {
    const now = today[name];
    if (now) {
      const shutOut = then.roles.filter((role) => ![role, 'public'].some((one) => now.roles.includes(one)));
      const found = [...requestBreaks(then.takes, now.takes), ...answerBreaks(then.gives, now.gives)];
      breaks.push(
        ...[...found, ...shutOut.map((role) => `shuts out ${role}`)].map((one) => `${name} ${one}`),
      );
    } else {
      const [method, path] = name.replaceAll('{}', 'none').split(' ');
      const probe = INTERNAL.includes(name) && (await fetch(site.url + path, { method }));
      if (!probe || (await probe.text()).includes('no such route')) breaks.push(`${name} is gone`);
    }
  }
  expect(breaks).toEqual([]);
});

test('every command, flag, setting, export and CSS variable of the release is still there', async ({
  site,
}) => {
  // The owner's colours are in no source file.
  const cssVariables = (await (await fetch(site.url)).text()).match(/--[a-z-]+(?=:)/g);
  const today = { ...(await readNames(ROOT)), cssVariables };
  for (const [kind, names] of Object.entries<string[]>(surface.names)) {
    const gone = names.filter((name) => !today[kind].includes(name));
    expect.soft(gone, kind).toEqual([]);
  }
});
