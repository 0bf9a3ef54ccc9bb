import { describe, expect, test } from '@jest/globals';
import { slugOf } from '@parkota/api-contract/rules/slugs';
import * as fc from 'fast-check';
import { useTestApi } from '../../../testing/test-api';
import { renderStoredPosts } from '../markdown/stored-posts';

const api = useTestApi();
const WORDS = { title: 'A title', author: 'Asha', content: 'Words' };
const add = async (fields) => (await api.owner.post('/api/posts', { ...WORDS, ...fields })).json();
const change = async (id, fields) =>
  (await api.owner.put(`/api/posts/${id}`, { ...WORDS, ...fields })).json();

describe("a post's address", () => {
  const slugFor = async (fields) => {
    const { slug, fields: faults } = await add(fields);
    return slug ?? faults.slug;
  };

  test('comes from its title, is never taken twice, and is never an id or another page', async () => {
    const slugs: string[] = [];
    for (const title of [
      'Don’t click: Café R&D!',
      'Dont click cafe r d',
      'ओटीपी न दें।',
      '2027',
      'New',
      'Login',
      '🔐',
    ])
      slugs.push(await slugFor({ title }));
    expect(slugs).toEqual([
      'dont-click-cafe-r-d',
      'dont-click-cafe-r-d-2',
      'ओटीपी-न-दें',
      'post-2027',
      'post-new',
      'post-login',
      'post',
    ]);
    for (const slug of ['123', 'new', 'Edit', 'login', '?'])
      expect(await slugFor({ slug })).toContain('needs a word');
    expect(await slugFor({ slug: 'Post 2027' })).toContain('Another post');
  });

  test('stays through a new title, and reads the post as its id does, but no draft', async () => {
    const { id } = await add({ slug: 'सुरक्षा Tips' });
    expect((await change(id, { title: 'Another' })).slug).toBe('सुरक्षा-tips');
    const read = () => api.visitor.get(`/api/posts/${encodeURIComponent('सुरक्षा-TIPS')}`);
    expect((await read()).json().id).toBe(id);
    await change(id, { status: 'draft' });
    expect((await read()).statusCode).toBe(404);
  });

  test('is made the same again from itself', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'grapheme', maxLength: 150, size: 'max' }), (title) => {
        expect(slugOf(slugOf(title))).toBe(slugOf(title));
      }),
      { seed: 4 },
    );
  });
});

describe("the blog's lists", () => {
  const list = (query) => api.visitor.get(`/api/posts?${new URLSearchParams(query).toString()}`);
  const idsOf = async (query) => (await list(query)).json().map(({ id }) => id);

  test('have the posts with a tag, however the tags were typed', async () => {
    const { id, tags } = await add({ tags: ' UPI fraud,upi FRAUD, , ठगी' });
    expect(tags).toEqual(['UPI fraud', 'ठगी']);
    expect((await change(id, {})).tags).toEqual(tags);
    expect(await idsOf({ tag: 'ठगी' })).toEqual([id]);
    expect((await change(id, { tags: ['x'.repeat(61)] })).fields.tags).toContain('at most 60');
  });

  test('are searched by the words that a reader sees, however a keyboard spells them', async () => {
    const content =
      'Don’t **pan**ic over \u095E\u0930\u094D\u095B\u0940 [calls](https://example.com/hiddenpath)';
    const { id } = await add({ format: 'markdown', content });
    expect(await idsOf({ q: "don't panic \u092B\u093C\u0930\u094D\u091C\u093C\u0940" })).toEqual([id]);
    expect(await idsOf({ q: 'hiddenpath' })).toEqual([]);

    await api.db.updateTable('posts').set({ body: null, words: null }).where('id', '=', id).execute();
    await renderStoredPosts.onStart(api.context);
    await api.runJobs();
    expect(await idsOf({ q: 'panic calls' })).toEqual([id]);
  });

  test('stop counting a broad search when asked, with the same first page', async () => {
    const [whole, cut] = [
      await list({ q: 'words', limit: 2 }),
      await list({ q: 'words', limit: 2, countUpTo: 3 }),
    ];
    expect([cut.json(), cut.headers['x-total-count']]).toEqual([whole.json(), '3']);
  });
});
