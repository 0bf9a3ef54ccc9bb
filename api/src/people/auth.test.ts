import { createHmac } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { everyRoute } from '../testing/every-route';
import { PASSWORD, useTestApi } from '../testing/test-api';

const SECRET = 'a secret of more than thirty-two characters';
const api = useTestApi({ jwtSecret: SECRET });

const encode = (part) => Buffer.from(JSON.stringify(part)).toString('base64url');
const logIn = (password, remoteAddress, username = 'admin') =>
  api.visitor.post('/api/login', { username, password }, { remoteAddress });

function tokenOf(claims, { alg = 'HS256', secret = SECRET } = {}) {
  const signed = `${encode({ alg, typ: 'JWT' })}.${encode({ sub: '1', generation: 1, exp: Date.now() / 1000 + 60, ...claims })}`;
  return `${signed}.${
    alg === 'none'
      ? ''
      : createHmac(`sha${alg.slice(2)}`, secret)
          .update(signed)
          .digest('base64url')
  }`;
}

test('a login answers with a token for twelve hours, also without /api', async () => {
  const { token } = (await api.visitor.post('/login', { username: 'Admin', password: PASSWORD })).json();
  const { exp, iat } = JSON.parse(Buffer.from(token.split('.')[1], 'base64url').toString());
  expect(exp - iat).toBe(12 * 3600);
  expect((await api.clientFor(token).get('/api/me')).json()).toMatchObject({
    username: 'admin',
    role: 'owner',
  });
});

test('a password is stored only as an argon2id hash', async () => {
  const { passwordHash } = await api.db
    .selectFrom('accounts')
    .select('passwordHash')
    .executeTakeFirstOrThrow();
  expect(passwordHash).toMatch(/^\$argon2id\$/);
});

test('a wrong name and a wrong password get the same answer', async () => {
  const answers = [await logIn('wrong', '192.0.2.1'), await logIn('wrong', '192.0.2.1', 'nobody')];
  for (const answer of answers)
    expect([answer.statusCode, answer.json()]).toEqual([401, { message: 'Wrong username or password.' }]);
});

test('a token must be current, and signed with our secret and our algorithm', async () => {
  const statusOf = async (token) => (await api.clientFor(token).get('/api/leads')).statusCode;
  expect(await statusOf(tokenOf({}))).toBe(200);
  const refused = [
    undefined,
    tokenOf({ exp: 1 }),
    tokenOf({ exp: undefined }),
    tokenOf({ generation: 0 }),
    tokenOf({}, { alg: 'none' }),
    tokenOf({}, { alg: 'HS512' }),
    tokenOf({}, { secret: 'another' }),
  ];
  expect(await Promise.all(refused.map(statusOf))).toEqual(refused.map(() => 401));
});

test('ten failures lock one address and name for fifteen minutes, and no one else', async () => {
  const guesses = await Promise.all(Array.from({ length: 12 }, () => logIn('wrong', '192.0.2.2')));
  expect(guesses.filter(({ statusCode }) => statusCode === 401)).toHaveLength(10);
  const locked = await logIn(PASSWORD, '192.0.2.2');
  expect([locked.statusCode, locked.json().message]).toEqual([
    429,
    expect.stringContaining('10 in 15 minutes'),
  ]);
  expect((await logIn(PASSWORD, '192.0.2.3')).statusCode).toBe(200);

  const beginAgo = (age) =>
    sql`update login_attempts set started_at = now() - ${age}::interval`.execute(api.db);
  await beginAgo('14 minutes 50 seconds');
  expect((await logIn(PASSWORD, '192.0.2.2')).statusCode).toBe(429);
  await beginAgo('15 minutes 1 second');
  expect((await logIn(PASSWORD, '192.0.2.2')).statusCode).toBe(200);
});

test("nine failures leave a tenth try, and another name's failures do not count", async () => {
  await Promise.all(Array.from({ length: 9 }, () => logIn('wrong', '192.0.2.4')));
  await logIn('wrong', '192.0.2.4', 'nobody');
  expect((await logIn(PASSWORD, '192.0.2.4')).statusCode).toBe(200);
});

