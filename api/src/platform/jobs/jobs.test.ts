import { expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { forgetOldAudit, recordAudit } from '../audit/audit';
import { useTestApi } from '../../testing/test-api';
import { JOBS } from '../../jobs';
import { enqueueRecurringJobs } from './recurring';
import { openRunner } from './runner';
import { holdSending, releaseSending } from './sending-hold';

const api = useTestApi();

async function recordOldEntry() {
  await api.db.deleteFrom('auditLog').execute();
  await recordAudit(api.db, null, 'logged-in');
  await api.db
    .updateTable('auditLog')
    .set({ createdAt: new Date('2001-01-01') })
    .execute();
}

async function isOldEntryKept() {
  await api.runJobs();
  return Boolean(await api.db.selectFrom('auditLog').select('id').executeTakeFirst());
}

test('a job is committed with its transaction, or not at all', async () => {
  await recordOldEntry();
  const undone = api.db.transaction().execute(async (transaction) => {
    await api.context.jobs.enqueue(transaction, forgetOldAudit, {});
    throw new Error('undone');
  });
  await expect(undone).rejects.toThrow('undone');
  expect(await isOldEntryKept()).toBe(true);

  await api.db
    .transaction()
    .execute((transaction) => api.context.jobs.enqueue(transaction, forgetOldAudit, {}));
  expect(await isOldEntryKept()).toBe(false);
});

test('a job that fails waits, and is then tried again', async () => {
  await recordOldEntry();
  await api.context.jobs.enqueue(api.db, forgetOldAudit, {});
  await sql`alter table audit_log rename to out_of_reach`.execute(api.db);
  await api.runJobs();
  await sql`alter table out_of_reach rename to audit_log`.execute(api.db);
  expect(await isOldEntryKept()).toBe(true);

  await api.context.jobs.retryNow(api.db, forgetOldAudit);
  expect(await isOldEntryKept()).toBe(false);
});

test("a daily job runs once on each of the site's days, from its hour on", async () => {
  const runsAt = async (time: string) => {
    await recordOldEntry();
    await enqueueRecurringJobs(api.context, [forgetOldAudit], new Date(time), 'Asia/Kolkata');
    return !(await isOldEntryKept());
  };
  expect(await runsAt('2027-01-15T02:59+05:30')).toBe(false);
  expect(await runsAt('2027-01-15T03:00+05:30')).toBe(true);
  expect(await runsAt('2027-01-15T23:59+05:30')).toBe(false);
  expect(await runsAt('2027-01-16T00:01+05:30')).toBe(false);
  expect(await runsAt('2027-01-16T14:00+05:30')).toBe(true);
});

const runDue = async (job) => (await openRunner(api.context, [job], async () => 'UTC')).runDue();

function countedJob(name: string, more = {}) {
  const job = { name, runs: 0, run: async () => ++job.runs, ...more };
  return job;
}

test('a job for a set time waits for it, even when failed runs are retried at once', async () => {
  const job = countedJob('later');
  await api.context.jobs.enqueue(api.db, job, {}, undefined, new Date(Date.now() + 3600_000));
  await api.context.jobs.retryNow(api.db, job);
  await runDue(job);
  expect(job.runs).toBe(0);
  await sql`update jobs set run_at = run_at - interval '61 minutes'`.execute(api.db);
  await Promise.all([runDue(job), runDue(job)]);
  expect(job.runs).toBe(1);
});

test('a job for every minute runs once in each, and missed minutes do not pile up', async () => {
  const job = countedJob('often', { everyMinute: true });
  async function runsAfter(...times: string[]) {
    for (const time of times)
      await enqueueRecurringJobs(api.context, [job], new Date(`2027-01-15T${time}Z`), 'UTC');
    await runDue(job);
    return job.runs;
  }
  expect(await runsAfter('10:00:05')).toBe(1);
  expect(await runsAfter('10:00:35')).toBe(1);
  expect(await runsAfter('10:01:05', '10:02:05', '10:03:05')).toBe(2);
});

test('a run that died with its process is taken again, and one that keeps dying is given up but kept', async () => {
  const job = countedJob('dying');
  for (const tries of [4, 5]) {
    await api.db
      .insertInto('jobs')
      .values({ name: job.name, data: '{}', tries, unfinishedTries: tries, heldUntil: new Date(0) })
      .execute();
  }
  await runDue(job);
  expect(job.runs).toBe(1);
  expect(await api.db.selectFrom('jobs').selectAll().where('name', '=', job.name).execute()).toMatchObject([
    { isGivenUp: true, problem: expect.stringContaining('The server stopped') },
  ]);
});

test('a run that never ends fails at its time limit, and the next one runs', async () => {
  const ended = [];
  const job = {
    name: 'hanging',
    timeoutSeconds: 0.2,
    run: (_context, { hangs }) => new Promise((resolve) => hangs || resolve(ended.push('next'))),
  };
  for (const hangs of [true, false]) await api.context.jobs.enqueue(api.db, job, { hangs });
  await runDue(job);
  expect(ended).toEqual(['next']);
  expect(await api.db.selectFrom('jobs').select('problem').where('name', '=', job.name).execute()).toEqual([
    { problem: 'It did not finish within 0.2 seconds.' },
  ]);
});

test('a daily job that was given up runs again the next day, and its failures do not pile up', async () => {
  const job = { name: 'daily', dailyAt: 0, run: () => Promise.reject(new Error('Broken')) };
  const rows = () => api.db.selectFrom('jobs').select('isGivenUp').where('name', '=', job.name).execute();
  await enqueueRecurringJobs(api.context, [job], new Date('2027-01-15'), 'UTC');
  await api.context.jobs.enqueue(api.db, job, {});
  await runDue(job);
  await sql`update jobs set run_at = now(), failing_since = now() - interval '4 days' where name = 'daily'`.execute(
    api.db,
  );
  await runDue(job);
  expect(await rows()).toEqual([{ isGivenUp: true }]);

  job.run = async () => {};
  await sql`update jobs set run_at = now() where name = 'daily'`.execute(api.db);
  await enqueueRecurringJobs(api.context, [job], new Date('2027-01-19'), 'UTC');
  await runDue(job);
  expect(await rows()).toEqual([]);
});

test('while sending is held, a job that sends waits with all its tries, and others run', async () => {
  const [sending, other] = [countedJob('sending', { sends: true }), countedJob('other')];
  await holdSending(api.db);
  for (const job of [sending, other]) {
    await api.context.jobs.enqueue(api.db, job, {});
    await runDue(job);
  }
  expect([sending.runs, other.runs]).toEqual([0, 1]);
  expect(await api.db.selectFrom('jobs').select('tries').where('name', '=', 'sending').execute()).toEqual([
    { tries: 0 },
  ]);

  await releaseSending(api.db);
  await runDue(sending);
  expect(sending.runs).toBe(1);
});

test('recurring jobs that find nothing to do leave the cached pages alone', async () => {
  const version = async () => (await api.visitor.get('/api/site')).json().version;
  const before = await version();
  for (const job of JOBS.filter(({ dailyAt, everyMinute }) => dailyAt ?? everyMinute)) {
    await job.run(api.context, {});
    expect([job.name, await version()]).toEqual([job.name, before]);
  }
});
