import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { createTurns } from './turns';

beforeEach(() => void jest.useFakeTimers({ doNotFake: ['setTimeout'] }));
afterEach(() => void jest.useRealTimers());

test('an enquiry goes first and long work last, but nobody waits for ever', async () => {
  const takeTurn = createTurns();
  const order = [];
  async function ask(name, priority) {
    const handOn = await takeTurn(priority);
    order.push(name);
    handOn();
  }
  const handOn = await takeTurn('usual');
  const asked = [ask('an old page', 'usual'), ask('another', 'usual')];
  jest.advanceTimersByTime(1000);
  asked.push(ask('an import', 'low'), ask('a page', 'usual'), ask('an enquiry', 'urgent'));
  jest.advanceTimersByTime(100);
  handOn();
  await Promise.all(asked);
  expect(order).toEqual(['an old page', 'an enquiry', 'another', 'a page', 'an import']);
});
