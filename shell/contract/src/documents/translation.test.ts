import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { conform } from './conform';
import { blocks, defineKind, group, link, list, number, picture, richText, text } from './authoring';
import { readInHindi } from './hindi-phrases';
import { kindsSchema } from './kinds-file';
import { hasWords, translatablesOf } from './translatable';
import { matchLayer, translateData } from './translation';
import { readTree, toTranslated, writeTree } from './translation-tree';

const fields = {
  title: text('Title'),
  fee: text('Fee', { optional: true }),
  label: text('Label', { default: 'Enquire', hi: 'पूछें' }),
  command: text('Command', { default: 'nmap host', translated: false }),
  email: text('Email', { default: 'a@example.com', format: 'email' }),
  photo: picture('Photo'),
  seats: number('Seats', { default: 12 }),
  to: link('Link', { default: '/contact' }),
  lines: list('Lines', text('Line'), { optional: true }),
  parts: blocks(
    'Parts',
    { note: group('Note', { title: text('Title'), lines: list('Lines', text('Line'), { optional: true }) }) },
    { optional: true },
  ),
};
const { schema } = defineKind({ label: 'Lab', translated: true, fields, documents: [] });
const whole = (data) => conform(schema, { title: 'Lab', ...data }, 'shape').data;
const hindi = (english) => `हिंदी(${english})`;
const layerOf = (data) => ({
  texts: translatablesOf(schema, whole(data)).map((one) => toTranslated(one, hindi(one.english))),
});
const shown = (data, layer) => translateData(schema, whole(data), layer);

test('only marked texts are words, and a kind that marks none has none', () => {
  expect(translatablesOf(schema, whole({})).map(({ key }) => key)).toEqual(['title', 'label']);
  expect(hasWords(group('Lab', { title: text('Title') }))).toBe(false);
  expect(hasWords(group('Lab', { rows: list('Rows', text('Row'), { translated: true }) }))).toBe(true);
});

test('a default has its Hindi until the owner changes it, and a duration needs none', () => {
  expect(shown({ fee: '3 months' }, { texts: [] })).toMatchObject({
    label: 'पूछें',
    fee: '3 महीने',
    title: 'Lab',
  });
  expect(shown({ label: 'Ask' }, { texts: [] }).label).toBe('Ask');
  expect(['1 month', '4 to 6 weeks', '1 seat left', '₹24,500', 'Soon'].map(readInHindi)).toEqual([
    '1 महीना',
    '4 से 6 हफ़्ते',
    '1 सीट बाकी',
    '₹24,500',
    undefined,
  ]);
});

test('a picture exists once, and its alt text can be Hindi', () => {
  const data = { photo: { src: '/files/lab.jpg', alt: 'The lab' } };
  expect(shown(data, layerOf(data)).photo).toEqual({ src: '/files/lab.jpg', alt: hindi('The lab') });
});

test('a reworded text keeps its Hindi, unless a figure in it has changed', () => {
  const layer = layerOf({ fee: 'From ₹24,500' });
  expect(shown({ fee: 'Only ₹24500' }, layer).fee).toBe(hindi('From ₹24,500'));
  expect(shown({ fee: 'From ₹26,000' }, layer).fee).toBe('From ₹26,000');
  expect(shown({ fee: '' }, layer).fee).toBe('');
});

test.each([
  ['₹5,000 now and ₹10,000 later', '₹10,000 now and ₹5,000 later'],
  ['₹24,500', '₹24,500 and 18% GST'],
  ['Free for students', 'Paid for students'],
  ['Begins on 15 May', 'Begins on 15 June'],
  ['Monday to Friday', 'Monday to Saturday'],
  ['Closed', 'By appointment'],
  ['From 7am', 'From 7pm'],
  ['Two seats are left', 'Three seats are left'],
  ['It takes 3 months', 'It takes 3 weeks'],
  ['Online', 'Classroom'],
  ['Pay at our Jaipur centre', 'Pay at our Kota centre'],
  ['Asha Jain', 'Meera Jain'],
  ['Sample student A', 'Meera'],
  ['Do I need a computer science degree to start?', 'Do I need a laptop to start?'],
  ['The deposit is refundable', 'The deposit is not refundable'],
  ['You don’t need a laptop', 'You need a laptop'],
])('the Hindi of "%s" is not shown for "%s"', (before, now) => {
  expect(shown({ fee: now }, layerOf({ fee: before })).fee).toBe(now);
});

