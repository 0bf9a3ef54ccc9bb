import { Readable } from 'node:stream';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { sql } from 'kysely';
import { buildApp } from '../../../app';
import { useTestApi } from '../../../testing/test-api';
import { beginFingerprint } from './fingerprint';
import { forgetOldWrites } from './remembered-writes';

const api = useTestApi();
const keyed = (key, headers = {}) => ({ headers: { 'idempotency-key': key, ...headers } });
const faq = (question) => ({ question, answer: 'Yes.' });
const countFaqs = async (question) =>
  (await api.owner.get('/api/lists')).json().faq.filter((item) => item.question === question).length;
const remembered = async () =>
  JSON.stringify(await api.db.selectFrom('rememberedWrites').selectAll().execute());

test('a repeated write changes nothing and gets the first answer; another body is refused', async () => {
  const first = await api.owner.post('/api/lists/faq', faq('Once?'), keyed('a'));
  const again = await api.owner.post('/api/lists/faq', { answer: 'Yes.', question: 'Once?' }, keyed('a'));
  expect([first.statusCode, again.statusCode, again.body]).toEqual([201, 201, first.body]);
  expect(await countFaqs('Once?')).toBe(1);
  expect((await api.owner.post('/api/lists/faq', faq('Other?'), keyed('a'))).statusCode).toBe(409);

  const path = `/api/lists/faq/${first.json().id}`;
  expect((await api.owner.delete(path, undefined, keyed('a'))).statusCode).toBe(409);
  for (const _ of [1, 2]) expect((await api.owner.delete(path, undefined, keyed('b'))).statusCode).toBe(204);
  expect((await api.owner.delete(path, undefined, keyed('k'.repeat(256)))).json().message).toMatch(
    /1 to 255/,
  );
});

test("a key is one person's, and a refusal does not use it up", async () => {
  expect((await api.owner.post('/api/lists/faq', faq(''), keyed('c'))).statusCode).toBe(400);
  for (const client of [api.owner, await api.staff('editor')]) {
    expect((await client.post('/api/lists/faq', faq('Whose?'), keyed('c'))).statusCode).toBe(201);
  }
  expect(await countFaqs('Whose?')).toBe(2);
});

test('several at once, through two replicas, make one', async () => {
  const replica = await buildApp(api.context);
  const headers = { authorization: `Bearer ${api.owner.token}`, 'idempotency-key': 'd' };
  const answers = await Promise.all(
    [api.app, replica, api.app, replica].map((app) =>
      app.inject({ method: 'POST', url: '/api/lists/faq', payload: faq('Together?'), headers }),
    ),
  );
  await replica.close();
  expect(new Set(answers.map(({ statusCode, body }) => `${statusCode} ${body}`)).size).toBe(1);
  expect(await countFaqs('Together?')).toBe(1);
});

test('a form is the same whatever its boundary, and differs by a byte of its file', async () => {
  async function send(pdf) {
    const form = new FormData();
    for (const name of ['title', 'description', 'author']) form.set(name, 'Twice');
    form.set('pdf', new File([`%PDF-1.4\n${pdf.repeat(100_000)}\n%%EOF`], 'notice.pdf'));
    const encoded = new Response(form);
    const type = { 'content-type': encoded.headers.get('content-type') };
    return api.owner.post('/api/bulletins', Buffer.from(await encoded.arrayBuffer()), keyed('e', type));
  }
  const [first, again, other] = [await send('a'), await send('a'), await send('b')];
  expect([first.statusCode, again.body, other.statusCode]).toEqual([201, first.body, 409]);
  expect((await api.visitor.get('/api/bulletins?q=Twice')).json()).toHaveLength(1);
});

test("a form's fingerprint does not depend on how it is cut into packets", async () => {
  function fingerprintOf(boundary, text, size) {
    const form = `--${boundary}\r\n\r\n${text}\r\n--${boundary}--\r\n`;
    const raw = Readable.from(form.match(new RegExp(`[^]{1,${size}}`, 'g')).map((part) => Buffer.from(part)));
    const headers = { 'content-type': `multipart/form-data; boundary=${boundary}` };
    return beginFingerprint(Object({ method: 'POST', url: '/', raw, headers }), 'key')();
  }
  await fc.assert(
    fc.asyncProperty(fc.string(), fc.integer({ min: 1, max: 40 }), async (text, size) => {
      expect(await fingerprintOf('----Boundary7MA4', text, size)).toBe(
        await fingerprintOf('other1', text, 999),
      );
    }),
    { seed: 1 },
  );
});

test('no secret is kept, and its write is not done twice', async () => {
  const create = () => api.owner.post('/api/deploy-tokens', { section: 'labs', isTrusted: true }, keyed('f'));
  const { token } = (await create()).json();
  const { secret } = (await api.owner.post('/api/me/totp/setup', undefined, keyed('g'))).json();
  expect((await create()).json().message).toMatch(/already been done/);
  expect((await api.owner.get('/api/deploy-tokens')).json()).toHaveLength(1);
  for (const each of [token, secret]) expect(await remembered()).not.toContain(each);
});

test("erasure reaches the answers about a person, and leaves other people's", async () => {
  const add = (name, phone) => api.owner.post('/api/leads', { name, phone }, keyed(name));
  const { id } = (await add('Meera Sethi', '9876501234')).json();
  const other = await add('Kabir', '9876504321');
  await api.owner.patch(`/api/leads/${id}`, { note: 'Rings after six' }, keyed('h'));
  expect(await remembered()).toMatch(/Rings after six/);
  await api.owner.delete(`/api/leads/${id}`);

  expect(await remembered()).not.toMatch(/Meera|9876501234|Rings after six/);
  expect((await add('Meera Sethi', '9876501234')).statusCode).toBe(409);
  expect((await add('Kabir', '9876504321')).body).toBe(other.body);
});

test('a key is free again after its day, or once the process that held it has died', async () => {
  const send = () => api.owner.post('/api/lists/faq', faq('Later?'), keyed('i'));
  const lapse = (more = {}) =>
    api.db
      .updateTable('rememberedWrites')
      .set({ expiresAt: sql`now() - interval '1 second'`, ...more })
      .execute();
  await send();
  await lapse();
  await send();
  await lapse({ status: null });
  await send();
  expect(await countFaqs('Later?')).toBe(3);
  await lapse();
  await forgetOldWrites.run(api.context, {});
  expect(await remembered()).toBe('[]');
});
