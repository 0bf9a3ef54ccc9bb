import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { setImmediate } from 'node:timers/promises';
import { afterAll, beforeAll, expect, jest, test } from '@jest/globals';
import { FILE_RULES, MB } from '@parkota/api-contract/rules/uploads';
import { fastify } from 'fastify';
import { answerError, HttpError } from '../../platform/http/errors';
import { formOf, jpeg, mp4, pdf, traces } from '../../testing/files';
import { useTestApi } from '../../testing/test-api';
import { acceptForms, pathOf, readForm, saveWithFiles } from '.';

const api = useTestApi();

/** A feature with a field for every rule. What it stores is served by the real API. */
const feature = fastify().setErrorHandler(answerError);
let origin;
beforeAll(async () => {
  await acceptForms(feature);
  feature.post('/', async (request) => {
    const { fields, files } = await readForm(request, api.context, FILE_RULES);
    if (fields.title === '') throw new HttpError(400, 'Title is required');
    return saveWithFiles(api.context, files, async (_, stored) => {
      if (fields.title === 'Stale') throw new HttpError(409, 'Someone else has saved');
      const saved = Object.values(stored).map((file) => ({
        name: file.name,
        kind: file.kind,
        path: pathOf(file),
      }));
      return { fields, file: saved[0] };
    });
  });
  origin = await feature.listen({ host: '127.0.0.1', port: 0 });
});
afterAll(() => feature.close());

async function send(fields: Parameters<typeof formOf>[0]) {
  const response = await fetch(origin, { method: 'POST', body: formOf(fields) });
  return { status: response.status, ...(await response.json()) };
}

async function leavingNothing<Result>(work: () => Promise<Result>) {
  const before = await traces(api.context);
  const result = await work();
  expect(await traces(api.context)).toEqual({ ...before, temporary: [] });
  return result;
}

const paddedJpeg = async (bytes) => Buffer.concat([await jpeg()], bytes);

test.each([
  ['thumbnail', 5, paddedJpeg, 'Thumbnail size must be less than 5MB'],
  ['bulletinPdf', 10, pdf, 'File size must be less than 10MB'],
  ['trendingPdf', 10, pdf, 'PDF file size must be less than 10MB'],
  ['trendingMedia', 50, mp4, 'File size must be less than 50MB'],
  ['picture', 10, paddedJpeg, 'Picture size must be less than 10MB'],
])('%s takes exactly %i MB, and refuses one byte more', async (field, megabytes, make, message) => {
  expect(await send({ [field]: [await make(megabytes * MB), 'a'] })).toMatchObject({ status: 200 });
  const refused = await leavingNothing(async () => send({ [field]: [await make(megabytes * MB + 1), 'a'] }));
  expect(refused).toEqual({ status: 413, message, fields: { [field]: message } });
});

test('answers with the limit even when much of the file is still to be sent', async () => {
  const refused = await leavingNothing(() => send({ bulletinPdf: [pdf(30 * MB), 'a.pdf'] }));
  expect(refused.message).toBe('File size must be less than 10MB');
});

test.each([
  ['thumbnail', pdf(), 'Please select an image file for thumbnail'],
  ['thumbnail', mp4(), 'Please select an image file for thumbnail'],
  ['trendingMedia', pdf(), 'Please select an image or video file'],
  ['bulletinPdf', Buffer.from('Only text'), 'Please select a PDF file'],
  [
    'trendingPdf',
    Buffer.from('A PDF begins with %PDF-1.7, as this text explains.'),
    'Please select a PDF file',
  ],
])('%s refuses another kind of file, whatever its name and type say', async (field, content, message) => {
  const refused = await leavingNothing(() => send({ [field]: [content, 'a.pdf', 'application/pdf'] }));
  expect(refused).toEqual({ status: 400, message, fields: { [field]: message } });
});

test('takes a PDF that has no declared type and stray bytes around it, and serves it byte for byte', async () => {
  const content = Buffer.concat([Buffer.from('\ufeff\r\nstray'), pdf(), Buffer.alloc(5000)]);
  const { file } = await send({ bulletinPdf: [content, 'a.pdf', 'application/octet-stream'] });
  const answer = await api.visitor.get(file.path);
  expect(answer.headers['content-type']).toBe('application/pdf');
  expect(answer.rawPayload.equals(content)).toBe(true);
});

test.each(['NOTICE.PDF', 'सुरक्षा सूचना.pdf', 'R&D #1 (50%)? "final".pdf', `${'सूचना'.repeat(39)}.pdf`])(
  'keeps the name %s in the admin and on download',
  async (name) => {
    const { file } = await send({ bulletinPdf: [pdf(300 + name.length), name] });
    expect(file.name).toBe(name);
    const disposition = String((await api.visitor.get(file.path)).headers['content-disposition']);
    expect(decodeURIComponent(disposition.split("filename*=UTF-8''")[1] ?? '')).toBe(name);
  },
);

