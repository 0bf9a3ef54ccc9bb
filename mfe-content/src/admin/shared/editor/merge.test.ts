import { expect, test } from '@jest/globals';
import { leavesOf, withRowKeys } from '@parkota/contract/documents';
import { blocks, choice, group, list, picture, text } from '@parkota/contract/fields';
import fc from 'fast-check';
import { valueAt, withValue } from '../form/schema';
import { inPresentNames } from './kept-work';
import { merge } from './merge';

const schema = group('Course', {
  title: text('Title'),
  photo: picture('Photo'),
  steps: list('Steps', group('Step', { name: text('Name'), text: text('Text') })),
  tags: list('Tags', text('Tag')),
});
const [a, b, c, d, e] = ['a', 'b', 'c', 'd', 'e'].map((name) => ({ name, text: `about ${name}` }));
const base = { title: 'SOC', photo: null, steps: [a, b, c], tags: ['x', 'y'] };
const withoutKeys = (value) =>
  JSON.parse(JSON.stringify(value, (name, part) => (name === '_key' ? undefined : part)));
/** These rows have no keys, as when a program has written them. */
const merged = (mine, theirs) =>
  withoutKeys(merge(schema, { base, mine: { ...base, ...mine }, theirs: { ...base, ...theirs } }));
const b2 = { ...b, text: 'new' };

test.each([
  ['different fields', { title: 'Mine' }, { tags: [] }, { title: 'Mine', tags: [] }],
  [
    'different fields of one row',
    { steps: [a, b2, c] },
    { steps: [a, { ...b, name: 'B' }, c] },
    { steps: [a, { name: 'B', text: 'new' }, c] },
  ],
  ['an edit, and a move of its row', { steps: [a, b2, c] }, { steps: [b, a, c] }, { steps: [b2, a, c] }],
  ['an edit, and a removal above it', { steps: [b, c] }, { steps: [a, b2, c] }, { steps: [b2, c] }],
  [
    'an edit, and a copy of its row',
    { steps: [a, b, b, c] },
    { steps: [a, b2, c] },
    { steps: [a, b2, b, c] },
  ],
  ['a removal, and an addition above it', { steps: [a, c] }, { steps: [d, a, b, c] }, { steps: [d, a, c] }],
  ['two additions', { steps: [a, b, c, d] }, { steps: [a, b, c, e] }, { steps: [a, b, c, d, e] }],
  ['different lines of a list', { tags: ['X', 'y'] }, { tags: ['x', 'Y'] }, { tags: ['X', 'Y'] }],
  ['a space that the API trimmed', { title: 'New ' }, { title: 'New' }, { title: 'New ' }],
  ['a field that this release does not know', { title: 'Mine' }, { later: 1 }, { title: 'Mine', later: 1 }],
])('merges %s', (_, mine, theirs, both) => {
  expect(merged(mine, theirs)).toEqual({ data: { ...base, ...both }, conflicts: [] });
});

test.each([
  ['the same field', { title: 'Mine' }, { title: 'Theirs' }, 'title', 'Theirs'],
  [
    'the same picture',
    { photo: { src: '/1', alt: 'x' } },
    { photo: { src: '/2', alt: '' } },
    'photo',
    { src: '/2', alt: '' },
  ],
  [
    'the same field of a row that was moved',
    { steps: [a, b2, c] },
    { steps: [{ ...b, text: 'other' }, a, c] },
    'steps.0.text',
    'other',
  ],
  [
    'a row that one removed and the other changed',
    { steps: [a, c] },
    { steps: [a, b2, c] },
    'steps',
    [a, b2, c],
  ],
  ['two different orders', { steps: [b, a, c] }, { steps: [a, c, b] }, 'steps', [a, c, b]],
])('asks about %s', (_, mine, theirs, path, value) => {
  expect(merged(mine, theirs).conflicts).toEqual([{ path, theirs: value }]);
});

