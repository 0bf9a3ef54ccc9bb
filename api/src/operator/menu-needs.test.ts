import { expect, test } from '@jest/globals';
import { announce } from '../backup/announce';
import { tellOwner } from '../messages/tell-owner';
import { useTestApi } from '../testing/test-api';

const api = useTestApi();

const needs = async () =>
  Object.entries((await api.owner.get('/api/menu')).json()).flatMap(([name, is]) => (is ? name : []));

async function dismissAll() {
  for (const { id } of (await api.owner.get('/api/notices')).json().items)
    await api.owner.delete(`/api/notices/${id}`);
}

test('a new site needs none of the screens for teams and problems, and an editor may not ask', async () => {
  expect(await needs()).toEqual([]);
  expect((await (await api.staff('editor')).get('/api/menu')).statusCode).toBe(403);
});

test('a deploy token is a team, until it is revoked', async () => {
  const { id } = (
    await api.owner.post('/api/deploy-tokens', { section: 'services', isTrusted: true })
  ).json();
  expect(await needs()).toEqual(['hasTeam']);
  await api.owner.delete(`/api/deploy-tokens/${id}`);
  expect(await needs()).toEqual([]);
});

test('trouble brings out the screen that it leads to, until it is dismissed', async () => {
  await announce(api.context, 'The backup failed', 'The disk is full.');
  expect(await needs()).toEqual(['hasServerProblem']);
  expect((await (await api.staff('counsellor')).get('/api/menu')).json().hasServerProblem).toBe(false);
  await dismissAll();
  await tellOwner(api.db, api.context.jobs, {
    key: 'page',
    title: 'A page failed',
    path: '/admin/releases',
    isTrouble: true,
  });
  expect(await needs()).toEqual(['hasReleaseProblem']);
  await dismissAll();
  expect(await needs()).toEqual([]);
});
