// npx tsx tests/released/make-fixtures.ts CHECKOUT FOLDER: has a built checkout of a release fill FOLDER.
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { expect } from '@playwright/test';
import { generateIdentity, identityToRecipient } from 'age-encryption';
import { startPushService } from '../../api/src/testing/push-service';
import { MAIL_PASSWORD } from '../../api/src/testing/receivers';
import { startInboxes } from '../support/inboxes';
import { copyFixture, pack, replaceWords, unpack, upload } from '../support/releases';
import { freePort, run, startSite, temporaryFolder, type Site } from '../support/site';
import { clockAt, clockOf, digestOf, readBackup, waitForWork, waitingDeliveries } from './fixtures';
import { addContent, addEditor, addVisits } from './furnish';
import * as leads from './furnish-desk';
import { readNames, readOperations } from './surface';

const DAY_MS = 86_400_000;
const [checkout, folder] = process.argv.slice(2).map((path) => resolve(path));
const backup = join(folder, 'backup.tar.gz');
const save = (name, value) => writeFile(join(folder, name), `${JSON.stringify(value)}\n`);
const dayAt = (days: number) => new Date(Date.now() + days * DAY_MS).toISOString().slice(0, 10);

async function node(file, args, env = {}) {
  const { code, output } = await run(process.execPath, [join(checkout, file), ...args], { env }).exited;
  if (code !== 0) throw new Error(output);
}

/** Deploys a team's section, and leaves another release of it as a preview. */
async function addReleases(site: Site) {
  const source = await copyFixture('mfe-notices');
  await node('shell/tooling/run.js', ['build', join(source, 'mfe-notices')]);
  const archive = await readFile(join(source, 'mfe-notices/dist/release.tgz'));
  await rm(source, { recursive: true });

  const addToken = async (section) => (await site.api('/api/deploy-tokens', { section, label: 'CI' })).token;
  const [token, contentToken] = [await addToken('notices'), await addToken('content')];
  const live = await upload(site, 'notices', archive, { token });
  const reworded = await pack(replaceWords(await unpack(archive), { 'New at': 'Coming to' }));
  const preview = await upload(site, 'notices', reworded, { token, mode: 'preview' });
  expect([live, preview]).toMatchObject([{ status: 200 }, { status: 200 }]);
  const previewPath = preview.previewUrl.replace(site.url, '');
  return { deployToken: token, contentToken, noticesVersion: live.version, previewPath };
}

