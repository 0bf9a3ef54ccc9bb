import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { cutText } from './cut-text';

const LETTERS = 'a'.repeat(119);

test.each([
  ['👨‍👩‍👧 and more', '👨‍👩‍👧'],
  ['किताब', 'कि'],
])('119 letters and then %s are cut after a whole character', (rest, kept) => {
  expect(cutText(LETTERS + rest, 120)).toBe(`${LETTERS}${kept}…`);
});

test('text is cut only when it is longer than the limit, and only between characters', () => {
  const character = fc.constantFrom(
    'a',
    ' ',
    'é',
    'e\u0301',
    '😀',
    '👍🏽',
    '🇮🇳',
    'कि',
    'क्षि',
    'स्त्री',
    '1️⃣',
    '🏳️‍🌈',
    '\r\n',
  );
  fc.assert(
    fc.property(fc.array(character, { maxLength: 30 }), fc.nat(30), (characters, limit) => {
      const expected = characters.slice(0, limit).join('') + (characters.length > limit ? '…' : '');
      expect(cutText(characters.join(''), limit)).toBe(expected);
    }),
    { seed: 1 },
  );
});
