import { describe, expect, test } from '@jest/globals';
import { mp4, pdf } from '../../testing/files';
import { libraryStepsOf } from '../../testing/library';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi();
const { upload, add, change, markdown, read, search, replace, open } = libraryStepsOf(api);

describe('a link to a PDF or a video', () => {
  test('is checked at each opening, and gives the current version after any number of replacements', async () => {
    const { key, src } = await upload(pdf(3001), 'Fees (2026).pdf');
    const post = await add('posts', 'Fees', markdown(`[Fees](${src})`));
    const bulletin = await add('bulletins', 'Fees', { pdfKey: key });
    expect((await api.visitor.get(src)).headers['cache-control']).toBe('no-cache');
    await replace(key, pdf(3002), 'second.pdf');
    const third = (await replace(key, pdf(3003), 'third.pdf')).json();
    expect([await open(src), await open(bulletin.pdfPath)]).toEqual([3003, 3003]);
    expect((await api.visitor.get(src)).headers['cache-control']).toBe('no-cache');
    expect((await read(`/api/posts/${post.id}`)).content).toBe(`[Fees](${third.src})`);
    expect((await read(`/api/bulletins/${bulletin.id}`)).fileName).toBe('third.pdf');
  });

  test('gives nothing once its last user is in the bin, or is gone, but staff can still open it', async () => {
    const { src } = await upload(mp4(3010), 'tour.mp4');
    expect(await open(src)).toBe(3010);
    const [one, two] = [
      await add('posts', 'One', markdown(`[a](${src})`)),
      await add('posts', 'Two', markdown(`[a](${src})`)),
    ];
    await api.owner.delete(`/api/posts/${one.id}`);
    expect(await open(src)).toBe(3010);
    await api.owner.delete(`/api/posts/${two.id}`);
    expect(await open(src)).toBe('status 404');
    await api.owner.post(`/api/posts/${two.id}/restore`);
    expect(await open(src)).toBe(3010);
    await change('posts', two, {});
    await api.owner.delete(`/api/posts/bin/${one.id}`);
    const [{ isServed, previewSrc }] = await search(src);
    expect([isServed, await open(src), await open(`${src}?preview=guess`)]).toEqual([
      false,
      'status 404',
      'status 404',
    ]);
    expect(await open(previewSrc)).toBe(3010);
    expect(await open((await upload(mp4(3010), 'tour.mp4')).src)).toBe(3010);
  });

  test("is each bulletin's own, although two have the same PDF", async () => {
    const one = await add('bulletins', 'March', { pdf: [pdf(3020), 'march.pdf'] });
    const two = await add('bulletins', 'April', { pdf: [pdf(3020), 'april.pdf'] });
    expect([one.fileName, two.fileName]).toEqual(['march.pdf', 'april.pdf']);
    expect(await search('april.pdf')).toMatchObject([{ usedIn: [{ title: 'March' }, { title: 'April' }] }]);
    await api.owner.delete(`/api/bulletins/${two.id}`);
    expect([await open(one.pdfPath), await open(two.pdfPath)]).toEqual([3020, 'status 404']);
    await api.owner.post(`/api/bulletins/${two.id}/restore`);
    await change('bulletins', one, { pdf: [pdf(3021), 'march.pdf'] });
    await change('bulletins', two, { pdf: [pdf(3020), 'renamed.pdf'] });
    expect([await open(one.pdfPath), await open(two.pdfPath)]).toEqual([3021, 3020]);
  });

  test('of a bulletin follows that bulletin although a post links to it, for as long as it is public', async () => {
    const bulletin = await add('bulletins', 'May', { pdf: [pdf(3030), 'first-of-may.pdf'] });
    await add('posts', 'See May', markdown(`[May](${bulletin.pdfPath})`));
    await change('bulletins', bulletin, { pdf: [pdf(3031), 'two.pdf'] });
    const { pdfPath } = await change('bulletins', bulletin, { pdf: [pdf(3032), 'सूचना.pdf'] });
    expect(await open(bulletin.pdfPath)).toBe(3032);
    expect(await search('first-of-may')).toMatchObject([{ usedIn: [], isServed: false }]);

    await change('bulletins', bulletin, { status: 'draft' });
    const page = await api.visitor.get(bulletin.pdfPath, undefined, { headers: { accept: 'text/html' } });
    expect(page).toMatchObject({
      statusCode: 404,
      body: expect.stringContaining('<h1>This file is no longer here'),
    });
    await api.owner.delete(`/api/bulletins/${bulletin.id}`);
    expect([await open(pdfPath), await open((await search('सूचना'))[0].src)]).toEqual([
      'status 404',
      'status 404',
    ]);
  });

  test('of a testimonial follows its video, until that is in the bin', async () => {
    const [first, second] = [await upload(mp4(3050), 'a.mp4'), await upload(mp4(3051), 'b.mp4')];
    const [words] = (await read('/api/lists')).testimonials;
    const path = `/api/lists/testimonials/${words.id}`;
    for (const { src, name } of [first, second])
      await api.owner.put(path, { ...words, version: undefined, video: { src, name } });
    const [shown] = (await read('/api/lists')).testimonials;
    expect(shown.video).toEqual({ src: second.src, name: 'b.mp4' });
    expect(await open(first.src)).toBe(3051);
    await api.owner.delete(path);
    expect([await open(first.src), await open(second.src)]).toEqual(['status 404', 'status 404']);
  });

  describe('in a post', () => {
    const link = ({ src }) => markdown(`[Watch](${src})`);
    async function putInField({ src, name }) {
      const [words] = (await read('/api/lists')).testimonials;
      const fields = { ...words, version: undefined, video: { src, name } };
      expect((await api.owner.put(`/api/lists/testimonials/${words.id}`, fields)).statusCode).toBe(200);
    }

    test('follows the field that had the file, and staff can still open the old one', async () => {
      const first = await upload(mp4(3060), 'a.mp4');
      await putInField(first);
      const post = await add('posts', 'Watch', link(first));
      const second = (await replace(first.key, mp4(3061), 'b.mp4')).json();
      await putInField(await upload(mp4(3062), 'c.mp4'));
      await change('posts', post, markdown(`Do [watch](${second.src})`));
      expect([await open(first.src), await open(second.src)]).toEqual([3062, 3062]);
      expect(await open((await search(second.src))[0].previewSrc)).toBe(3061);
    });

    test("follows a bulletin, although it has the library's address", async () => {
      const bulletin = await add('bulletins', 'June', { pdf: [pdf(3070), 'first-of-june.pdf'] });
      const [file] = await search('first-of-june');
      await add('posts', 'See June', link(file));
      await change('bulletins', bulletin, { pdf: [pdf(3071), 'b.pdf'] });
      expect(await open(file.src)).toBe(3071);
    });

    test('keeps a file that it had before the field, or chose after it', async () => {
      const [before, after] = [await upload(mp4(3080), 'a.mp4'), await upload(mp4(3081), 'b.mp4')];
      const post = await add('posts', 'Before', link(before));
      await putInField(before);
      await change('posts', post, link(before));
      await putInField(after);
      await putInField(await upload(mp4(3082), 'c.mp4'));
      await add('posts', 'Last year', link(after));
      expect([await open(before.src), await open(after.src)]).toEqual([3080, 3081]);
    });
  });

  test('of a topic follows its video, and ends with its PDF', async () => {
    const topic = await add('trending-topics', 'Tour', {
      trendingMedia: [mp4(3040), 'a.mp4'],
      pdf: [pdf(3041), 'a.pdf'],
    });
    await change('trending-topics', topic, { trendingMedia: [mp4(3042), 'b.mp4'], removePdf: 'true' });
    expect([await open(topic.mediaPath), await open(topic.pdfPath)]).toEqual([3042, 'status 404']);
  });
});
