import { expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { forgetOldAudit, recordAudit } from '../audit/audit';
import { useTestApi } from '../../testing/test-api';
import { enqueueDailyJobs } from './daily';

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

  await api.context.jobs.hurry(api.db, forgetOldAudit);
  expect(await isOldEntryKept()).toBe(false);
});

test("a daily job runs once on each of the site's days, from its hour on", async () => {
  const runsAt = async (time: string) => {
    await recordOldEntry();
    await enqueueDailyJobs(api.context, [forgetOldAudit], new Date(time), 'Asia/Kolkata');
    return !(await isOldEntryKept());
  };
  expect(await runsAt('2027-01-15T02:59+05:30')).toBe(false);
  expect(await runsAt('2027-01-15T03:00+05:30')).toBe(true);
  expect(await runsAt('2027-01-15T23:59+05:30')).toBe(false);
  expect(await runsAt('2027-01-16T00:01+05:30')).toBe(false);
  expect(await runsAt('2027-01-16T14:00+05:30')).toBe(true);
});
