import { describe, expect, test } from '@jest/globals';
import type { ProseNode } from '@parkota/api-contract';
import { MB } from '@parkota/api-contract/rules/uploads';
import * as fc from 'fast-check';
import { offThread } from '../../../platform/off-thread/off-thread';
import { formOf, jpeg, mp4, pdf } from '../../../testing/files';
import { useTestApi } from '../../../testing/test-api';
import { markdownTask } from '../markdown/markdown-task';

const api = useTestApi();
const WORDS = { title: 'A title', author: 'Asha', content: 'Words', description: 'Words' };
const add = async (kind, fields) =>
  (await api.owner.post(`/api/${kind}`, formOf({ ...WORDS, ...fields }))).json();
const change = async (kind, id, fields) =>
  (await api.owner.put(`/api/${kind}/${id}`, { ...WORDS, ...fields })).json();

describe('a post', () => {
  test('is plain text with its line breaks, unless it says Markdown, which an edit keeps', async () => {
    expect(await add('posts', { content: '# One\n*two*' })).toMatchObject({
      content: '# One\n*two*',
      format: 'text',
      body: null,
    });
    const { id } = await add('posts', { format: 'markdown' });
    expect(await change('posts', id, { content: '# One\nSee [**two**](/blog)' })).toMatchObject({
      excerpt: 'One\nSee two',
      body: [
        { tag: 'h2', id: 'h-one', children: ['One'] },
        { tag: 'p', children: ['See ', { tag: 'a', href: '/blog' }] },
      ],
    });
  });

  test('may have 200,000 characters, and a brief list carries none of them', async () => {
    const content = 'क\n'.repeat(99_999) + 'कक';
    expect((await add('posts', { content })).content).toBe(content);
    expect((await add('posts', { content: `${content}a` })).message).toBe(
      'Content must be at most 200,000 characters',
    );
    expect((await api.visitor.get('/api/posts?brief=true&limit=1')).rawPayload.length).toBeLessThan(2000);
  });

  test('keeps its thumbnail through a save as JSON, and drops it when asked', async () => {
    const { id, thumbnail } = await add('posts', {
      thumbnail: [await jpeg(), 'IMG_01.JPG'],
      thumbnailAlt: 'A gate',
    });
    for (const sent of [thumbnail, null]) {
      expect(await change('posts', id, { thumbnail: sent })).toMatchObject({
        thumbnail,
        thumbnailName: 'IMG_01.JPG',
        picture: { alt: 'A gate' },
      });
    }
    expect(await change('posts', id, { removeThumbnail: true })).toMatchObject({
      thumbnail: null,
      socialImage: null,
    });
    expect((await api.visitor.get(thumbnail)).statusCode).toBe(200);
  });

  test('holds on to a picture for as long as one of its last 50 versions uses it', async () => {
    const { key, picture } = (
      await api.owner.post('/api/media', formOf({ file: [await jpeg(333, 222), 'gate.jpg'] }))
    ).json();
    const { id, body } = await add('posts', { format: 'markdown', content: `![A gate](${picture.src})` });
    expect(body).toEqual([{ tag: 'p', children: [{ ...picture, alt: 'A gate' }] }]);
    const keptBy = async () => (await api.owner.get(`/api/media/${key}`)).json().inVersionsOf;

    for (let version = 2; version <= 50; version++) await change('posts', id, {});
    expect(await keptBy()).toHaveLength(1);
    await change('posts', id, {});
    expect(await keptBy()).toEqual([]);
  });
});