/** The site runs twice, three hours apart. The second time its webhook is down, and at the end it is killed. */
async function makeBackup() {
  const [inboxes, pushes, nightly] = [
    await startInboxes(),
    await startPushService(),
    await temporaryFolder(),
  ];
  inboxes.smtp.refusals.set(leads.REFUSED_ADDRESS, 550).set(leads.FULL_MAILBOX, 450);
  const { SMTP_URL, MAIL_TO, ...webhook } = inboxes.settings;
  const settings = {
    ...webhook,
    ...clockAt(Date.now() - DAY_MS / 8),
    PARKOTA_DATA: await temporaryFolder(),
    BACKUP_TO: nightly,
    BACKUP_RECIPIENT: await identityToRecipient(await generateIdentity()),
    PUSH_ORIGIN: pushes.origin,
    RATE_LIMITS: 'on',
  };
  const site = await startSite(settings, { checkout });
  try {
    const { hostname: host, port, username } = new URL(SMTP_URL);
    const mail = {
      host,
      port: Number(port),
      username,
      password: MAIL_PASSWORD,
      from: 'site@example.com',
      to: [MAIL_TO],
    };
    await site.api('/api/mail', mail, 'PUT');
    await addContent(site);
    const releases = await addReleases(site);
    const desk = await leads.openDesk(site);
    const { publicKey } = await site.api('/api/devices');
    await desk.ravi.call('/api/devices', { name: 'Phone', ...pushes.subscribe(publicKey).subscription });
    await leads.addMergesAndSpam(desk);
    await leads.addWins(desk);
    await leads.addSendersCalls(desk);
    await leads.addWorkshop(desk);
    await site.api('/api/spend', { campaign: 'winter', from: dayAt(-2), to: dayAt(0), amount: 9000 });

    Object.assign(site.env, clockAt(Date.now()), { WEBHOOK_URL: `http://127.0.0.1:${await freePort()}` });
    await site.restart();
    const lateLeads = async () => (await site.api('/api/leads')).items.filter(({ isLate }) => isLate);
    await expect.poll(lateLeads, { timeout: 90_000 }).not.toEqual([]);
    // No further lead becomes late while a test runs.
    await site.api('/api/desk', { answerWithinMinutes: 240 }, 'PATCH');
    const recoveryCode = await addEditor(site);
    await addVisits(site, releases.noticesVersion);
    await leads.addMessages(desk);
    await leads.addFinishedImport(desk);
    await expect
      .poll(async () => (await site.api('/api/results')).total.visitors, { timeout: 30_000 })
      .toBe(1);
    // A mail to the staff that went after the restore would be in a lead's history with another time in each test.
    const waitingMails = async () =>
      (await waitingDeliveries(site)).filter(({ channel }) => channel === 'mail');
    await expect.poll(waitingMails, { timeout: 90_000 }).toMatchObject([{ to: leads.FULL_MAILBOX }]);
    await leads.leaveWorkUndone(desk);
    await site.halt('SIGKILL');

    await node('dist/server/main.js', ['backup', backup], { PARKOTA_DATA: site.data });
    const { tables } = JSON.parse(String((await readBackup(backup)).get('database.json')));
    expect(Object.keys(tables).filter((name) => tables[name].rows === 0)).toEqual([]);
    return { ...releases, recoveryCode };
  } finally {
    await site.close();
    await Promise.all([inboxes.close(), pushes.close(), rm(nightly, { recursive: true })]);
  }
}

async function readAnswers(site: Site) {
  const { items: everyone } = await site.api('/api/leads?view=all&limit=200');
  const { items: batches } = await site.api('/api/leads/batches');
  const { items: posts } = await site.api('/api/posts/all');
  const answers = {};
  for (const path of [
    'leads?view=all&limit=200',
    'enquiries?limit=200',
    'enquiries?spam=true',
    'leads/batches',
    `results?from=${dayAt(-2)}&to=${dayAt(1)}`,
    'imports',
    'assignment',
    'templates',
    'spend',
    'redirects',
    'lists',
    'settings',
    'posts',
    'bulletins',
    'trending-topics',
    ...everyone.map(({ id }) => `leads/${id}`),
    ...batches.map(({ id }) => `leads?view=all&joined=${id}`),
    ...posts.flatMap(({ id }) => [`posts/${id}`, `posts/${id}/versions`, `posts/${id}/versions/1`]),
  ]) {
    answers[`/api/${path}`] = await site.api(`/api/${path}`);
  }
  return answers;
}

await mkdir(folder, { recursive: true });
const secrets = await makeBackup();

// The answers are those of the release itself, once it has restored the backup and finished the work that was waiting.
const inboxes = await startInboxes();
const env = { ...inboxes.settings, ...(await clockOf(backup)), PARKOTA_DATA: await temporaryFolder() };
await node('dist/server/main.js', ['restore', backup], env);
const site = await startSite(env, { checkout });
try {
  await waitForWork(site);
  const answers = await readAnswers(site);
  const files = {};
  for (const path of new Set(JSON.stringify(answers).match(/(?<=")\/files\/[^"\\]+/g)))
    files[path] = await digestOf(site, path);
  await save('site.json', { answers, files, ...secrets });
  await save('surface.json', {
    operations: await readOperations(site.url),
    names: await readNames(checkout),
  });
} finally {
  await site.close();
  await inboxes.close();
}