test('no word that either typed is lost without a question', () => {
  const step = fc.tuple(fc.constantFrom('name', 'text', 'add', 'remove', 'move'), fc.nat(3));
  function edit(who, steps) {
    let data = base;
    for (const [count, [action, at]] of steps.entries()) {
      const [word, rows] = [`${who}${count}!`, data.steps];
      if (action === 'add')
        data = { ...data, steps: [...rows.slice(0, at), { name: word, text: '' }, ...rows.slice(at)] };
      else if (action === 'remove') data = { ...data, steps: rows.filter((_, place) => place !== at) };
      else if (action === 'move') data = { ...data, steps: [...rows.slice(at), ...rows.slice(0, at)] };
      else if (valueAt(data, `steps.${at}`)) data = withValue(data, `steps.${at}.${action}`, word);
    }
    return data;
  }
  const edits = fc.array(step, { maxLength: 4 });
  fc.assert(
    fc.property(edits, edits, (own, others) => {
      const [mine, theirs] = [edit('mine', own), edit('theirs', others)];
      const result = JSON.stringify(merge(schema, { base, mine, theirs }));
      const typed = JSON.stringify([mine, theirs]).match(/\w+!/g) ?? [];
      expect(typed.filter((word) => !result.includes(word))).toEqual([]);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('two edits to different fields always both survive, in nested rows too, wherever the rows have gone', () => {
  const lesson = group('Lesson', { name: text('Name'), hours: text('Hours') });
  const month = group('Month', { title: text('Title'), lessons: list('Lessons', lesson) });
  const course = group('Course', {
    title: text('Title'),
    blocks: blocks('Blocks', { month, note: group('Note', { words: text('Words') }) }),
  });
  // Few words, so that many rows read alike.
  const word = fc.constantFrom('', 'a', 'b');
  const lessons = fc.array(fc.record({ name: word, hours: word }), { maxLength: 3 });
  const block = fc.oneof(
    fc.record({ type: fc.constant('month'), title: word, lessons }),
    fc.record({ type: fc.constant('note'), words: word }),
  );
  const start = fc.record({ title: word, blocks: fc.array(block, { minLength: 1, maxLength: 4 }) });
  const writers = fc.infiniteStream(fc.constantFrom('mine', 'theirs', 'nobody'));
  const turned = (rows, by) => [...rows.slice(by), ...rows.slice(0, by)];
  const moved = (data, by) => ({
    ...data,
    blocks: turned(data.blocks, by).map((one) =>
      one.lessons ? { ...one, lessons: turned(one.lessons, by) } : one,
    ),
  });
  const added = (data) => ({
    ...data,
    blocks: [{ type: 'note', words: 'added', _key: 'new' }, ...data.blocks],
  });

  fc.assert(
    fc.property(start, writers, fc.nat(2), fc.constantFrom('mine', 'theirs'), (given, writer, by, mover) => {
      const first = withRowKeys(course, given);
      const sides = { mine: first, theirs: first };
      let both = first;
      for (const { path } of leavesOf(course, first)) {
        const who = writer.next().value;
        if (who === 'nobody') continue;
        sides[who] = withValue(sides[who], path, `${who} at ${path}`);
        both = withValue(both, path, `${who} at ${path}`);
      }
      sides[mover] = added(moved(sides[mover], by));
      const { data, conflicts } = merge(course, { base: first, ...sides });
      expect(conflicts).toEqual([]);
      expect(withoutKeys(data)).toEqual(withoutKeys(added(moved(both, by))));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('a list of lines that only one has changed, or both alike, is as they left it', () => {
  const lines = fc.array(fc.constantFrom('x', 'y', 'z', ''), { maxLength: 5 });
  fc.assert(
    fc.property(lines, lines, (first, tags) => {
      const [before, after] = [
        { ...base, tags: first },
        { ...base, tags },
      ];
      for (const [mine, theirs] of [
        [before, after],
        [after, before],
        [after, after],
      ])
        expect(merge(schema, { base: before, mine, theirs })).toMatchObject({
          data: { tags },
          conflicts: [],
        });
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  ['typed over it', (row) => ({ ...row, name: 'X', text: 'x.test' }), 'steps.1'],
  ['removed it and added another', () => ({ name: 'X', text: 'x.test', _key: 'new' }), 'steps'],
])(
  'a row that one has corrected is never mixed with what the other, who %s, put in its place',
  (_, replace, path) => {
    const first = withRowKeys(schema, base);
    const mine = withValue(first, 'steps.1.text', 'corrected');
    const theirs = withValue(first, 'steps.1', replace(valueAt(first, 'steps.1')));
    for (const [own, other] of [
      [mine, theirs],
      [theirs, mine],
    ]) {
      expect(merge(schema, { base: first, mine: own, theirs: other })).toEqual({
        data: own,
        conflicts: [{ path, theirs: valueAt(other, path) }],
      });
    }
  },
);

const post = group('Post', {
  words: text('Words'),
  status: {
    ...choice('When', { draft: 'Draft', scheduled: 'Later', published: 'Now' }),
    takesAlong: ['time'],
    needsConsent: (theirs) => theirs !== 'draft',
  },
  time: text('Time'),
});
const draft = { words: 'Old', status: 'draft', time: '' };
const later = { ...draft, status: 'scheduled', time: '2031' };
const live = { ...draft, status: 'published', time: '2020' };

test.each([
  ['saves a draft that the other has published', draft, draft, live],
  ['saves a draft that the other has scheduled', draft, draft, later],
  ['keeps a schedule that the other has ended', later, later, live],
  ['schedules a draft that the other has published', draft, later, live],
  ['moves a schedule that the other has called off', later, { ...later, time: '2032' }, draft],
])('one who %s is asked, and keeps their own time meanwhile', (_, first, own, theirs) => {
  const mine = { ...own, words: 'Unfinished' };
  expect(merge(post, { base: first, mine, theirs })).toEqual({
    data: mine,
    conflicts: [{ path: 'status', theirs: theirs.status, along: { time: theirs.time } }],
  });
});

test.each([
  ['the other took it back to a draft', live, live, draft],
  ['both published it', draft, { ...draft, status: 'published' }, live],
])('nobody is asked when %s', (_, first, own, theirs) => {
  expect(merge(post, { base: first, mine: { ...own, words: 'New' }, theirs })).toEqual({
    data: { ...theirs, words: 'New' },
    conflicts: [],
  });
});

test('unsaved words follow their fields through a rename, inside rows too', () => {
  const renamed = group('Course', {
    heading: text('Title', { was: 'title' }),
    steps: list('Steps', group('Step', { name: text('Name'), body: text('Text', { was: 'text' }) })),
  });
  const work = inPresentNames(renamed, {
    key: '',
    keptAt: '',
    base: { title: 'SOC', steps: [a] },
    data: { title: 'Mine', steps: [{ ...a, text: 'new' }] },
    conflicts: [{ path: 'title', theirs: 'SOC' }],
  });
  const theirs = { heading: 'SOC', steps: [{ name: 'a', body: a.text }] };
  expect(work.conflicts).toEqual([]);
  expect(withoutKeys(merge(renamed, { base: work.base, mine: work.data, theirs }))).toEqual({
    data: { heading: 'Mine', steps: [{ name: 'a', body: 'new' }] },
    conflicts: [],
  });
});