describe('Markdown', () => {
  const preview = async (content) => (await api.owner.post('/api/posts/preview', { content })).json();

  test.each([
    '<script>alert(1)</script>',
    '[a](javascript:alert(1))',
    '![a](data:image/png;base64,AA)',
    'pay.example.com',
  ])('shows %s as text', async (content) =>
    expect(await preview(content)).toEqual([{ tag: 'p', children: [content] }]),
  );

  test('shows the site’s own picture by its full address, and keeps its file', async () => {
    const first = await add('posts', { thumbnail: [await jpeg(44, 33), 'gate.jpg'] });
    const path = first.thumbnail;
    const content = `![Gate](https://site.example${path})`;
    const picture = await preview(`![Gate](${path})`);
    expect(picture).toMatchObject([{ children: [{ alt: 'Gate', width: 44 }] }]);
    expect(await preview(content)).toEqual(picture);

    const { id, body } = await add('posts', { format: 'markdown', content });
    expect(body).toEqual(picture);
    await api.owner.delete(`/api/posts/${first.id}`);
    expect((await api.owner.delete(`/api/posts/bin/${first.id}`)).statusCode).toBe(204);
    expect((await api.visitor.get(`/api/posts/${id}`)).json().body).toEqual(picture);

    const href = `https://site.example.org${path}`;
    expect(await preview(`![Gate](${href})`)).toMatchObject([{ children: [{ tag: 'a', href }] }]);
  });

  test('links to a picture on another host, and never puts a link in a link', async () => {
    expect(
      await preview('![Map](https://example.com/a.png) [![Logo](https://example.com/b.png)](/)'),
    ).toEqual([
      {
        tag: 'p',
        children: [
          { tag: 'a', href: 'https://example.com/a.png', children: ['Map'] },
          ' ',
          { tag: 'a', href: '/', children: ['Logo'] },
        ],
      },
    ]);
  });

  test('keeps the words of an address that is written inside a link, and only the outer link', async () => {
    expect(await preview('[See <https://example.com> now](/blog)')).toEqual([
      {
        tag: 'p',
        children: [{ tag: 'a', href: '/blog', children: ['See ', 'https://example.com', ' now'] }],
      },
    ]);
  });

  test('shows a word that stands between thousands of asterisks', async () => {
    const stars = '*'.repeat(20_000);
    const { body } = await add('posts', { format: 'markdown', content: `${stars}Notice${stars}` });
    expect(JSON.stringify(body)).toContain('["Notice"]');
  });

  test('gives only harmless elements and links, whatever is typed', async () => {
    const marks = [
      '#',
      ' ',
      '\n',
      '\n\n',
      '*',
      '`',
      '```',
      '[a](',
      '![',
      '](',
      ')',
      '<',
      '>',
      '|',
      '-',
      '1. ',
      '~~',
      'a',
      '\t',
    ];
    const piece = fc.constantFrom(
      ...marks,
      'javascript:x',
      'JaVa&#115;cript:x',
      '<img src=x>',
      'https://example.com',
    );
    const faultsOf = (nodes: ProseNode[]): string[] =>
      nodes.flatMap((node) => {
        if (typeof node === 'string' || !('tag' in node)) return [];
        const isKnown =
          /^(p|h[234]|blockquote|[uo]l|li|pre|code|[hb]r|table|thead|tbody|t[rhd]|a|strong|em|s)$/.test(
            node.tag,
          );
        return isKnown && !/^\s*javascript:/i.test(node.href ?? '')
          ? faultsOf(node.children)
          : [JSON.stringify(node)];
      });
    await fc.assert(
      fc.asyncProperty(fc.array(piece, { maxLength: 30, size: 'max' }), async (pieces) => {
        const { body } = await markdownTask.run({ source: pieces.join(''), pictures: {} }, () => {});
        expect(faultsOf(JSON.parse(body))).toEqual([]);
      }),
      { seed: 4, numRuns: 1000 },
    );
  });
});

