import { describe, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { jpeg, pdf, traces } from '../../../testing/files';
import { libraryStepsOf } from '../../../testing/library';
import { useTestApi } from '../../../testing/test-api';
import { HOLDERS } from './holders';

const api = useTestApi();
const { newPdf, newJpeg, upload, add, change, markdown, read, search, replace, galleryItem } =
  libraryStepsOf(api);

describe('the library', () => {
  test('finds a file by any word of its names or its alt text, by its link, and by its kind', async () => {
    const content = await newJpeg();
    const { key, picture } = await upload(content, 'IMG_7001.jpg', { alt: 'Students at the कक्षा' });
    await upload(content, 'open-day.jpg');
    await upload(newPdf(), 'open-day 100%.pdf');
    for (const q of ['img_7001', 'कक्षा students', 'open-day.jpg', `https://site.example${picture.src}`])
      expect((await search(q)).map((file) => file.key)).toEqual([key]);
    expect(await search('%')).toMatchObject([{ name: 'open-day 100%.pdf', usedIn: [] }]);
    expect((await read('/api/media?q=open-day&kind=pdf,video')).items).toMatchObject([{ kind: 'pdf' }]);
  });

  test('gives every file once, page by page', async () => {
    const keys = [];
    for (let cursor = ''; cursor !== null;) {
      const { items, next } = await read(`/api/media?limit=2&cursor=${cursor}`);
      keys.push(...items.map(({ key }) => key));
      cursor = next;
    }
    expect(keys).toEqual((await traces(api.context)).rows.map(({ key }) => key).toReversed());
  });

  test('makes one entry of the same upload, also when they come at once', async () => {
    const [content, before] = [newPdf(), await traces(api.context)];
    const answers = await Promise.all([1, 2, 3, 4].map((n) => upload(content, `fees-${n}.pdf`)));
    expect(new Set(answers.map(({ src }) => src)).size).toBe(1);
    expect(answers.filter(({ isDuplicate }) => !isDuplicate)).toHaveLength(1);
    const { rows, stored } = await traces(api.context);
    expect([rows.length, stored.length]).toEqual([before.rows.length + 1, before.stored.length + 1]);
  });

  test('has its trigger on every table of content, and can name what each holds', async () => {
    const tablesWith = async (trigger) =>
      (
        await sql`select tgrelid::regclass::text as name from pg_trigger where tgname = ${trigger} order by 1`.execute(
          api.db,
        )
      ).rows.map(({ name }) => name);
    const recorded = await tablesWith('file_uses');
    expect((await tablesWith('public_content')).filter((name) => !recorded.includes(name))).toEqual([
      'live_releases',
      'trials',
    ]);
    expect(recorded).toEqual([...Object.keys(HOLDERS), 'item_versions', 'translations'].toSorted());
  });

  test("gives a post's or a bulletin's field a file that it has, by the field's own rule", async () => {
    const photo = await upload(await newJpeg(), 'lab.jpg', { alt: 'The lab' });
    const [paper, large] = [
      await upload(newPdf(), 'paper.pdf'),
      await upload(pdf(11 * 2 ** 20), 'large.pdf'),
    ];
    expect(await add('bulletins', 'Chosen', { pdfKey: paper.key, thumbnailKey: photo.key })).toMatchObject({
      fileName: 'paper.pdf',
      picture: photo.picture,
    });
    const refusal = async (pdfKey) => (await add('bulletins', 'Refused', { pdfKey })).fields.pdf;
    expect(await refusal(photo.key)).toBe('Please select a PDF file');
    expect(await refusal(large.key)).toBe('File size must be less than 10MB');
    expect(await refusal('gone')).toMatch(/no longer in the library/);
    expect((await replace(paper.key, pdf(11 * 2 ** 20), 'large.pdf')).json().message).toMatch(
      /10MB, because a bulletin/,
    );
  });
});

describe('a picture', () => {
  async function useEverywhere() {
    const { key, picture } = await upload(await newJpeg(), 'room.jpg');
    const shown = { ...picture, alt: 'A room' };
    const item = (await api.owner.post('/api/lists/gallery', { caption: 'Our room', picture: shown })).json();
    await api.owner.patch('/api/settings', { logo: { ...picture, alt: 'Our logo' } });
    const post = await add('posts', 'A visit', {
      thumbnailKey: key,
      ...markdown(`![A room](${picture.src})`),
    });
    const topic = await add('trending-topics', 'Soon', { trendingMediaKey: key, status: 'draft' });
    const pictures = async () => {
      const { picture: thumbnail, body } = await read(`/api/posts/${post.id}`);
      return [
        (await galleryItem(item.id)).picture,
        thumbnail,
        body[0].children[0],
        (await read(`/api/trending-topics/${topic.id}`)).picture,
        (await read('/api/settings')).logo,
      ];
    };
    return { key, picture, item, post, pictures };
  }

  test('knows where it is used', async () => {
    const { key, post } = await useEverywhere();
    expect((await read(`/api/media/${key}`)).usedIn).toMatchObject([
      { title: 'Our room', what: 'Gallery' },
      { title: 'A visit', path: `/blog/${post.slug}`, editPath: `/blog/edit/${post.id}`, state: 'live' },
      { title: 'Logo' },
      { title: 'Soon', state: 'draft' },
    ]);
  });

  test('is replaced everywhere, with its new size and each alt text as it was', async () => {
    const { key, picture, post, pictures } = await useEverywhere();
    const next = (await replace(key, await jpeg(1500, 500), 'wide.jpg')).json();
    expect(next).toMatchObject({ name: 'wide.jpg', alt: 'A room', picture: { width: 1500, height: 500 } });
    expect(next.usedIn).toHaveLength(4);
    const alts = ['A room', 'A room', 'A room', 'A room', 'Our logo'];
    expect(await pictures()).toEqual(alts.map((alt) => ({ ...next.picture, alt })));
    expect((await read(`/api/posts/${post.id}`)).content).toBe(`![A room](${next.src})`);

    expect((await api.visitor.get(next.src)).headers['cache-control']).toMatch(/max-age=31536000, immutable/);
    expect((await api.visitor.get(picture.sources[0].src)).headers.location).toBe(
      next.picture.sources[0].src,
    );
    expect((await traces(api.context)).stored.join()).not.toContain(key);
  });

  test('that was replaced while a form was open is saved as the new one', async () => {
    const { key, picture, item, post } = await useEverywhere();
    const next = (await replace(key, await newJpeg(), 'new.jpg')).json();
    await api.owner.put(`/api/lists/gallery/${item.id}`, { caption: 'A new caption', picture });
    expect((await galleryItem(item.id)).picture.src).toBe(next.src);
    const { body } = await change('posts', post, markdown(`![Old](${picture.src})`));
    expect(body[0].children[0].src).toBe(next.src);
  });

  test('that is replaced with another of the library becomes one with it', async () => {
    const { key } = await useEverywhere();
    const content = await newJpeg();
    const other = await upload(content, 'other.jpg');
    await add('posts', 'Another', { thumbnailKey: other.key });
    const merged = (await replace(key, content, 'other.jpg')).json();
    expect([merged.key, merged.usedIn.length]).toEqual([other.key, 5]);
  });

  test('gives its new alt text to each use that has no words of its own', async () => {
    const { key, post, pictures } = await useEverywhere();
    for (const alt of ['The *new* [room] & $1 <b>', 'Room 2']) {
      await api.owner.patch(`/api/media/${key}`, { alt });
      expect((await pictures()).map((picture) => picture.alt)).toEqual([alt, alt, alt, alt, 'Our logo']);
      const { content } = await read(`/api/posts/${post.id}`);
      expect((await change('posts', post, markdown(content))).body[0].children[0].alt).toBe(alt);
    }
  });

  test('does not lose its new alt text to a form that was opened before', async () => {
    const { key, post } = await useEverywhere();
    await api.owner.patch(`/api/media/${key}`, { alt: 'Room 3' });
    const stale = await change('posts', post, { version: String(post.version), thumbnailAlt: 'A room' });
    expect(stale.message).toMatch(/Someone else has saved/);
  });

  test('does not lose its new alt text to open settings either', async () => {
    const { key, picture } = await upload(await newJpeg(), 'logo.jpg');
    await api.owner.patch('/api/settings', { logo: { ...picture, alt: 'A shield' } });
    const { version, logo } = await read('/api/settings');
    await api.owner.patch(`/api/media/${key}`, { alt: 'A blue shield' });
    expect((await api.owner.patch('/api/settings', { version, logo })).statusCode).toBe(409);
    expect((await read('/api/settings')).logo.alt).toBe('A blue shield');
  });

  test('cannot be replaced with a file of another kind', async () => {
    const { key } = await upload(await newJpeg(), 'a.jpg');
    expect((await replace(key, newPdf(), 'a.pdf')).json().fields).toEqual({
      file: 'Please select an image file',
    });
  });

  test('cannot be deleted while a draft or the bin has it, nor unasked while an earlier version does', async () => {
    const before = await traces(api.context);
    const { key, picture } = await upload(await newJpeg(), 'a.jpg');
    const remove = async (query = '') => (await api.owner.delete(`/api/media/${key}${query}`)).body;
    const post = await add('posts', 'Unfinished', { status: 'draft', ...markdown(`![](${picture.src})`) });
    expect(await remove('?despiteVersions=true')).toContain('used in “Unfinished”');
    await api.owner.delete(`/api/posts/${post.id}`);
    expect(await remove()).toContain('“Unfinished” (in the bin)');
    await api.owner.post(`/api/posts/${post.id}/restore`);
    await change('posts', post, {});
    expect(await remove()).toContain('Earlier versions of “Unfinished”');
    expect(await remove('?despiteVersions=true')).toBe('');
    expect(await traces(api.context)).toEqual(before);
  });
});
