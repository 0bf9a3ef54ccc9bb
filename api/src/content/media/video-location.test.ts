import { Readable } from 'node:stream';
import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { formOf, traces } from '../../testing/files';
import { useTestApi } from '../../testing/test-api';
import { readEarlierFiles } from './read-earlier-files';
import { removeLocation } from './video-location';

const api = useTestApi();

const PLACE = '+26.9124+075.7873/';

function box(type, ...content) {
  const whole = Buffer.concat(['....', type, ...content].map((part) => Buffer.from(part, 'latin1')));
  whole.writeUInt32BE(whole.length);
  return whole;
}

function longBox(type, content) {
  const whole = box(type, '........', content);
  whole.writeUInt32BE(1);
  whole.writeBigUInt64BE(BigInt(whole.length), 8);
  return whole;
}

/** Has its place wherever a phone or an editing program puts one. */
function phoneVideo(brand, frames) {
  const appleKeys = box('keys', box('mdta', 'com.apple.quicktime.location.ISO6709'));
  return Buffer.concat([
    box('ftyp', brand, '\0\0\0\0', brand),
    longBox('mdat', frames),
    box(
      'moov',
      box('mvhd', 'duration'),
      box(
        'trak',
        box('tkhd', 'rotation'),
        box('udta', box('loci', PLACE)),
        box('mdia', box('minf', 'offsets')),
      ),
      box('udta', box('©xyz', PLACE), box('XMP_', PLACE)),
      box('meta', appleKeys, box('ilst', box('data', PLACE))),
    ),
    box('uuid', Buffer.from('be7acfcb97a942e89c71999491e3afac', 'hex'), `<exif:GPSLatitude>${PLACE}`),
  ]);
}

function expectCleaned(served, sent, frames) {
  expect(served.toString('latin1')).not.toMatch(/26\.9124|location|GPS|xyz|loci/);
  expect(served).toHaveLength(sent.length);
  for (const kept of [frames, 'duration', 'rotation', 'offsets'])
    expect(served.indexOf(kept)).toBe(sent.indexOf(kept));
}

test.each(['mp42', 'qt  '])(
  'a video of the brand "%s" loses its location, and nothing in it moves',
  async (brand) => {
    const frames = 'frames that happen to spell udta and meta';
    const sent = phoneVideo(brand, frames);
    const { src } = (await api.owner.post('/api/media/files', formOf({ file: [sent, 'class.mov'] }))).json();
    expect(sent.includes(PLACE)).toBe(true);
    expectCleaned((await api.visitor.get(src)).rawPayload, sent, frames);
  },
);

test('a video that was converted to WebM loses it too', async () => {
  const element = (id, content) =>
    Buffer.concat([Buffer.from(id, 'hex'), Buffer.from([0x80 + content.length]), Buffer.from(content)]);
  const tags = element('1254c367', `location ${PLACE}`);
  const frames = element('1f43b675', 'frames, duration, rotation and offsets');
  const sent = Buffer.concat([
    element('1a45dfa3', element('4282', 'webm')),
    element('18538067', Buffer.concat([tags, frames, tags])),
  ]);
  const { src } = (await api.owner.post('/api/media/files', formOf({ file: [sent, 'class.webm'] }))).json();
  expect(src).toMatch(/class\.webm$/);
  expectCleaned((await api.visitor.get(src)).rawPayload, sent, frames);
});

test('a video from before the library loses its location at the next start, and keeps its address', async () => {
  const [key, sent] = ['a'.repeat(32), phoneVideo('mp42', 'old frames')];
  const parts = JSON.stringify([{ name: 'original', type: 'video/mp4', bytes: sent.length }]);
  await api.context.storage.put(`media/${key}-original`, Readable.from([sent]));
  const { id } = await api.db
    .insertInto('media')
    .values({ key, kind: 'video', name: 'old.mp4', parts })
    .returning('id')
    .executeTakeFirstOrThrow();
  await api.db.insertInto('fileAddresses').values({ key, mediaId: id }).execute();
  const { etag } = (await api.visitor.get(`/files/${key}/old.mp4`)).headers;

  await readEarlierFiles.run(api.context, {});
  const served = await api.visitor.get(`/files/${key}/old.mp4`, undefined, {
    headers: { 'if-none-match': etag },
  });
  expectCleaned(served.rawPayload, sent, 'old frames');
  expect((await traces(api.context)).stored).not.toContain(`${key}-original`);
  const again = await api.owner.post('/api/media/files', formOf({ file: [sent, 'again.mp4'] }));
  expect(again.json()).toMatchObject({ key, isDuplicate: true });
});

test('a damaged or cut video is no error, and cleaning it twice changes nothing more', async () => {
  const whole = phoneVideo('mp42', 'frames');
  const damage = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.constantFrom(0, 1, 7, 255)), {
    maxLength: 6,
  });
  await fc.assert(
    fc.asyncProperty(damage, fc.nat(whole.length), async (changes, length) => {
      const video = Buffer.from(whole.subarray(0, length));
      for (const [at, byte] of changes) video[at] = byte;
      await removeLocation(video, length);
      const once = Buffer.from(video);
      await removeLocation(video, length);
      expect(video).toEqual(once);
    }),
    { seed: 27, numRuns: 300 },
  );
});
