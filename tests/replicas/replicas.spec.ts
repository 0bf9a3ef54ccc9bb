import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { newPerson, sendForm } from '../support/forms';
import { buildFixture, pack, replaceWords, upload } from '../support/releases';
import { PASSWORD } from '../support/site';
import { expect, open } from '../support/test';
import { bodyOf, formWith, noise, post, SECRETS, test, textOf } from './cluster';

test('replicas that start together set the site up once, and each is ready', async ({ cluster }) => {
  const { apiA, apiB, shellA, shellB } = cluster;
  for (const { url } of [apiA, apiB, shellA, shellB]) expect((await fetch(`${url}/readyz`)).status).toBe(200);
  expect(await shellB.api('/api/people')).toHaveLength(1);
  expect((await shellB.api('/api/site')).lists.gallery).toHaveLength(9);
  expect((await cluster.store.keys()).filter((key) => key.startsWith('releases/'))).toHaveLength(4);
  expect(await bodyOf(shellA.url)).toBe(await bodyOf(shellB.url));
});

test("a page from one shell runs with the other's files, and its enquiry is seen from both", async ({
  page,
  cluster: { shellA, shellB },
}) => {
  await page.route('**/assets/**', async (route) =>
    route.fulfill({
      response: await route.fetch({ url: route.request().url().replace(shellA.url, shellB.url) }),
    }),
  );
  await open(page, '/');
  const person = newPerson();
  await sendForm(page.locator('#get-started'), person);
  await expect(page.getByRole('status')).toHaveText('Message sent successfully!');
  expect(await shellB.enquiries(person.name)).toHaveLength(1);
});

test('one filling sent to both at once is one enquiry, and each job runs once', async ({
  cluster: { shellA, shellB, webhook },
}) => {
  const people = Array.from({ length: 15 }, newPerson);
  const ids = await Promise.all(
    people.map(async (person) => {
      const answers = await Promise.all(
        [shellA, shellB].map(({ url }) => post(`${url}/api/enquiries`, { ...person, key: 'one' })),
      );
      expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 201]);
      return (await answers[0].json()).id;
    }),
  );
  const callsFor = (id) => webhook.received.filter((call) => Object(call).enquiry.id === id).length;
  await expect.poll(() => ids.every(callsFor)).toBe(true);
  // The next job goes in a later round of both runners, so by then a second run of these would have been heard.
  const { id } = await (await post(`${shellA.url}/api/enquiries`, newPerson())).json();
  await expect.poll(() => callsFor(id)).toBe(1);
  expect(ids.map(callsFor)).toEqual(ids.map(() => 1));
});

test('a write shows at once on the shell that carried it, and reaches the other by itself', async ({
  cluster: { shellA, shellB },
}) => {
  for (const { url } of [shellA, shellB]) await textOf(`${url}/blog`);
  await shellA.api('/api/posts', { title: 'Written on one replica', content: 'Text', author: 'Asha' });
  expect(await textOf(`${shellA.url}/blog`)).toContain('Written on one replica');
  await expect.poll(() => textOf(`${shellB.url}/blog`)).toContain('Written on one replica');
});

test('a deploy through one shell reaches the other, which serves its files too', async ({
  cluster: { shellA, shellB },
}) => {
  const { status, version } = await upload(shellA, 'labs', await pack(await buildFixture('mfe-labs')), {
    token: await shellA.token(),
  });
  expect(status).toBe(200);
  expect((await fetch(`${shellB.url}/assets/labs/${version}/remote-entry.js`)).status).toBe(200);
  await expect.poll(() => textOf(`${shellB.url}/labs/red`)).toContain(`/assets/labs/${version}/`);
});

test('an outage rolls nothing back, but a fault that one shell meets does, and the other shows it', async ({
  cluster: { shellA, shellB, postgres },
}) => {
  const [drills, token] = [await buildFixture('mfe-drills'), await shellA.token()];
  const deploy = async (words) =>
    (await upload(shellA, 'drills', await pack(replaceWords(drills, words)), { token })).version;
  const history = () => shellA.api('/api/releases/drills');
  const live = async () => (await history()).find((release) => release.live).version;
  const [one, two] = [
    await deploy({ WORDING: 'one' }),
    await deploy({ WORDING: 'two', BROKEN_CASE: '77', NEEDY_CASE: '55' }),
  ];
  await expect.poll(() => textOf(`${shellB.url}/drills`)).toContain(two);

  // The first release would now draw any case from what the shell has kept. The second needs more for one of them.
  expect(await textOf(`${shellB.url}/drills/cases/54`)).toMatch(/<h1>Case .*54<\/h1>/);
  await postgres.stop();
  expect((await fetch(`${shellB.url}/drills/cases/55`)).status).toBe(503);
  await postgres.start();
  await expect.poll(async () => (await fetch(`${shellB.url}/readyz`)).status).toBe(200);
  expect(await live()).toBe(two);

  await fetch(`${shellB.url}/drills/cases/77`);
  await expect.poll(live).toBe(one);
  await expect
    .poll(async () => (await history()).find(({ version }) => version === two).failures)
    .toContainEqual(expect.objectContaining({ place: 'server', address: '/drills/cases/77' }));
});

