// npx tsx tests/released/make-fixtures.ts CHECKOUT FOLDER: has a built checkout of a release fill FOLDER.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { copyFile, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { expect } from '@playwright/test';
import { startInboxes } from '../support/inboxes';
import { copyFixture } from '../support/releases';
import { freePort, run, startSite, temporaryFolder } from '../support/site';
import { readBackup } from './fixtures';
import { addContent, addLeads, addPeople } from './furnish';
import { readNames, readOperations } from './surface';

const [checkout, folder] = process.argv.slice(2).map((path) => resolve(path));
const save = (name, value) => writeFile(join(folder, name), `${JSON.stringify(value)}\n`);

async function node(file, args, env = {}) {
  const { code, output } = await run(process.execPath, [join(checkout, file), ...args], { env }).exited;
  if (code !== 0) throw new Error(output);
}

const source = await copyFixture('mfe-notices');
await node('shell/tooling/run.js', ['build', join(source, 'mfe-notices')]);
await copyFile(join(source, 'mfe-notices/dist/release.tgz'), join(folder, 'mfe-notices.tar.gz'));
await rm(source, { recursive: true });

// Mail arrives and the webhook does not, so some deliveries are sent and some still wait in the queue.
const inboxes = await startInboxes();
const site = await startSite(
  {
    ...inboxes.settings,
    WEBHOOK_URL: `http://127.0.0.1:${await freePort()}`,
    PARKOTA_DATA: await temporaryFolder(),
    RATE_LIMITS: 'on',
  },
  { checkout },
);
try {
  const { counsellorId, recoveryCode } = await addPeople(site);
  await addLeads(site, counsellorId);
  await addContent(site);
  const { token: deployToken } = await site.api('/api/deploy-tokens', { section: 'notices', label: 'CI' });
  const env = { PARKOTA_URL: site.url, PARKOTA_TOKEN: deployToken, PARKOTA_DATA: site.data };
  await node('dist/server/main.js', ['deploy', join(folder, 'mfe-notices.tar.gz')], env);
  await expect.poll(() => inboxes.subjects().join()).toContain('Zoya');

  const { items: leads } = await site.api('/api/leads');
  const { items: posts } = await site.api('/api/posts/all');
  const lists = [
    'leads',
    'enquiries',
    'enquiries?spam=true',
    'lists',
    'settings',
    'posts',
    'bulletins',
    'trending-topics',
  ];
  const answers = {};
  for (const path of [
    ...lists,
    ...leads.map(({ id }) => `leads/${id}`),
    ...posts.flatMap(({ id }) => [`posts/${id}`, `posts/${id}/versions`, `posts/${id}/versions/1`]),
  ]) {
    answers[`/api/${path}`] = await site.api(`/api/${path}`);
  }
  const files = {};
  for (const path of new Set(JSON.stringify(answers).match(/(?<=")\/files\/[^"]+/g))) {
    const bytes = Buffer.from(await (await fetch(site.url + path)).arrayBuffer());
    files[path] = createHash('sha256').update(bytes).digest('hex');
  }
  await save('site.json', { answers, files, recoveryCode, deployToken });
  await save('surface.json', {
    operations: await readOperations(site.url),
    names: await readNames(checkout),
  });

  await site.halt();
  await node('dist/server/main.js', ['backup', join(folder, 'backup.tar.gz')], env);
  const { tables } = JSON.parse(
    String((await readBackup(join(folder, 'backup.tar.gz'))).get('database.json')),
  );
  expect(Object.keys(tables).filter((name) => tables[name].rows === 0)).toEqual([]);

  const database = execFileSync('tar', ['c', '--numeric-owner', 'postgres'], {
    cwd: site.data,
    maxBuffer: 2 ** 28,
  });
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
  await writeFile(join(folder, 'postgres.tar.br'), brotliCompressSync(database, { params }));
} finally {
  await site.close();
  await inboxes.close();
}