test('every private route refuses a visitor, and each role that it does not name', async () => {
  const paths = await everyRoute(api);
  const staff = { counsellor: await api.staff('counsellor'), editor: await api.staff('editor') };
  const wrong = [];
  let walked = 0;
  for (const [path, methods] of Object.entries<object>(paths)) {
    for (const [method, { 'x-roles': roles }] of Object.entries(methods)) {
      if (!roles) continue;
      walked++;
      for (const [role, client] of Object.entries({ visitor: api.visitor, ...staff })) {
        if (roles.includes(role)) continue;
        const { statusCode, headers } = await client[method](path.replace(/\{\w+\}/g, '1'));
        const isRefused =
          statusCode === (role === 'visitor' ? 401 : 403) && headers['cache-control'] === 'no-store';
        if (!isRefused) wrong.push(`${method} ${path} as ${role}: ${statusCode}`);
      }
    }
  }
  expect(wrong).toEqual([]);
  expect(walked).toBeGreaterThan(2);
  expect(paths['/api/leads'].get['x-roles']).toEqual(['owner', 'counsellor']);
});

// Written out here, so that a route that is opened too widely by mistake does not vouch for itself.
const AUDIENCES: [call: RegExp, audience: string][] = [
  [/^post \/(backend|api\/(login|enquiries|visits|site\/missing))$/, 'public'],
  [/^(get|head) \/(healthz$|readyz$|files\/|.*\.(xml|txt)$)/, 'public'],
  [/^get \/api\/(openapi\.json|site|previews\/\{key\})$/, 'public'],
  [/^get \/api\/(posts|bulletins|trending-topics)(\/published|\/\{id\})?$/, 'public'],
  [/^get \/api\/(catalogue|logo|search|site\/documents|previews\/documents\/\{key\})$/, 'public'],
  [/^get \/api\/releases\/.*\/state$/, 'public'],
  [/ \/api\/(me\b|catalogue\/all|results|desk\/mine)/, 'owner,counsellor,editor'],
  [/ \/api\/(payment-claims|(payments|admissions)\/\{id\}\/(receipt|send|remind|link))/, 'owner,counsellor'],
  [/^post \/api\/admissions\/\{id\}\/(refunds|combine)$/, 'owner'],
  [/ \/api\/(admissions|dues)\b/, 'owner,counsellor'],
  [/^(get \/api\/whatsapp|\w+ \/api\/messages\/)/, 'owner,counsellor'],
  [/ \/api\/(menu$|(events\/\{id\}\/)?bookings)/, 'owner,counsellor'],
  [/^get \/api\/demos$/, 'owner,counsellor,editor'],
  [/^post \/api\/events\/\{id\}\/repeat$/, 'owner,editor'],
  [/^get \/api\/(restored|prices|catalogue\/prices)$/, 'owner,counsellor,editor'],
  [/^get \/api\/leads\/open-value$/, 'owner'],
  [/^get \/api\/(today|plan)$|^delete \/api\/leads\/\{id\}\/(plan|people|attachments)\b/, 'owner,counsellor'],
  [/^get \/api\/(bin|answers\/\{key\}|launch\/claims\/\{id\})$/, 'owner,editor'],
  [
    /^delete .*\/(notes|wins)\/| \/api\/(desk\/away|devices)|^get \/api\/(templates|campaigns)/,
    'owner,counsellor',
  ],
  [/^(?!delete)\w+ \/api\/(leads|enquiries|imports)\b/, 'owner,counsellor'],
  [/ \/api\/(posts|bulletins|trending-topics|lists|media|documents|redirects|languages)\b/, 'owner,editor'],
];

test("each route is for those who need it, and any other is the owner's alone", async () => {
  const paths = await everyRoute(api);
  const wrong = [];
  for (const [path, methods] of Object.entries<object>(paths)) {
    for (const [method, { 'x-roles': roles = ['public'] }] of Object.entries(methods)) {
      const call = `${method} ${path}`;
      const [, audience = 'owner'] = AUDIENCES.find(([pattern]) => pattern.test(call)) ?? [];
      if (roles.join() !== audience) wrong.push(`${call} is for ${roles.join()}, not ${audience}`);
    }
  }
  expect(wrong).toEqual([]);
  expect(Object.keys(paths)).toEqual(expect.arrayContaining(['/api/leads', '/sitemap.xml']));
});
