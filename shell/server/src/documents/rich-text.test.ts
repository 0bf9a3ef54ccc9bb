import { expect, test } from '@jest/globals';
import { partsOfRichText } from '@parkota/contract/documents';
import * as fc from 'fast-check';
import { richTextReader } from './rich-text';

const elementsIn = (nodes) =>
  nodes.reduce((sum, node) => sum + (node.tag ? 1 + elementsIn(node.children) : 0), 0);

test('a text never becomes more than three elements for each of its parts', () => {
  const piece = fc.constantFrom(
    'a',
    ' ',
    '\n',
    '\r',
    '\t',
    '- ',
    '+ ',
    '1. ',
    '2) ',
    '-',
    '*',
    '_',
    '`',
    '> ',
    '# ',
    '[a](/)',
    '<https://a.in>',
    '---',
    '~~',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 60 }), (pieces) => {
      const markdown = pieces.join('');
      expect(elementsIn(richTextReader(String)(markdown))).toBeLessThanOrEqual(3 * partsOfRichText(markdown));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a stored document far over the limit keeps every word, and formats as much as is cheap', () => {
  const list = Array.from({ length: 3500 }, (_, at) => `- [Line ${at}](/contact)`).join('\n');
  const shown = Array(9).fill(list).map(richTextReader(String));
  expect(shown.map(([{ tag }]) => tag)).toEqual(['ul', 'ul', ...Array(7).fill('p')]);
  expect(shown[8][0].children).toEqual([list]);
});
