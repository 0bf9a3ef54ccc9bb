import { randomBytes } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { MB, sharePathOf } from '@parkota/api-contract/rules/uploads';
import * as fc from 'fast-check';
import sharp from 'sharp';
import { formOf, jpeg, pdf, traces } from '../../testing/files';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi();

const send = (content: Buffer, name = 'photo.jpg', client = api.owner) =>
  client.post('/api/media', formOf({ file: [content, name, 'image/jpeg'], alt: 'A wall' }));
const upload = async (content: Buffer, name?: string) => (await send(content, name)).json().picture;
const bytesAt = async (src) => (await api.visitor.get(src)).rawPayload;
const svg = (inside: string, size = 'width="80" height="40"') =>
  Buffer.from(`<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg" ${size}>${inside}</svg>`);

test('serves a picture as WebP in several widths, with its dimensions and alt text', async () => {
  const picture = await upload(await jpeg(800, 600));
  expect(picture).toMatchObject({ alt: 'A wall', width: 800, height: 600 });
  expect(picture.sources.map(({ width }) => width)).toEqual([320, 640, 800]);
  for (const { src, width } of picture.sources) {
    const answer = await api.visitor.get(src);
    expect(answer.headers).toMatchObject({
      'content-type': 'image/webp',
      'cache-control': expect.stringContaining('immutable'),
    });
    expect(await sharp(answer.rawPayload).metadata()).toMatchObject({ format: 'webp', width });
  }
});

test('turns a sideways phone photo upright in every size, and drops its location', async () => {
  // Stored wide with a red left half. Orientation 6 makes it tall, with the red on top.
  const photo = await sharp(
    svg(
      '<path fill="red" d="M0 0h500v700H0z"/><path fill="blue" d="M500 0h500v700H500z"/>',
      'width="1000" height="700"',
    ),
  )
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '26/1 55/1 0/1' } })
    .jpeg()
    .toBuffer();
  expect(await sharp(photo).metadata()).toMatchObject({ orientation: 6, exif: expect.anything() });

  const picture = await upload(photo);
  expect(picture).toMatchObject({ width: 700, height: 1000 });
  for (const src of [...picture.sources.map((source) => source.src), sharePathOf(picture)]) {
    const image = sharp(await bytesAt(src));
    const { exif, xmp, orientation, width } = await image.metadata();
    expect([exif, xmp, orientation]).toEqual([undefined, undefined, undefined]);
    const [red] = await image
      .extract({ left: width - 5, top: 5, width: 1, height: 1 })
      .raw()
      .toBuffer();
    expect(red).toBeGreaterThan(200);
  }
});

test('gives even a 4 MB picture of noise a 1200×630 JPEG of under 300 KB for sharing', async () => {
  const raw = { width: 1500, height: 950, channels: 3 } as const;
  const noise = await sharp(randomBytes(1500 * 950 * 3), { raw })
    .png()
    .toBuffer();
  expect(noise.length).toBeGreaterThan(4 * MB);
  const shared = await bytesAt(sharePathOf(await upload(noise)));
  expect(await sharp(shared).metadata()).toMatchObject({ format: 'jpeg', width: 1200, height: 630 });
  expect(shared.length).toBeLessThan(300_000);
});

test("keeps a picture's name in the admin, and on download with its new format's extension", async () => {
  const { name, picture } = (await send(await jpeg(810), 'IMG_01.JPG')).json();
  expect(name).toBe('IMG_01.JPG');
  expect((await api.owner.get(`/api/media/${picture.src.split('/')[2]}`)).json().name).toBe('IMG_01.JPG');
  expect((await api.visitor.get(picture.src)).headers['content-disposition']).toContain('"IMG_01.webp"');
});

test('serves an SVG with a script in it only as pixels', async () => {
  const picture = await upload(svg('<script>alert(1)</script><circle r="20"/>'), 'logo.svg');
  expect(picture).toMatchObject({ width: 1920, height: 960 });
  const { headers, rawPayload } = await api.visitor.get(picture.src);
  expect(headers).toMatchObject({ 'content-type': 'image/webp', 'x-content-type-options': 'nosniff' });
  expect(headers['content-security-policy']).toContain("script-src 'none'");
  expect(rawPayload.includes('alert')).toBe(false);
  expect((await api.visitor.get(picture.src.replace('1920.webp', 'logo.svg'))).statusCode).toBe(404);
});

