import { expect, test } from '@jest/globals';
import { QueryObserver } from '@tanstack/react-query';
import { queries } from './queries';

let token: string | null = null;
Object.defineProperty(globalThis, 'localStorage', { value: { getItem: () => token } });
const tokenOf = (sub: string, exp: number) => `head.${btoa(JSON.stringify({ sub, exp }))}.signature`;

test('an answer stays through its reader’s expired login, and is never shown to the next person', () => {
  const queryKey = ['GET /api/leads'];
  const shown = () => new QueryObserver(queries, { queryKey }).getCurrentResult().data;
  token = tokenOf('1', 100);
  queries.setQueryData(queryKey, ['Asha']);

  token = null;
  expect(shown()).toEqual(['Asha']);
  token = tokenOf('1', 200);
  expect(shown()).toEqual(['Asha']);
  token = tokenOf('2', 200);
  expect(shown()).toBeUndefined();
});
