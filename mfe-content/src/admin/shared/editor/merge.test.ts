import { expect, test } from '@jest/globals';
import { group, list, picture, text } from '@parkota/contract/fields';
import fc from 'fast-check';
import { valueAt, withValue } from '../form/schema';
import { merge } from './merge';

const schema = group('Course', {
  title: text('Title'),
  photo: picture('Photo'),
  steps: list('Steps', group('Step', { name: text('Name'), text: text('Text') })),
  tags: list('Tags', text('Tag')),
});
const [a, b, c, d, e] = ['a', 'b', 'c', 'd', 'e'].map((name) => ({ name, text: `about ${name}` }));
const base = { title: 'SOC', photo: null, steps: [a, b, c], tags: ['x', 'y'] };
const merged = (mine, theirs) =>
  merge(schema, { base, mine: { ...base, ...mine }, theirs: { ...base, ...theirs } });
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