test('rich text keeps its Hindi when it grows, but not when its fee changes', () => {
  const terms = group('Terms', { body: richText('Body', { translated: true }) });
  const english = '1. Pay ₹24,500 at [the desk](/files/12/desk.pdf).';
  const layer = { texts: [{ key: 'body', field: 'body', english, text: 'हिंदी' }] };
  const read = (body) => translateData(terms, { body }, layer).body;
  expect(read('1. Bring 2 photos.\n2. Pay ₹24500 at [our desk](/files/13/desk.pdf).')).toBe('हिंदी');
  expect(read('1. Pay ₹26,000.')).toBe('1. Pay ₹26,000.');
  expect(read(`${english}\n2. Do not be late.`)).toBe('हिंदी');
  expect(read('1. Do not pay ₹24,500 at the desk.')).toBe('1. Do not pay ₹24,500 at the desk.');
});

test('a line with a mended typing error keeps its Hindi, and a new line takes none', () => {
  const layer = layerOf({ lines: ['Scan a netwrok for its open ports', 'Learn Nmap basics'] });
  const data = whole({ lines: ['Learn Burp basics', 'Scan a network for its open ports'] });
  const states = matchLayer(schema, data, layer).filter(({ path }) => path[0] === 'lines');
  expect(states.map(({ state }) => state)).toEqual(['missing', 'outdated']);
});

test('a tree holds only words, and gives back what was written', () => {
  const data = { lines: ['One', 'Two'], parts: [{ type: 'note', title: 'Note', lines: ['Three'] }] };
  const layer = layerOf(data);
  const tree = writeTree(schema, whole(data), matchLayer(schema, whole(data), layer));
  expect(Object.keys(tree)).toEqual(['title', 'fee', 'label', 'lines', 'parts']);
  const { texts, faults } = readTree(schema, whole(data), tree);
  expect([texts.map(({ of, text: words }) => toTranslated(of, words)), faults]).toEqual([layer.texts, {}]);
});

test("the build names the part of a release's Hindi that does not fit its English", () => {
  const documents = [
    { slug: 'red', data: { title: 'Red', lines: ['One'] }, hi: { seats: 3, lines: ['एक', 'दो'] } },
  ];
  const kind = {
    ...defineKind({ label: 'Lab', translated: true, fields, documents }),
    name: 'lab',
    hasPage: false,
  };
  expect(kindsSchema.safeParse([kind]).error.issues.map(({ message }) => message)).toEqual([
    'The Hindi of lab.red, at seats: This is the same in every language, so only the English has it.',
    'The Hindi of lab.red, at lines: The English has 1 here, and this has 2.',
  ]);
});

test('however rows and lines are moved, added, removed and reworded, none gets the Hindi of another', () => {
  const step = fc.tuple(
    fc.constantFrom('move', 'add', 'remove', 'reword', 'replace'),
    fc.nat(),
    fc.nat(),
    fc.option(fc.nat()),
  );
  fc.assert(
    fc.property(fc.array(step, { maxLength: 15 }), fc.boolean(), (steps, hasKeys) => {
      let count = 0;
      const word = () => `x${(count++).toString().replace(/\d/g, (digit) => 'abcdefghij'[digit])}`;
      const row = () => ({
        type: 'note',
        title: word(),
        lines: [word(), word()],
        ...(hasKeys && { _key: word() }),
      });
      const parts = [row(), row(), row()];
      const layer = layerOf({ parts });
      const translated = new Set(layer.texts.map(({ english }) => english));
      const expected = new Map([...translated].map((english) => [english, hindi(english)]));
      for (const [action, a, b, inside] of steps) {
        const lines = inside === null ? undefined : parts[inside % parts.length]?.lines;
        const rows = lines ?? parts;
        const at = a % (rows.length || 1);
        if (action === 'add') rows.splice(at, 0, lines ? word() : row());
        else if (action === 'remove') rows.splice(at, 1);
        else if (action === 'move') rows.splice(b % (rows.length || 1), 0, ...rows.splice(at, 1));
        else if (!lines && parts[at]) {
          const isReworded = action === 'reword';
          const title = isReworded ? `${parts[at].title} ${word()}` : word();
          if (isReworded && hasKeys && expected.has(parts[at].title))
            expected.set(title, expected.get(parts[at].title));
          parts[at].title = title;
        }
      }
      const say = (english) => expected.get(english) ?? english;
      expect(shown({ parts }, layer).parts).toEqual(
        parts.map((one) => ({ ...one, title: say(one.title), lines: one.lines.map(say) })),
      );
    }),
    { seed: 28, numRuns: 300 },
  );
});
