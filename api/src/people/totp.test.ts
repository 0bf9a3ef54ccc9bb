import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { TOTP } from 'otpauth';
import { PASSWORD, useTestApi } from '../testing/test-api';
import { resetPassword } from './reset-password';

const api = useTestApi();
const now = Date.now();
beforeEach(() => void jest.spyOn(Date, 'now').mockReturnValue(now));
afterEach(() => void jest.restoreAllMocks());

let people = 0;
async function offered() {
  const username = `person-${++people}`;
  const client = await api.staff('counsellor', username);
  const setup = (await client.post('/api/me/totp/setup')).json();
  return {
    username,
    client,
    setup,
    /** The app's code, this many steps of 30 seconds from now. */
    codeAt: (step) => new TOTP({ secret: setup.secret }).generate({ timestamp: now + step * 30_000 }),
    logIn: (code?, password = PASSWORD) => api.visitor.post('/api/login', { username, password, code }),
  };
}

async function enrolled() {
  const person = await offered();
  const answer = await person.client.post('/api/me/totp', { code: person.codeAt(-1), password: PASSWORD });
  const { token, recoveryCodes } = answer.json();
  return { ...person, before: person.client, client: api.clientFor(token), recoveryCodes };
}

const status = async (answer) => (await answer).statusCode;
const faults = async (answer) => [(await answer).statusCode, Object.keys((await answer).json().fields ?? {})];
const audit = async (q) =>
  (await api.owner.get(`/api/audit?q=${q}`))
    .json()
    .items.map(({ username, action, detail }) => `${username} ${action} ${detail}`.trim());

test('stays off until both a code and the password have confirmed it', async () => {
  const { client, setup, codeAt, logIn, username } = await offered();
  expect(setup.uri).toContain(`otpauth://totp/site.example:${username}?`);
  expect(await faults(client.post('/api/me/totp', { code: codeAt(5), password: PASSWORD }))).toEqual([
    400,
    ['code'],
  ]);
  expect(await faults(client.post('/api/me/totp', { code: codeAt(0), password: 'no' }))).toEqual([
    400,
    ['password'],
  ]);
  expect(await status(logIn())).toBe(200);
  expect((await client.get('/api/me/totp')).json()).toEqual({ enabled: false, recoveryCodesLeft: 0 });
});

test('turning it on ends the other logins, and its secret is never shown or replaced again', async () => {
  const { before, client, setup, username } = await enrolled();
  expect(await status(before.get('/api/me'))).toBe(401);
  expect(await status(client.post('/api/me/totp/setup'))).toBe(409);
  expect((await api.owner.get('/api/people')).body).not.toContain(setup.secret);
  expect(await audit(username)).toContain(`${username} turned-on-two-step-login`);
});

test('asks for a code only after the right password, and a wrong password spends none', async () => {
  const { logIn, codeAt } = await enrolled();
  expect(await faults(logIn(undefined, 'wrong'))).toEqual([401, []]);
  expect(await faults(logIn(codeAt(0), 'wrong'))).toEqual([401, []]);
  for (const code of [undefined, '', codeAt(2), 'éééééé', '१२३४५६', '\0']) {
    expect(await faults(logIn(code))).toEqual([401, ['code']]);
  }
  expect(await status(logIn(codeAt(0).replace(/^.../, '$& ')))).toBe(200);
});

test('a code works once, even when it is sent many times at once', async () => {
  const { logIn, codeAt, recoveryCodes } = await enrolled();
  expect(await status(logIn(codeAt(-1)))).toBe(401);
  for (const code of [codeAt(1), recoveryCodes[0]]) {
    const statuses = await Promise.all([1, 2, 3].map(() => status(logIn(code))));
    expect(statuses.toSorted((a, b) => a - b)).toEqual([200, 401, 401]);
  }
  expect(await status(logIn(codeAt(0)))).toBe(401);
});

test("ten recovery codes are stored hashed, are one person's own, and can be replaced", async () => {
  const [{ logIn, client, recoveryCodes, username }, other] = [await enrolled(), await enrolled()];
  expect(new Set(recoveryCodes).size).toBe(10);
  const stored = JSON.stringify(await api.db.selectFrom('recoveryCodes').selectAll().execute());
  expect(stored.replaceAll('-', '')).not.toContain(recoveryCodes[0].replaceAll('-', ''));
  expect(await status(other.logIn(recoveryCodes[0]))).toBe(401);
  expect(await status(logIn(recoveryCodes[0].toUpperCase().replaceAll('-', ' ')))).toBe(200);
  expect((await client.get('/api/me/totp')).json()).toEqual({ enabled: true, recoveryCodesLeft: 9 });
  expect(await audit(username)).toContain(`${username} logged-in With a recovery code`);

  expect(await status(client.post('/api/me/totp/recovery-codes', { password: 'no' }))).toBe(400);
  const fresh = (await client.post('/api/me/totp/recovery-codes', { password: PASSWORD })).json();
  expect(await status(logIn(recoveryCodes[1]))).toBe(401);
  expect(await status(logIn(fresh.recoveryCodes[1]))).toBe(200);
});

test('wrong codes count toward the login limit, which the password alone neither raises nor clears', async () => {
  const { logIn, codeAt } = await enrolled();
  for (let failures = 0; failures < 10; failures++) {
    expect([await status(logIn()), await status(logIn(codeAt(9)))]).toEqual([401, 401]);
  }
  expect(await status(logIn(codeAt(0)))).toBe(429);
});

test('turning it off takes the password', async () => {
  const { client, logIn, username } = await enrolled();
  expect(await faults(client.post('/api/me/totp/off', { password: 'no' }))).toEqual([400, ['password']]);
  expect(await status(logIn())).toBe(401);
  expect(await status(client.post('/api/me/totp/off', { password: PASSWORD }))).toBe(204);
  expect(await status(logIn())).toBe(200);
  expect((await client.get('/api/me/totp')).json()).toEqual({ enabled: false, recoveryCodesLeft: 0 });
  expect(await audit(username)).toContain(`${username} turned-off-two-step-login`);
});

test('the owner, and nobody else, can turn it off for staff, but not their own without a password', async () => {
  const { client, logIn, username } = await enrolled();
  const [owner, ...staff] = (await api.owner.get('/api/people')).json();
  const { id, totp } = staff.find((person) => person.username === username);
  expect([owner.totp, totp]).toEqual([false, true]);
  expect(await status(client.delete(`/api/people/${id}/totp`))).toBe(403);
  expect(await status(api.owner.delete(`/api/people/${owner.id}/totp`))).toBe(400);
  expect(await status(api.owner.delete(`/api/people/${id}/totp`))).toBe(204);
  expect([await status(client.get('/api/me')), await status(logIn())]).toEqual([401, 200]);
  expect(await audit(username)).toContain(`admin turned-off-two-step-login ${username}`);
});

test("a reset from the command line lets a locked-out person in, and lifts nobody else's limit", async () => {
  const [{ client, logIn, username }, other] = [await enrolled(), await offered()];
  for (let failures = 0; failures < 10; failures++)
    await Promise.all([logIn('', 'no'), other.logIn('', 'no')]);
  const password = await resetPassword(api.db, username.toUpperCase());
  expect(await status(client.get('/api/me'))).toBe(401);
  expect([await status(logIn()), await status(logIn(undefined, password))]).toEqual([401, 200]);
  expect(await status(other.logIn())).toBe(429);
  expect(await audit(username)).toContain(`null reset-password ${username}`);
  await expect(resetPassword(api.db, 'root')).rejects.toThrow(
    'Nobody has the username "root"; the owner\'s is "admin".',
  );
});
