import { expect, test } from '@jest/globals';
import { senderOf, withoutHeading } from './copied-chat';

test.each([
  ['[31/12, 9:41\u202fpm] \u202a+91\u00a098765\u00a043210\u202c: Hello: fees?', { phone: '+91 98765 43210' }],
  ['[21:41, 31/12/2026] सीमा जैन: Hello\n[21:42, 31/12/2026] Parkota: Hi', { name: 'सीमा जैन' }],
  ['\u200e[31/12/26, 9:41:05 PM] ~\u202fAsha: Hello', { name: 'Asha' }],
  ['Hello, I have a question: what is the fee?', {}],
  ['[urgent] Fees: how much?', {}],
])('the sender of %s', (copied, sender) => expect(senderOf(copied)).toEqual(sender));

test('a message is kept without its heading, and otherwise as it was written', () => {
  expect(withoutHeading('\u200e[31/12, 9:41 pm] Asha: Fees: 👩\u200d💻?')).toBe('Fees: 👩\u200d💻?');
  expect(withoutHeading('[urgent] Fees: how much?')).toBe('[urgent] Fees: how much?');
});
