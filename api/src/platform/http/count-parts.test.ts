import { expect, test } from '@jest/globals';
import { excessOfJson, excessOfValue } from '@parkota/api-contract/rules/request-limits';
import * as fc from 'fast-check';
import { formOf } from '../../testing/files';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi({ rateLimits: false });
const PERSON = { name: 'Asha', phone: '9876543210' };
const typed = (type) => ({ headers: { 'content-type': type } });
const [JSON_TYPE, FORM_TYPE] = [typed('application/json'), typed('application/x-www-form-urlencoded')];
const refusal = (answer) => [answer.statusCode, answer.json().message];
const naming = (limit) => [413, expect.stringContaining(limit)];
const fields = (count, value) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`f${at}`, value]));
const encoded = (given) => new URLSearchParams(given).toString();
const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
const valuesIn = (value) =>
  typeof value === 'object' && value !== null
    ? Object.values(value).reduce((sum: number, one) => sum + 1 + valuesIn(one), 0)
    : 0;

test('values are counted exactly, whatever their text holds and however they are spaced', () => {
  fc.assert(
    fc.property(fc.jsonValue({ maxDepth: 5 }), fc.constantFrom(0, 2), (value, indent) => {
      const [json, count] = [JSON.stringify([value], null, indent), valuesIn([value])];
      expect([excessOfJson(json, count), excessOfValue([value], count)]).toEqual([undefined, undefined]);
      expect(excessOfJson(json, count - 1)).toContain('at most');
      expect(excessOfValue([value], count - 1)).toContain('at most');
    }),
    { seed: 1 },
  );
});

test('an enquiry may have 1,000 fields, empty ones included, and no more', async () => {
  for (const [send, limit] of [
    [(given) => api.visitor.post('/api/enquiries', given), '1,000 values'],
    [(given) => api.visitor.post('/api/enquiries', encoded(given), FORM_TYPE), '1,000 fields'],
  ]) {
    expect((await send({ ...fields(998, ''), ...PERSON })).json()).toHaveProperty('id');
    expect(refusal(await send({ ...fields(999, ''), ...PERSON }))).toEqual(naming(limit));
  }
  expect(refusal(await api.visitor.post('/api/enquiries', fields(80_000, {})))).toEqual(
    naming('1,000 values'),
  );
});

test('a refusal stays small, however many faults there are and however long their names', async () => {
  const many = await api.visitor.post('/api/enquiries', fields(1000, {}));
  const long = await api.visitor.post('/api/enquiries', { ['n'.repeat(900_000)]: {} });
  expect([many.statusCode, Object.keys(many.json().fields).length]).toEqual([400, 100]);
  expect([long.statusCode, long.body.length < 2000]).toEqual([400, true]);
});

test('a list that is sent as one text is refused by its own limit', async () => {
  const list = Array.from({ length: 100_000 }, (_, at) => `A${at}`).join();
  const enquiry = await api.visitor.post('/api/enquiries', { ...PERSON, interests: list });
  expect(enquiry.json().fields.interests).toBe('Name at most 50 interests');
  const post = await api.owner.post('/api/posts', { title: 'A', author: 'B', content: 'C', tags: list });
  expect(refusal(post)).toEqual([400, expect.stringContaining('tags')]);
});

test('every route that takes JSON refuses too many values and too much depth, by name', async () => {
  const { paths } = (await api.visitor.get('/api/openapi.json')).json();
  const writes = Object.entries(paths).flatMap(([path, methods]) =>
    ['post', 'put', 'patch']
      .filter((method) => methods[method]?.requestBody)
      .map((method) => [method, path.replace(/\{\w+\}/g, '1')]),
  );
  expect(writes.length).toBeGreaterThan(50);
  const [wide, deep] = [JSON.stringify(Array(30_001).fill(0)), nested(51)];
  for (const [method, path] of writes) {
    const send = async (body) => [path, ...refusal(await api.owner[method](path, body, JSON_TYPE))];
    expect(await send(wide)).toEqual([path, ...naming(',000 values')]);
    expect(await send(deep)).toEqual([path, ...naming('50 levels')]);
  }
  expect((await api.owner.put('/api/documents/order', nested(50), JSON_TYPE)).statusCode).toBe(400);
});

test('a query string may have 1,000 fields and no more', async () => {
  expect((await api.visitor.get(`/api/posts?${encoded(fields(1000, ''))}`)).statusCode).toBe(200);
  expect(refusal(await api.visitor.get(`/api/posts?${encoded(fields(1001, ''))}`))).toEqual(
    naming('1,000 fields'),
  );
});

test('the fields of a multipart form are counted, and so is JSON inside one', async () => {
  const part = (name, type) =>
    `--b\r\nContent-Disposition: form-data; name="${name}"\r\nContent-Type: ${type}\r\n\r\n${nested(100_000)}\r\n--b--\r\n`;
  for (const [path, body] of [
    ['/api/posts', part('tags', 'application/json')],
    ['/api/imports', part('choices', 'application/json')],
    ['/api/imports', part('choices', 'text/plain')],
  ])
    expect(refusal(await api.owner.post(path, body, typed('multipart/form-data; boundary=b')))).toEqual(
      naming('50 levels'),
    );
  for (const path of ['/api/posts', '/api/imports'])
    expect(refusal(await api.owner.post(path, formOf(fields(31, 'x'))))).toEqual(naming('30 fields'));
});

test("a sender's call is counted however it is encoded", async () => {
  const { url } = (await api.owner.post('/api/sources', { kind: 'generic', name: 'Ours' })).json();
  const send = async (...given) => refusal(await api.visitor.post(new URL(url).pathname, ...given));
  expect(await send(nested(100_000), JSON_TYPE)).toEqual(naming('50 levels'));
  expect(await send(fields(30_001, 1))).toEqual(naming('30,000 values'));
  expect(await send(encoded(fields(1001, 'x')), FORM_TYPE)).toEqual(naming('1,000 fields'));
  expect(await send(formOf(fields(1001, 'x')))).toEqual(naming('1,000 fields'));
  expect((await send({ ...PERSON, marks: Array(2000).fill('x') }))[0]).toBe(200);
});
