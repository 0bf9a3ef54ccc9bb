import { expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { useTestApi } from '../../testing/test-api';
import { readEnquiry } from './read-enquiry';
import { createGroupCommit } from './group-commit';

const api = useTestApi();
const stored = (like) => api.db.selectFrom('enquiries').selectAll().where('name', 'like', like).execute();

function sendAtOnce(people) {
  const take = createGroupCommit(api.db);
  return people.map((person) => take({ enquiry: { ...readEnquiry(person), channel: 'form' } }));
}

test('in a burst, enquiries share a commit, and each gets its own answer', async () => {
  const people = Array.from({ length: 20 }, (_, n) => ({ name: `Burst ${n}`, phone: String(7e9 + n) }));
  const twice = [...people, ...people];
  const answers = await Promise.all(sendAtOnce(twice));
  const rows = await stored('Burst%');
  expect(answers.map((answer) => rows.find(({ id }) => id === answer.id).name)).toEqual(
    twice.map(({ name }) => name),
  );
  expect(answers.filter(({ outcome }) => outcome === 'began')).toHaveLength(20);
  expect(rows).toHaveLength(20);
  const { rows: commits } = await sql`select distinct xmin::text from enquiries`.execute(api.db);
  expect(commits.length).toBeLessThanOrEqual(2);
});

test('one that the database refuses costs the others nothing', async () => {
  await sql`alter table enquiries add constraint not_him check (name <> 'Beside 7')`.execute(api.db);
  const people = Array.from({ length: 20 }, (_, n) => ({ name: `Beside ${n}`, phone: String(8e9 + n) }));
  const answers = await Promise.allSettled(sendAtOnce(people));
  expect(answers.map(({ status }) => status)).toEqual(
    people.map((_, n) => (n === 7 ? 'rejected' : 'fulfilled')),
  );
  expect(await stored('Beside%')).toHaveLength(19);
});