test('keeps a GIF moving, with the dimensions of one frame', async () => {
  const frames = ['red', 'blue'].map((fill) =>
    svg(`<rect width="400" height="100" fill="${fill}"/>`, 'width="400" height="100"'),
  );
  const picture = await upload(
    await sharp(frames, { join: { animated: true } })
      .gif()
      .toBuffer(),
  );
  expect(picture).toMatchObject({ width: 400, height: 100 });
  expect(await sharp(await bytesAt(picture.sources[0].src)).metadata()).toMatchObject({
    pages: 2,
    width: 320,
  });
});

test('takes a picture of 100 megapixels, and refuses a larger one by naming the limit', async () => {
  expect(await upload(svg('', 'width="10000" height="10000"'))).toMatchObject({ width: 1920 });
  const answer = await send(svg('', 'width="10001" height="10000"'));
  expect([answer.statusCode, answer.json().message]).toEqual([
    413,
    'A picture may have at most 100 megapixels',
  ]);
});

test.each([
  ['text named .jpg', async () => Buffer.from('Not a picture'), 'Please select an image file'],
  [
    'a web page that holds a drawing',
    async () => Buffer.from('<html><svg></svg></html>'),
    'Please select an image file',
  ],
  ['an empty file', async () => Buffer.alloc(0), 'Please select an image file'],
  ['a PDF', async () => pdf(), 'Please select an image file'],
  ['half of a JPEG', async () => (await jpeg()).subarray(0, 1500), 'save it as JPEG'],
  [
    'a HEIC',
    async () => Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'.padEnd(200, '\0')),
    'save it as JPEG',
  ],
])('refuses %s, says why, and keeps nothing of it', async (_, make, words) => {
  const before = await traces(api.context);
  const answer = await send(await make());
  expect(answer.statusCode).toBe(400);
  expect(answer.json().fields.file).toContain(words);
  expect(await traces(api.context)).toEqual(before);
});

test('lets an editor upload, but not a counsellor or a visitor', async () => {
  const statuses: number[] = [];
  for (const client of [await api.staff('editor'), await api.staff('counsellor'), api.visitor]) {
    statuses.push((await send(await jpeg(), 'a.jpg', client)).statusCode);
  }
  expect(statuses).toEqual([201, 403, 401]);
});

/** A small JPEG whose header claims another size. */
async function claiming(width: number, height: number, progressive: boolean) {
  const content = await sharp(await jpeg(16, 16))
    .jpeg({ progressive })
    .toBuffer();
  const frame = content.indexOf(Buffer.from([0xff, progressive ? 0xc2 : 0xc0]));
  content.writeUInt16BE(height, frame + 5);
  content.writeUInt16BE(width, frame + 7);
  return content;
}

test('refuses any picture past its limit by its header alone, and names the limit', async () => {
  const sizes = fc.record({
    width: fc.integer({ min: 2000, max: 60_000 }),
    more: fc.nat(5000),
    progressive: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(sizes, async ({ width, more, progressive }) => {
      const height = Math.floor((progressive ? 25e6 : 100e6) / width) + 1 + more;
      const answer = await send(await claiming(width, height, progressive));
      const limit = width * height > 100e6 ? 100 : 25;
      expect([answer.statusCode, answer.json().message]).toEqual([
        413,
        expect.stringContaining(`at most ${limit} megapixels`),
      ]);
    }),
    { seed: 19, numRuns: 25 },
  );
});

test("takes a phone's photo that is larger than a progressive one may be", async () => {
  expect(await upload(await jpeg(13_000, 2000))).toMatchObject({ width: 1920 });
});

test('a picture that takes too much memory costs only itself', async () => {
  const source = await jpeg(2000, 2000);
  const blurred = svg(
    '<filter id="f"><feGaussianBlur stdDeviation="9000"/></filter>' +
      '<g filter="url(#f)" opacity=".9">'.repeat(12) +
      '<rect width="1920" height="8000"/>' +
      '</g>'.repeat(12),
    'width="1920" height="8000"',
  );
  const answer = await send(blurred);
  expect([answer.statusCode, answer.json().message]).toEqual([413, expect.stringContaining('300 MB')]);
  expect(await upload(source)).toMatchObject({ width: 1920 });
});