test('answers ranges of a video, so that Safari plays it and every browser can seek', async () => {
  const { file } = await send({ trendingMedia: [mp4(2000), 'talk.bin'] });
  const ask = async (headers) => {
    const answer = await api.visitor.get(file.path, undefined, { headers });
    return [answer.statusCode, answer.headers['content-range'], answer.rawPayload.length];
  };
  expect(await ask({ range: 'bytes=0-1' })).toEqual([206, 'bytes 0-1/2000', 2]);
  expect(await ask({ range: 'bytes=1500-' })).toEqual([206, 'bytes 1500-1999/2000', 500]);
  expect(await ask({ range: 'bytes=-10' })).toEqual([206, 'bytes 1990-1999/2000', 10]);
  expect(await ask({ range: 'bytes=2000-' })).toEqual([416, 'bytes */2000', expect.any(Number)]);
  expect(await ask({ range: 'bytes=0-1', 'if-range': '"another"' })).toEqual([200, undefined, 2000]);

  const { headers } = await api.app.inject({ method: 'HEAD', url: file.path });
  expect(headers).toMatchObject({
    'content-type': 'video/mp4',
    'content-length': '2000',
    'accept-ranges': 'bytes',
  });
  expect(await ask({ 'if-none-match': headers.etag })).toEqual([304, undefined, 0]);
});

test('reads fields that come after a file, with their line breaks as typed, and passes over an empty file input', async () => {
  const { fields, file } = await send({
    thumbnail: [Buffer.alloc(0), ''],
    bulletinPdf: [pdf(), 'a.pdf'],
    text: 'एक\nदो',
  });
  expect([fields.text, file.kind]).toEqual(['एक\nदो', 'pdf']);
});

test('takes a JSON body as fields alone', async () => {
  const post = (payload) => feature.inject({ method: 'POST', url: '/', payload });
  expect((await post({ title: 'A' })).json()).toEqual({ fields: { title: 'A' } });
  expect((await post(['A'])).statusCode).toBe(400);
});

test.each<[string, Parameters<typeof formOf>[0], number]>([
  ['a field is not valid', { title: '' }, 400],
  ['a second file is refused', { thumbnail: [pdf(), 'a.jpg'] }, 400],
  ['a file is in a field that takes none', { other: [pdf(), 'a.pdf'] }, 400],
  ['a field is too long to be read whole', { title: 'a'.repeat(MB + 1) }, 413],
  ['there are too many fields', Object.fromEntries(Array.from({ length: 31 }, (_, n) => [`f${n}`, ''])), 413],
  ['the save fails', { title: 'Stale' }, 409],
])('keeps nothing of a good file when %s', async (_, rest, status) => {
  expect(await leavingNothing(() => send({ bulletinPdf: [pdf(999), 'a.pdf'], ...rest }))).toMatchObject({
    status,
  });
});

test("keeps none of a picture's sizes when the storage fails half way", async () => {
  const { storage } = api.context;
  const put = storage.put.bind(storage);
  const spy = jest
    .spyOn(storage, 'put')
    .mockImplementationOnce(put)
    .mockRejectedValueOnce(new Error('Disk full'));
  expect(await leavingNothing(async () => send({ thumbnail: [await jpeg(801), 'a.jpg'] }))).toMatchObject({
    status: 500,
  });
  spy.mockRestore();
});

const MULTIPART = { 'content-type': 'multipart/form-data; boundary=b' };
const OPENING =
  '--b\r\nContent-Disposition: form-data; name="bulletinPdf"; filename="a.pdf"\r\n\r\n%PDF-1.7\n%%EOF';

test.each([
  ['ends in the middle of a file', MULTIPART, OPENING],
  ['is not multipart at all', MULTIPART, 'Nothing of the kind'],
  ['names no boundary', { 'content-type': 'multipart/form-data' }, OPENING],
])('answers 400 to a body that %s', async (_, headers, body) => {
  expect((await leavingNothing(() => fetch(origin, { method: 'POST', headers, body }))).status).toBe(400);
});

test('keeps nothing of an upload whose connection breaks', async () => {
  async function untilTemporaryFiles(count) {
    while ((await traces(api.context)).temporary.length !== count) await setImmediate();
  }
  const before = await traces(api.context);
  const upload = httpRequest(origin, { method: 'POST', headers: MULTIPART });
  upload.write(OPENING + ' '.repeat(MB));
  await untilTemporaryFiles(1);
  await once(upload.destroy(), 'error');
  await untilTemporaryFiles(0);
  expect(await traces(api.context)).toEqual(before);
});