test('an upload to one replica is served by the other, in ranges too', async ({
  cluster: { shellA, shellB },
}) => {
  const { picture } = await shellA.api('/api/media', formWith(await noise(), 'सूचना.png'));
  const whole = Buffer.from(await (await fetch(shellB.url + picture.src)).arrayBuffer());
  expect(whole.subarray(8, 12).toString()).toBe('WEBP');
  const part = await fetch(shellB.url + picture.src, { headers: { range: 'bytes=8-11' } });
  expect([part.status, await part.text()]).toEqual([206, 'WEBP']);
});

test('an upload that is refused early gets its refusal through the shell', async ({
  cluster: { shellA },
}) => {
  const body = formWith(new Uint8Array(30 * 1024 * 1024), 'large.png');
  expect((await fetch(`${shellA.url}/api/media`, { method: 'POST', body })).status).toBe(401);
  await expect(shellA.api('/api/media', body)).rejects.toThrow(/answered 4\d\d: .*MB/);
});

test("a removed person's login ends on every replica", async ({ cluster: { shellA, shellB } }) => {
  const login = { username: 'leaving', password: PASSWORD };
  const { id } = await shellA.api('/api/people', { ...login, role: 'counsellor' });
  const { token } = await (await post(`${shellB.url}/api/login`, login)).json();
  const status = async () =>
    (await fetch(`${shellB.url}/api/leads`, { headers: { authorization: `Bearer ${token}` } })).status;
  expect(await status()).toBe(200);
  await shellA.api(`/api/people/${id}`, undefined, 'DELETE');
  expect(await status()).toBe(401);
});

test("the login limit is shared, and a visitor's address is believed only from a trusted proxy", async ({
  cluster: { shellA, shellB },
}) => {
  const guess = async ({ url }, claimed?) =>
    (
      await post(
        `${url}/api/login`,
        { username: 'guessed', password: 'wrong' },
        claimed && { 'x-forwarded-for': claimed },
      )
    ).status;
  for (let count = 0; count < 10; count++) expect(await guess(count % 2 ? shellA : shellB)).toBe(401);
  expect([await guess(shellA), await guess(shellB)]).toEqual([429, 429]);
  expect([await guess(shellA, '203.0.113.5'), await guess(shellB, '203.0.113.6')]).toEqual([401, 429]);
});

test("one id follows a request into the API's log, and no log, page or release holds a secret or a person", async ({
  cluster,
}) => {
  const { apiA, apiB, shellA, shellB, settings } = cluster;
  const person = newPerson();
  const answer = await post(`${shellA.url}/api/enquiries`, person);
  await shellA.enquiries(person.name);
  const id = String(answer.headers.get('x-request-id'));
  await apiA.process.printed(id);
  const line = apiA.process
    .output()
    .split('\n')
    .find((text) => text.includes(id));
  expect(JSON.parse(String(line))).toMatchObject({
    reqId: id,
    method: 'POST',
    route: '/api/enquiries',
    status: 201,
  });

  const kept = readdirSync(shellA.data, { recursive: true, encoding: 'utf8' })
    .map((name) => join(shellA.data, name))
    .filter((path) => statSync(path).isFile());
  expect(kept.length).toBeGreaterThan(20);
  const everything = [
    ...[apiA, apiB, shellA, shellB].map(({ process }) => process.output()),
    ...kept.map((path) => readFileSync(path, 'latin1')),
    await textOf(shellA.url),
    await textOf(`${shellA.url}/api/openapi.json`),
  ].join('\n');
  const secrets = [
    ...Object.values(SECRETS),
    settings.S3_SECRET_ACCESS_KEY,
    settings.DATABASE_URL,
    PASSWORD,
    await shellA.token(),
    person.phone,
  ];
  expect(secrets.filter((secret) => everything.includes(secret))).toEqual([]);
});
