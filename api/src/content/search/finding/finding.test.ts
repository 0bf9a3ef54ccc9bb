import { beforeAll, expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { DIPLOMA, searchOf } from '../../../testing/search';
import { useTestApi } from '../../../testing/test-api';

const api = useTestApi();
const { addCourse, addPost, answer, deploy, found } = searchOf(api);

beforeAll(() => deploy());

test('puts a title before a tag, and a tag before the text', async () => {
  await addPost({ title: 'Wombat policies' });
  await addPost({ title: 'Tagged', tags: 'wombat policy' });
  await addPost({ title: 'Mentioned', content: 'The policy on wombats.' });
  expect(await found('the wombat policy')).toEqual(['Wombat policies', 'Tagged', 'Mentioned']);
});

test('puts a course that is about a word before a post that is named after it', async () => {
  await addPost({ title: 'What is VAPT?', content: 'VAPT, explained.' });
  await addCourse('Application Security', { description: 'VAPT of web applications.' });
  expect(await found('vapt')).toEqual(['Application Security', 'What is VAPT?']);
});

test.each([
  ['A career in ethical hacking', 'ethical hacker'],
  ['Analysing an organisation', 'organization analysis'],
  ['Securing your Wi-Fi router', 'wifi'],
  ['Burp Suite in ten minutes', 'burpsuite'],
  ['Ransomware drills', 'ransom ware'],
  ['Café networks', 'cafe'],
  ['Numbat under NIS 2', 'nis2'],
  ['Numbat again', 'unmbat'],
  ['\u095B\u0930\u0942\u0930\u0940 किताबें पढ़ें।', '\u091C\u093C\u0930\u0942\u0930\u0940 किताब'],
  ['बच्चों की सुरक्षा', 'बच्चे'],
  ['पासवर्ड बदलें', 'पासबर्ड'],
  ['Passkeys on Linux', 'लिनक्स'],
])('finds “%s” by “%s”', async (title, q) => {
  await addPost({ title });
  expect(await found(q)).toContain(title);
});

test.each([
  'hacker course',
  'ethicalhacking',
  'ethicalhackingcourse',
  'e-mail hacking',
  'syber security diploma',
  'fishing diploma',
  'malwear diploma',
  'iso 2701',
  'ethical hacking course after 12th',
  'hacking kaise sikhe',
  'एथिकल हैकिंग की फ़ीस',
])('puts the diploma first for “%s”, with every word understood', async (q) => {
  expect((await found(q))[0]).toBe(DIPLOMA);
  expect((await answer(q)).isPartial).toBe(false);
});

test('mends a typing error while a post has the same one, and after that post is gone', async () => {
  const { id } = await addPost({ title: 'Ethical haking' });
  expect(await found('ethical haking')).toEqual(expect.arrayContaining([DIPLOMA, 'Ethical haking']));
  await api.owner.delete(`/api/posts/${id}`);
  expect((await answer('ethical haking')).items[0].title).toBe(DIPLOMA);
  await api.runJobs();
  expect(await answer('Ethical haking')).toMatchObject({ corrected: 'ethical hacking', isPartial: false });
});

test('never offers a word of a scheduled post as a correction', async () => {
  await addPost({ title: 'Project Nightjar', publishAt: '2099-01-01T00:00:00Z' });
  await api.runJobs();
  expect(await answer('nightjer')).toMatchObject({ items: [], corrected: null });
});

test('says so when a result has only some of the words, and takes no year for another', async () => {
  await addPost({ title: 'Plans for 2031' });
  expect(await found('2032')).toEqual([]);
  expect(await answer('blockchain diploma')).toMatchObject({ isPartial: true, corrected: null });
});

test('finds no course by a label that its page does not show', async () => {
  await addCourse('Empty');
  await addCourse('Emptied', { workbench: { title: 'Kali at work' } });
  await addCourse('Filled', { workbench: { title: 'Kali at work', skills: ['Scanning'] } });
  expect([await found('kali'), await found('workbench')]).toEqual([['Filled'], []]);
});

test('answers whatever is typed, and finds a post by its own title', async () => {
  const unit = fc.oneof(
    fc.constantFrom(
      '&',
      '|',
      '!',
      '(',
      ':*',
      '<->',
      '\\',
      "'",
      ' ',
      'a',
      'ʻ',
      '\u180E',
      '𝐚',
      '𠀀',
      'ं',
      '12th',
    ),
    fc.string({ unit: 'grapheme', maxLength: 4 }),
  );
  await fc.assert(
    fc.asyncProperty(fc.string({ unit, maxLength: 8 }), async (q) => {
      expect(await answer(q)).toHaveProperty('items');
      const { title } = await addPost({ title: `Axolotl ${q}` });
      expect(await found(title)).toContain(title);
    }),
    { seed: 4, numRuns: 28 },
  );
});
