import { expect, test } from '@jest/globals';
import { fastify } from 'fastify';
import { useTestApi } from '../testing/test-api';
import { guardRoutes } from './access';
import { findAccount } from './accounts';
import { endLoginsIfAdminMoved } from './admin-address';
import { tokenFor } from './login';

const ADMIN_URL = 'https://admin.site.example';
const api = useTestApi();

/** Starts the API's guard again on the same database. Says which of these logins it accepts, and gives a new one. */
async function startWith(adminUrl: string | undefined, ...logins: string[]) {
  const context = { ...api.context, config: { ...api.context.config, adminUrl } };
  await endLoginsIfAdminMoved(context);
  const app = fastify();
  await guardRoutes(app, context);
  app.get('/api/me', { config: { access: ['counsellor'] } }, ({ account }) => account);
  const ask = (token) => app.inject({ url: '/api/me', headers: { authorization: `Bearer ${token}` } });
  const accepted = (await Promise.all(logins.map(ask))).map(({ statusCode }) => statusCode === 200);
  const { token } = tokenFor(app, await findAccount(api.db, 'admin'));
  await app.close();
  return { accepted, token };
}

test('changing ADMIN_URL ends every login for good, and a restart ends none', async () => {
  const before = [api.owner.token, (await api.staff('counsellor')).token];
  const moved = await startWith(ADMIN_URL, ...before);
  expect(moved.accepted).toEqual([false, false]);
  expect(await api.db.selectFrom('auditLog').select('action').execute()).toContainEqual({
    action: 'ended-all-logins',
  });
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
