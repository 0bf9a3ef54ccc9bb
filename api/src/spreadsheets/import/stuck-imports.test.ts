import { randomBytes } from 'node:crypto';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { failedWorkOf } from '../../testing/failed-work';
import { forgetLeads, importerOf, importFile } from '../../testing/spreadsheets';
import { useTestApi } from '../../testing/test-api';
import { unpackStep } from '../steps';
import { forgetOldImports } from './run-imports';

const api = useTestApi({ rateLimits: false });
const { send, enquiries, leads, recent, undo, enquire } = importerOf(api);
const { keepFailing, letTimePass, failedWork, told } = failedWorkOf(api);
const mend = () =>
  sql`alter table enquiries drop constraint if exists breaks; drop table if exists holds_on`.execute(api.db);
beforeEach(() => forgetLeads(api.db).then(() => api.runJobs()));
afterEach(mend);

/** Of 450 rows, the first 200 go in. */
async function beginStuckImport(...lastRows: string[]) {
  const rows = Array.from({ length: 450 }, (_, at) => `Person ${at},${9100000000 + at},CEH`);
  await sql`alter table enquiries add constraint breaks check (name <> 'Person 300')`.execute(api.db);
  await importFile(api.owner, ['Name,Phone,Course', ...rows, ...lastRows].join('\n'));
  return (await recent())[0].id;
}

test('a stuck import holds up no later one, is told to the owner, and can be cancelled and undone', async () => {
  const id = await beginStuckImport();
  expect(await send('Name,Phone\nAsha,9876543210')).toMatchObject({ added: 1 });
  await keepFailing();
  expect(await recent()).toMatchObject([{ state: 'done' }, { state: 'running', isStuck: true }]);
  expect(await told()).toEqual(['Importing a file, or undoing an import keeps failing']);

  const [{ kind }] = await failedWork();
  await api.owner.post('/api/failed-work/cancel', { kind });
  expect((await recent())[1]).toMatchObject({ state: 'cancelled', isStuck: false, rowsDone: 200 });
  expect(await api.db.selectFrom('importSteps').select('place').execute()).toEqual([]);
  await undo(id);
  await api.runJobs();
  expect([await leads(), await told()]).toMatchObject([[{ name: 'Asha' }], []]);
});

test('a stuck import finishes once it is mended, and undoing one that passed it keeps its rows', async () => {
  await beginStuckImport();
  await send('Name,Phone,Course\nPerson 400,9100000400,SOC');
  await api.runJobs();
  await mend();
  await letTimePass('10 seconds');
  const [passed, resumed] = await recent();
  expect([resumed, await failedWork()]).toMatchObject([{ state: 'done', isStuck: false, rowsDone: 450 }, []]);
  await undo(passed.id);
  await api.runJobs();
  expect(await leads()).toHaveLength(450);
});

test('a stuck undo holds up no import, and its author or the owner can cancel it', async () => {
  await send('Name,Phone\nAsha,9876543210');
  await sql`create table holds_on (id integer references leads); insert into holds_on select id from leads`.execute(
    api.db,
  );
  const [{ id }] = await recent();
  await undo(id);
  expect(await send('Name,Phone\nRavi,9000000002')).toMatchObject({ added: 1 });
  await api.runJobs();
  expect(await failedWork()).toMatchObject([{ runs: [{ subject: expect.stringContaining('The undo of') }] }]);

  const cancel = (client) => client.post(`/api/imports/${id}/cancel`);
  expect((await cancel(await api.staff('counsellor'))).statusCode).toBe(403);
  expect((await cancel(api.owner)).json()).toMatchObject({ state: 'done', isStuck: false });
  expect([(await cancel(api.owner)).statusCode, await failedWork(), (await leads()).length]).toEqual([
    409,
    [],
    2,
  ]);
});

