import { createLine } from '@parkota/api-contract/rules/line';
import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { fastify } from 'fastify';
import { inLoginLine } from '../../people/login-line';
import { lineUpPublicReads } from './public-lines';

const SEEDED = { seed: 19, numRuns: 50 };

function gate() {
  let open;
  return { opened: new Promise<void>((resolve) => (open = resolve)), open };
}

test('a line runs no more at once than it may, holds no more than it may, and outlives failures', async () => {
  const limits = fc.record({
    atOnce: fc.integer({ min: 1, max: 8 }),
    mostWaiting: fc.integer({ min: 1, max: 20 }),
  });
  await fc.assert(
    fc.asyncProperty(
      limits,
      fc.array(fc.boolean(), { maxLength: 60, size: 'max' }),
      async (given, failures) => {
        const line = createLine(given);
        let [running, most] = [0, 0];
        const taken = failures.flatMap(
          (fails) =>
            line(async () => {
              most = Math.max(most, ++running);
              await Promise.resolve();
              running--;
              if (fails) throw new Error('Failed');
            }) ?? [],
        );
        await Promise.allSettled(taken);
        expect(most).toBe(Math.min(given.atOnce, failures.length));
        expect(taken).toHaveLength(Math.min(given.atOnce + given.mostWaiting, failures.length));
        expect(await line(() => 'free')).toBe('free');
      },
    ),
    SEEDED,
  );
});

test('a flood of searches is refused by name past its line, and holds up no other reader', async () => {
  const [app, { opened, open }] = [fastify(), gate()];
  lineUpPublicReads(app);
  app.get('/api/things', { config: { access: 'public' } }, async ({ url }) =>
    url.includes('q=') ? opened.then(() => 'found') : 'all',
  );
  const searches = Array.from({ length: 1003 }, () =>
    app.inject('/api/things?q=word').then((answer) => answer),
  );
  expect((await Promise.race(searches)).json()).toMatchObject({
    statusCode: 429,
    message: expect.stringContaining('1000 others'),
  });
  expect((await app.inject('/api/things')).body).toBe('all');
  open();
  expect((await Promise.all(searches)).filter(({ body }) => body === 'found')).toHaveLength(1002);
});

test("one address's guesses leave room for another's login", async () => {
  const { opened, open } = gate();
  const guesses = Array.from({ length: 25 }, () => inLoginLine('203.0.113.1', () => opened));
  await expect(inLoginLine('203.0.113.1', async () => 'in')).rejects.toThrow('the limit is 25');
  const other = inLoginLine('203.0.113.2', async () => 'in');
  open();
  await Promise.all(guesses);
  expect([await other, await inLoginLine('203.0.113.1', async () => 'in')]).toEqual(['in', 'in']);
});
