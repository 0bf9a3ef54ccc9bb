import { expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi({ rateLimits: false });
const send = (name, phone) => api.visitor.post('/api/enquiries', { name, phone: String(phone) });
const stored = (like) => api.db.selectFrom('enquiries').selectAll().where('name', 'like', like).execute();

test('in a rush, enquiries share commits, and each gets its own answer', async () => {
  const answers = await Promise.all(
    Array.from({ length: 40 }, (_, n) => send(`Rush ${n >> 1}`, 7e9 + (n >> 1))),
  );
  const rows = await stored('Rush%');
  expect(answers.map((answer) => rows.find(({ id }) => id === answer.json().id).name)).toEqual(
    answers.map((_, n) => `Rush ${n >> 1}`),
  );
  expect(answers.filter(({ statusCode }) => statusCode === 201)).toHaveLength(20);
  expect(new Set(rows.map(({ leadId }) => leadId)).size).toBe(20);
  const { rows: commits } = await sql`select distinct xmin::text from enquiries`.execute(api.db);
  expect(commits.length).toBeLessThan(20);
});

test('one that the database refuses costs the others nothing', async () => {
  await sql`alter table enquiries add constraint not_him check (name <> 'Beside 7')`.execute(api.db);
  const answers = await Promise.all(Array.from({ length: 20 }, (_, n) => send(`Beside ${n}`, 8e9 + n)));
  expect(answers.map(({ statusCode }) => statusCode)).toEqual(answers.map((_, n) => (n === 7 ? 503 : 201)));
  expect(await stored('Beside%')).toHaveLength(19);
});