test('erasing someone takes their rows out of an import that has not stored them yet, and no other rows', async () => {
  await enquire({ name: 'Asha Meena', phone: '9876543210' });
  await beginStuckImport(
    'Asha,98765 43210,SOC',
    'Ravi Meena,9876543210,SOC',
    'Asha Meena,12,SOC',
    'Kiran,13,SOC',
  );
  const [asha] = await leads();
  expect((await api.owner.delete(`/api/leads/${asha.id}`)).statusCode).toBe(204);
  const waiting = await api.db.selectFrom('importSteps').select('packed').execute();
  expect(JSON.stringify(waiting.map(({ packed }) => unpackStep(packed)))).not.toContain('Asha');

  await mend();
  await api.runJobs();
  await letTimePass('10 seconds');
  expect(await recent()).toMatchObject([
    {
      state: 'done',
      rowsDone: 454,
      added: 451,
      skipped: 1,
      notes: [expect.stringContaining('Row 452: This person was erased')],
    },
  ]);
  expect((await leads()).map(({ name }) => name).filter((name) => !name.startsWith('Person'))).toEqual([
    'Ravi Meena',
  ]);
  expect(await api.db.selectFrom('importRejections').select('row').execute()).toEqual([{ row: 455 }]);
});

test("a stuck import's rows are not kept for ever", async () => {
  await beginStuckImport();
  await sql`update imports set created_at = '2001-01-01', queued_at = '2001-01-01'`.execute(api.db);
  await forgetOldImports.run(api.context, {});
  expect([await recent(), await api.db.selectFrom('importSteps').select('place').execute()]).toEqual([
    [],
    [],
  ]);
});

test('an undo leaves a lead with nobody when its earlier counsellor has been removed', async () => {
  for (const [username, status] of [
    ['meena', 'Contacted'],
    ['kiran', 'Qualified'],
  ]) {
    await api.staff('counsellor', username);
    await send(`Name,Phone,Status,Assigned to\nAsha,9876543210,${status},${username}`);
  }
  const [meena, kiran] = (await api.db.selectFrom('accounts').select('id').orderBy('id').execute()).slice(-2);
  const assignees = () => api.db.selectFrom('leads').select('assigneeId').execute();
  expect(await assignees()).toEqual([{ assigneeId: kiran.id }]);
  expect((await api.owner.delete(`/api/people/${Number(meena.id)}`)).statusCode).toBe(204);
  await undo((await recent())[0].id);
  await api.runJobs();
  expect([(await recent())[0].state, await assignees()]).toEqual(['undone', [{ assigneeId: null }]]);
});

/** Random, since Postgres compresses a value before it finds it too long to index. */
const letters = (length) =>
  Array.from(randomBytes(length), (byte) => String.fromCodePoint(97 + (byte % 26))).join('');

test('an Outside ID that is too long is refused by name, and the other rows come in', async () => {
  const report = await send(
    `Name,Phone,Outside ID\nAsha,9876543210,${letters(5000)}:1\nRavi,9000000002,${letters(31)}:1\nMeena,9000000003,crm:7`,
  );
  expect(report).toMatchObject({
    rejected: [{ row: 2, message: expect.stringContaining('Outside ID') }],
    notes: [expect.stringContaining('"Outside ID" must be')],
  });
  expect(await enquiries()).toHaveLength(2);
});

test('no column of an export stops an import by being long', async () => {
  await send('Name,Phone\nAsha,9876543210');
  const [headings] = (await api.owner.get('/api/leads/export?format=csv')).body
    .replace('\uFEFF', '')
    .split(/\r?\n/);
  const columns = headings.split(',');
  expect(columns).toContain('Outside ID');
  const rows = columns.flatMap((long, at) =>
    [letters(4000), `${letters(4000)}@example.com`].map((text) =>
      columns
        .map((column) => (column === long ? text : { Name: 'Ravi', Phone: `${9200000000 + at}` }[column]))
        .join(','),
    ),
  );
  expect((await importFile(api.owner, [headings, ...rows].join('\n'))).statusCode).toBe(200);
});
