import { expect, test } from '@jest/globals';
import { PASSWORD, useTestApi } from '../testing/test-api';

const api = useTestApi();

async function add(username, role = 'counsellor') {
  const { id } = (await api.owner.post('/api/people', { username, role, password: PASSWORD })).json();
  return { id, client: await api.logIn(username) };
}
const statusOf = async (client, path = '/api/me') => (await client.get(path)).statusCode;
const logIn = async (username, password) =>
  (await api.visitor.post('/api/login', { username, password })).statusCode;

test('a counsellor reaches leads and an editor does not, and neither reaches people', async () => {
  const [counsellor, editor] = [await add('meera'), await add('kabir', 'editor')];
  expect(await statusOf(counsellor.client, '/api/leads')).toBe(200);
  expect(await statusOf(editor.client, '/api/leads')).toBe(403);
  expect(await statusOf(counsellor.client, '/api/people')).toBe(403);

  const people = (await api.owner.get('/api/people')).json();
  expect(people.at(-1)).toEqual({
    id: editor.id,
    username: 'kabir',
    email: null,
    role: 'editor',
    totp: false,
    leads: 0,
    createdAt: expect.any(String),
    lastLoginAt: expect.any(String),
  });
});

test.each([
  [{ username: 'ADMIN' }, 409, 'username'],
  [{ username: '  ' }, 400, 'username'],
  [{ password: 'short' }, 400, 'password'],
  [{ role: 'owner' }, 400, 'role'],
])('%j is refused, beside its field', async (fault, status, field) => {
  const answer = await api.owner.post('/api/people', {
    username: 'new',
    role: 'editor',
    password: PASSWORD,
    ...fault,
  });
  expect([answer.statusCode, Object.keys(answer.json().fields)]).toEqual([status, [field]]);
});

test('removal ends the logins at once, also when the name is given out again', async () => {
  const { id, client } = await add('leaver');
  expect((await api.owner.delete(`/api/people/${id}`)).statusCode).toBe(204);
  expect([await statusOf(client), await logIn('leaver', PASSWORD)]).toEqual([401, 401]);
  await add('leaver');
  expect(await statusOf(client)).toBe(401);
});

test('a reset ends the logins, and only the new password works', async () => {
  const { id, client } = await add('forgetful');
  await api.owner.patch(`/api/people/${id}`, { password: 'another password' });
  expect(await statusOf(client)).toBe(401);
  expect([await logIn('forgetful', PASSWORD), await logIn('forgetful', 'another password')]).toEqual([
    401, 200,
  ]);
});

test('a change of role ends the logins and keeps the password', async () => {
  const { id, client } = await add('mover');
  await api.owner.patch(`/api/people/${id}`, { role: 'editor' });
  expect(await statusOf(client)).toBe(401);
  expect(await statusOf(await api.logIn('mover'), '/api/leads')).toBe(403);
});

test('changing your own password needs the current one, and leaves only the new login', async () => {
  const { client } = await add('careful', 'editor');
  const elsewhere = await api.logIn('careful');
  const change = (currentPassword) =>
    client.post('/api/me/password', { currentPassword, newPassword: 'a newer password' });
  expect((await change('a guess')).json().fields).toEqual({
    currentPassword: 'This is not your current password',
  });

  const renewed = api.clientFor((await change(PASSWORD)).json().token);
  expect([await statusOf(client), await statusOf(elsewhere), await statusOf(renewed)]).toEqual([
    401, 401, 200,
  ]);
  expect(await logIn('careful', 'a newer password')).toBe(200);
});

test('the owner can be neither removed nor demoted', async () => {
  const { id } = (await api.owner.get('/api/me')).json();
  expect((await api.owner.delete(`/api/people/${id}`)).statusCode).toBe(400);
  expect((await api.owner.patch(`/api/people/${id}`, { role: 'editor' })).statusCode).toBe(400);
  expect(await statusOf(api.owner, '/api/people')).toBe(200);
});

test('the audit log tells who did what, a page at a time, also of someone who has left', async () => {
  const { id } = await add('visiting');
  await api.owner.patch(`/api/people/${id}`, { password: 'another password' });
  await api.owner.delete(`/api/people/${id}`);
  const first = (await api.owner.get('/api/audit?q=visiting&limit=3')).json();
  const second = (await api.owner.get(`/api/audit?q=visiting&limit=3&cursor=${first.next}`)).json();
  expect(
    [...first.items, ...second.items].map(({ username, action, detail }) => [username, action, detail]),
  ).toEqual([
    ['admin', 'removed-person', 'visiting, counsellor'],
    ['admin', 'reset-password', 'visiting'],
    ['visiting', 'logged-in', ''],
    ['admin', 'added-person', 'visiting, as counsellor'],
  ]);
});

test('a counsellor who becomes an editor leaves no lead assigned to someone who cannot open it', async () => {
  const { id, client } = await add('retrained');
  const lead = (await client.post('/api/leads', { name: 'Om', phone: '9000000001' })).json();
  await api.owner.patch(`/api/people/${id}`, { role: 'editor' });
  const after = (await api.owner.get(`/api/leads/${lead.id}`)).json();
  expect([lead.assigneeId, after.assigneeId]).toEqual([id, null]);
});
