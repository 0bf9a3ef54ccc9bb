import { beforeAll, expect, test } from '@jest/globals';
import { searchOf } from '../../../testing/search';
import { changePage } from '../../../testing/small-site';
import { useTestApi } from '../../../testing/test-api';

const api = useTestApi();
const { addPost, deploy } = searchOf(api);

const search = async (q, more = '') =>
  (await api.visitor.get(`/api/search?q=${encodeURIComponent(q)}${more}`)).json().items;
const pathsNow = async (q, more?) => (await search(q, more)).map(({ path }) => path);
const paths = (q, more?) => api.runJobs().then(() => pathsNow(q, more));

/** `words` are by the texts' English. */
async function translate(subject, words, more = {}) {
  const address = `/api/languages/hi/${subject}`;
  const { texts, version } = (await api.owner.get(address)).json();
  const given = texts
    .filter(({ english }) => english in words)
    .map(({ key, english }) => ({ key, text: words[english] }));
  const saved = await api.owner.put(address, { version, ...(given.length > 0 && { texts: given }), ...more });
  expect(saved.statusCode).toBe(200);
}

beforeAll(() => deploy(['yak', 'Yak herding']));

test('finds published Hindi, once, and leads to the page in the language of the search', async () => {
  await translate('documents/course.yak', { 'Yak herding': 'पशुपालन की पढ़ाई' }, { draft: true });
  expect(await paths('पशुपालन')).toEqual([]);
  await translate('documents/course.yak', {}, { status: 'published' });
  expect(await paths('पशुपालन')).toEqual(['/hi/yak']);
  expect(await search('पढाई')).toMatchObject([{ title: 'पशुपालन की पढ़ाई' }]);
  expect([await paths('herding'), await paths('herding', '&language=hi')]).toEqual([['/yak'], ['/hi/yak']]);
  expect(await paths('हैकिंग', '&language=hi')).toEqual(['/diploma', '/#questions']);
});

test('finds no Hindi that is hidden, or whose English is, even before the index catches up', async () => {
  await translate('documents/course.yak', {}, { status: 'hidden' });
  expect([await pathsNow('पशुपालन'), await paths('पशुपालन')]).toEqual([[], []]);
  expect(await paths('herding', '&language=hi')).toEqual(['/yak']);
  await translate('documents/course.yak', {}, { status: 'published' });
  expect(await paths('पशुपालन')).toEqual(['/hi/yak']);
  await changePage(api, 'course.yak', { status: 'hidden' });
  expect([await pathsNow('पशुपालन'), await paths('पशुपालन')]).toEqual([[], []]);
});

test('finds the Hindi of a post and an event, and of a question once the home page has Hindi', async () => {
  const post = await addPost({ title: 'Camels', content: 'Of **deserts**', format: 'markdown' });
  await translate(`posts/${post.id}`, { Camels: 'ऊँट', 'Of **deserts**': '**रेगिस्तान** के [बारे](/blog) में' });
  expect(await paths('रेगिस्तान')).toEqual(['/hi/blog/camels']);
  expect(await search('ऊंट')).toMatchObject([{ title: 'ऊँट', summary: 'रेगिस्तान के बारे में' }]);

  const add = async (list, fields) => (await api.owner.post(`/api/lists/${list}`, fields)).json();
  const event = await add('events', {
    title: 'Kites',
    date: '2099-01-14',
    location: 'Roof',
    description: 'Fly.',
  });
  await translate(`lists/${event.id}`, { Kites: 'पतंगबाज़ी' });
  expect(await paths('पतंगबाजी')).toEqual([`/hi/events/${event.id}`]);

  const question = await add('faq', { question: 'Is there a hostel?', answer: 'No.' });
  await translate(`lists/${question.id}`, { 'Is there a hostel?': 'क्या छात्रावास है?' });
  expect(await paths('छात्रावास')).toEqual([]);
  await translate('documents/home.home', { Home: 'होम' });
  expect(await paths('छात्रावास')).toEqual(['/hi#questions']);
});
