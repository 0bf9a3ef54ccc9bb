import { expect, test } from '@jest/globals';
import { senderOf } from './copied-chat';

test.each([
  ['[31/12, 9:41\u202fpm] \u202a+91\u00a098765\u00a043210\u202c: Hello: fees?', { phone: '+91 98765 43210' }],
  ['[21:41, 31/12/2026] सीमा जैन: Hello\n[21:42, 31/12/2026] Parkota: Hi', { name: 'सीमा जैन' }],
  ['\u200e[31/12/26, 9:41:05 PM] ~\u202fAsha: Hello', { name: 'Asha' }],
  ['Hello, I have a question: what is the fee?', {}],
  ['[urgent] Fees: how much?', {}],
])('the sender of %s', (copied, sender) => expect(senderOf(copied)).toEqual(sender));