describe('heavy Markdown', () => {
  const table = (columns, rows) =>
    `${'|a'.repeat(columns)}|\n${'|-'.repeat(columns)}|\n${'|b|\n'.repeat(rows)}\n`;
  const TABLES = table(250, 250).repeat(99);
  const pictures = (count, src = 'https://example.com/a.png') => `![a](${src})\n`.repeat(count);
  const bodyOf = async (id) => (await api.visitor.get(`/api/posts/${id}`)).json().body;

  test.each([
    ['at most 40,000 cells', TABLES],
    ['at most 40,000 cells', table(200, 200)],
    ['at most 500 pictures', pictures(501)],
    ['too much formatting', `[a]: /${'x'.repeat(50_000)}\n\n${'[a] '.repeat(30_000)}`],
  ])('is refused with "%s", in a save and in a preview', async (words, content) => {
    const refusal = { fields: { content: expect.stringContaining(words) } };
    expect(await add('posts', { format: 'markdown', content })).toMatchObject(refusal);
    expect((await api.owner.post('/api/posts/preview', { content })).json()).toMatchObject(refusal);
  });

  test('is taken up to the limits, and a read renders nothing', async () => {
    const { id, body } = await add('posts', { format: 'markdown', content: table(200, 199) + pictures(500) });
    expect(body[0].children[1].children).toHaveLength(199);
    await api.db
      .updateTable('posts')
      .set({ content: 'Changed behind its back' })
      .where('id', '=', id)
      .execute();
    expect(await bodyOf(id)).toHaveLength(2);
  });

  test('still opens when it was stored before there were limits', async () => {
    const { picture } = (
      await api.owner.post('/api/media', formOf({ file: [await jpeg(), 'a.jpg'] }))
    ).json();
    async function storedBody(content) {
      const { id } = await add('posts', { format: 'markdown' });
      await api.db.updateTable('posts').set({ content, body: null }).where('id', '=', id).execute();
      return bodyOf(id);
    }
    expect(await storedBody(TABLES)).toEqual([{ tag: 'pre', children: [TABLES] }]);
    const [{ children }] = await storedBody(pictures(600, picture.src));
    expect(children.filter((node) => node.src)).toHaveLength(500);
    expect(children.filter((node) => node.href)).toHaveLength(100);
  });

  test('that runs out of time or memory costs only itself', async () => {
    const input = { source: `${'>'.repeat(90)} *a*\n\n`.repeat(20_000), pictures: {} };
    const refusal = { statusCode: 413, message: markdownTask.tooHeavy };
    await expect(offThread({ ...markdownTask, seconds: 0.001 }, input)).rejects.toMatchObject(refusal);
    await expect(offThread({ ...markdownTask, heapMb: 48 }, input)).rejects.toMatchObject(refusal);
    expect((await add('posts', { format: 'markdown' })).body).toEqual([{ tag: 'p', children: ['Words'] }]);
  });
});

describe('a bulletin', () => {
  test('needs a PDF of at most 10MB, which keeps its name', async () => {
    expect((await add('bulletins', {})).fields).toEqual({ pdf: 'Please select a PDF file' });
    expect((await add('bulletins', { pdf: [pdf(10 * MB + 1), 'a.pdf'] })).message).toBe(
      'File size must be less than 10MB',
    );
    expect((await add('bulletins', { pdf: [pdf(), 'सुरक्षा सूचना.pdf'] })).fileName).toBe('सुरक्षा सूचना.pdf');
  });

  test('that is a sample has a real PDF of one page', async () => {
    const samples = (await api.visitor.get('/api/bulletins')).json().filter(({ sample }) => sample);
    expect(samples).toHaveLength(3);
    for (const { pdfPath } of samples)
      expect((await api.visitor.get(pdfPath)).body).toMatch(/^%PDF-[^]*\/Count 1\n/);
  });
});

describe('a trending topic', () => {
  test('needs its media, whose type comes from its content', async () => {
    expect((await add('trending-topics', {})).fields).toEqual({
      trendingMedia: 'Please select an image or video file',
    });
    const topic = await add('trending-topics', {
      trendingMedia: [mp4(), 'clip.jpg', 'image/jpeg'],
      pdf: [pdf(), 'a.pdf'],
    });
    expect(topic).toMatchObject({ mediaType: 'video', order: 0, picture: null, fileName: 'a.pdf' });
    expect(await change('trending-topics', topic.id, { removePdf: true })).toMatchObject({ pdfPath: null });
  });

  test('reads its order as a whole number of at least 0, keeps it through an edit, and is listed by it', async () => {
    const { id } = await add('trending-topics', { trendingMedia: [mp4(), 'a.mp4'] });
    const orders: number[] = [];
    for (const order of ['', 'first', '-3', '2.9', 7, undefined])
      orders.push((await change('trending-topics', id, { order })).order);
    expect(orders).toEqual([0, 0, 0, 2, 7, 7]);
    expect((await api.visitor.get('/api/trending-topics')).json().map(({ order }) => order)).toEqual([
      0, 1, 2, 3, 7,
    ]);
  });
});

test('topics that are put in a new order take each other’s places', async () => {
  const listed = async () => (await api.visitor.get('/api/trending-topics')).json().map(({ id }) => id);
  const [first, second, third, ...rest] = await listed();
  expect((await api.owner.put('/api/trending-topics/order', { ids: [third, first] })).statusCode).toBe(204);
  expect(await listed()).toEqual([third, second, first, ...rest]);
  expect((await api.owner.put('/api/trending-topics/order', { ids: [first, 999_999] })).statusCode).toBe(409);
});
