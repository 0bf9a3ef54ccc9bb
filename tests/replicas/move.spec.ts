import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { TOTP } from 'otpauth';
import { addLead, belongingsOf, command, furnish, logInTo } from '../backup/belongings';
import { startObjectStore } from '../support/object-store';
import { startPostgres } from '../support/postgres';
import { PASSWORD, startSite, temporaryFolder } from '../support/site';

const started: { close(): unknown }[] = [];
const keep = (part) => (started.push(part), part);
test.afterAll(async () => {
  for (const part of started.toReversed()) await part.close();
});

const callAs = async (site, token, path, body?) =>
  (
    await fetch(site.url + path, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify(body ?? {}),
    })
  ).json();

test('a site moves from the embedded database to replicas on Postgres and S3, and back, with nothing missing', async () => {
  test.setTimeout(240_000);
  const folder = await temporaryFolder();
  keep({ close: () => rm(folder, { recursive: true, force: true }) });
  const [store, postgres, small] = await Promise.all(
    [startObjectStore(), startPostgres(), startSite()].map((part) => part.then(keep)),
  );

  const files = await furnish(small);
  const login = { username: 'meera', password: PASSWORD };
  await small.api('/api/people', { ...login, role: 'editor' });
  const { token } = await (await logInTo(small, login)).json();
  const app = new TOTP({ secret: (await callAs(small, token, '/api/me/totp/setup')).secret });
  const { recoveryCodes } = await callAs(small, token, '/api/me/totp', { ...login, code: app.generate() });
  // The newest lead is erased, so the next id cannot be told from the rows.
  const erased = await addLead(small);
  await small.api(`/api/leads/${erased}`, undefined, 'DELETE');

  const [out, back] = [join(folder, 'out.tar.gz'), join(folder, 'back.tar.gz')];
  const servers = { ...store.settings, DATABASE_URL: await postgres.newDatabase() };
  expect((await command(small.env, 'backup', out)).output).toContain('Backed up');
  const wrongKey = await command({ ...servers, S3_SECRET_ACCESS_KEY: 'mistyped' }, 'restore', out);
  expect(wrongKey).toMatchObject({ code: 1, output: expect.stringContaining('The file store answered') });
  expect((await command(servers, 'restore', out, '--live')).output).toContain('Restored');

  const releases = (await store.keys()).filter((key) => key.startsWith('releases/'));
  expect(releases).toHaveLength(4);
  files.push(...releases.map((key) => `/api/${key.replace('.tgz', '/archive')}`));
  const [apiA, apiB] = await Promise.all([1, 2].map(() => startSite(servers, { only: 'api' }).then(keep)));
  const large = keep(
    await startSite({ API_URL: apiA.url.replace('localhost', '127.0.0.1') }, { only: 'shell' }),
  );
  expect(await belongingsOf(large, files)).toEqual(await belongingsOf(small, files));
  expect((await fetch(large.url)).status).toBe(200);
  expect(await addLead(large)).toBe(erased + 1);

  const headers = { authorization: `Bearer ${await small.token()}` };
  expect((await fetch(`${large.url}/api/me`, { headers })).status).toBe(200);
  const code = app.generate({ timestamp: Date.now() + 30_000 });
  const answers = await Promise.all([apiA, apiB].map((api) => logInTo(api, { ...login, code })));
  expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 401]);

  files.push(...(await furnish(large)));
  expect((await command(servers, 'backup', back)).output).toContain('Backed up');
  expect((await command(servers, 'restore', back)).output).toContain('already has data');
  const home = { PARKOTA_DATA: join(folder, 'home') };
  expect((await command(home, 'restore', back)).output).toContain('Restored');
  const again = keep(await startSite(home));
  expect(await belongingsOf(again, files)).toEqual(await belongingsOf(large, files));
  expect(await addLead(again)).toBe(erased + 3);
  expect((await logInTo(again, { ...login, code: recoveryCodes[0] })).status).toBe(200);

  const [, password] = /Password: (\S+)/.exec((await command(servers, 'password', 'meera')).stdout) ?? [];
  expect((await logInTo(apiB, { ...login, password })).status).toBe(200);
});
