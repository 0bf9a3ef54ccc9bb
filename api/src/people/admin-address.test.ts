import { expect, test } from '@jest/globals';
import { startApi } from '../start-api';
import { PASSWORD, useTestApi } from '../testing/test-api';

const ADMIN_URL = 'https://admin.site.example';
const api = useTestApi();

/** Starts the API again on the same database, and says which of these logins it accepts. */
async function startWith(adminUrl: string | undefined, ...logins: string[]) {
  const { app } = await startApi({
    config: { ...api.context.config, adminUrl },
    pool: api.pool,
    bundledReleases: [],
    watchJobs: false,
  });
  const ask = (token) => app.inject({ url: '/api/me', headers: { authorization: `Bearer ${token}` } });
  const accepted = (await Promise.all(logins.map(ask))).map(({ statusCode }) => statusCode === 200);
  const payload = { username: 'admin', password: PASSWORD };
  const { token } = (await app.inject({ method: 'POST', url: '/api/login', payload })).json();
  await app.close();
  return { accepted, token };
}

test('changing ADMIN_URL ends every login for good, and a restart ends none', async () => {
  const before = [api.owner.token, (await api.staff('counsellor')).token];
  expect((await startWith(undefined, ...before)).accepted).toEqual([true, true]);

  const moved = await startWith(ADMIN_URL, ...before);
  expect(moved.accepted).toEqual([false, false]);
  const fromOldReplica = (await api.logIn('admin')).token;
  expect((await startWith(ADMIN_URL, moved.token, fromOldReplica)).accepted).toEqual([true, false]);

  expect((await startWith(undefined, ...before, moved.token)).accepted).toEqual([false, false, false]);
  expect((await startWith(ADMIN_URL, moved.token)).accepted).toEqual([false]);
});

test('an upgrade keeps the logins, unless they may lie on the public origin of a site with ADMIN_URL', async () => {
  const forgetLastStart = () => api.db.deleteFrom('secrets').where('name', '=', 'admin-url').execute();
  const { token } = await startWith(undefined);
  await forgetLastStart();
  expect((await startWith(undefined, token)).accepted).toEqual([true]);
  await forgetLastStart();
  expect((await startWith(ADMIN_URL, token)).accepted).toEqual([false]);
  expect((await startWith(undefined, token)).accepted).toEqual([false]);
});
