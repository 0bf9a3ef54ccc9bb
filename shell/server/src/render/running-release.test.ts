// The worker is a stand-in and the clock is the test's, so that no test depends on the machine's speed.
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { RunningRelease } from './running-release';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

async function startRelease() {
  const sent = [];
  let worker;
  const open = (_file, _setup, listener) => {
    worker = listener;
    return { send: ({ id }) => void sent.push(id), close: async () => {} };
  };
  const release = new RunningRelease(open, '', undefined);
  worker.onMessage({ type: 'ready' });
  await release.ready;
  return {
    release,
    ask: () => release.run('sitemap', undefined, undefined).then(() => 'answered', String),
    answer: (place) => worker.onMessage({ type: 'done', id: sent.at(place), value: [] }),
  };
}

test('heavy pages that wait for each other are all served, and their release is not blamed', async () => {
  const { release, ask, answer } = await startRelease();
  const pages = Array.from({ length: 8 }, ask);
  for (const place of pages.keys()) {
    await jest.advanceTimersByTimeAsync(3000);
    answer(place);
  }
  expect([await Promise.all(pages), release.fault]).toEqual([Array(8).fill('answered'), undefined]);
});

test('a page that never answers fails after five seconds, however many later ones are served', async () => {
  const { release, ask, answer } = await startRelease();
  const stuck = ask();
  for (let second = 1; second <= 5; second++) {
    expect(release.fault).toBeUndefined();
    void ask();
    await jest.advanceTimersByTimeAsync(1000);
    answer(-1);
  }
  expect(await stuck).toBe('Error: It did not answer within 5 seconds.');
});
