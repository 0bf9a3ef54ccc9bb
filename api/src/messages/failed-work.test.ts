import { setTimeout as pause } from 'node:timers/promises';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { failedWorkOf } from '../testing/failed-work';
import { startWebhookReceiver } from '../testing/receivers';
import { useTestApi } from '../testing/test-api';

const api = useTestApi({ rateLimits: false });
const { letTimePass, keepFailing, failedWork, told } = failedWorkOf(api);
let hook;

beforeAll(async () => {
  hook = await startWebhookReceiver();
  api.context.config.webhook = { url: hook.url, secret: 'a shared secret' };
});
afterAll(() => hook.stop());
beforeEach(async () => {
  Object.assign(hook, { calls: [], status: 204, hangsOn: '' });
  await sql`delete from leads; delete from deliveries; delete from jobs; delete from notices`.execute(api.db);
});

let count = 0;
const send = (name) => api.visitor.post('/api/enquiries', { name, phone: `${9000000000 + ++count}` });
const enquire = (name) => send(name).then(() => api.runJobs());
const called = () => hook.calls.map(({ body }) => JSON.parse(body).enquiry.name);
const unsent = async () => (await api.owner.get('/api/deliveries')).json().unsent;
async function untilCalled(calls) {
  while (hook.calls.length < calls) await pause(10);
}

describe('the webhook', () => {
  test('is called for later enquiries while its receiver hangs on one', async () => {
    hook.hangsOn = 'Stuck';
    for (const name of ['Stuck', 'Second', 'Third']) await send(name);
    const firstTry = api.runJobs();
    await untilCalled(3);
    expect(await unsent()).toContainEqual(expect.objectContaining({ name: 'Stuck', attempts: 0 }));
    hook.answerHanging(500);
    await firstTry;

    const retry = letTimePass('10 seconds');
    await untilCalled(4);
    const later = enquire('Fourth');
    await untilCalled(5);
    hook.answerHanging(500);
    await Promise.all([retry, later]);
    expect(called()).toEqual(['Stuck', 'Second', 'Third', 'Stuck', 'Fourth']);
  });

  test('repeats a call that fails once when others succeed, and not after each of them', async () => {
    await sql`alter table deliveries add constraint breaks check (state <> 'sent') not valid`.execute(api.db);
    await enquire('Bad');
    const [{ id }] = await unsent();
    await sql`alter table deliveries drop constraint breaks, add constraint breaks check (state <> 'sent' or id <> ${sql.lit(id)})`.execute(
      api.db,
    );
    for (const name of ['Second', 'Third', 'Fourth']) await enquire(name).then(() => api.runJobs());
    await sql`alter table deliveries drop constraint breaks`.execute(api.db);
    expect(called()).toEqual(['Bad', 'Second', 'Bad', 'Third', 'Fourth']);
  });

  test('that keeps failing is told once, kept after three days, and can be tried again or cancelled', async () => {
    hook.status = 500;
    for (const name of ['Asha', 'Ravi']) await enquire(name);
    expect(await told()).toEqual([]);
    await keepFailing();
    expect(await told()).toEqual(['Calling the webhook keeps failing']);
    await enquire('Meena');
    await keepFailing();
    expect(await told()).toHaveLength(1);

    await letTimePass('3 days');
    hook.calls = [];
    await letTimePass('1 day');
    const [{ kind, runs, ...listed }] = await failedWork();
    expect([called(), listed, await told()]).toMatchObject([[], { count: 3 }, { length: 1 }]);
    expect(runs[0]).toMatchObject({ subject: 'Asha', problem: 'The webhook answered 500.', nextTryAt: null });

    hook.status = 204;
    await api.owner.post('/api/failed-work/cancel', { kind, id: runs[0].id });
    expect((await api.owner.post('/api/failed-work/retry', { kind })).json()).toEqual({ count: 2 });
    await api.runJobs();
    expect([called(), await failedWork(), await unsent(), await told()]).toEqual([
      ['Ravi', 'Meena'],
      [],
      [],
      [],
    ]);
    expect((await api.owner.post('/api/failed-work/retry', { kind })).statusCode).toBe(404);
  });
});

test('a reaction that always throws keeps no other from happening, is shown, and happens once when mended', async () => {
  const waiting = () => api.db.selectFrom('waitingLeads').selectAll().execute();
  await sql`alter table waiting_leads add constraint breaks check (false)`.execute(api.db);
  for (const name of ['Asha', 'Ravi']) await send(name);
  await keepFailing();
  expect(called()).toEqual(['Asha', 'Ravi']);
  expect(await told()).toEqual(['Timing how long a new lead waits keeps failing']);
  const [{ kind, runs }] = await failedWork();
  expect(runs).toMatchObject([{ problem: expect.stringContaining('breaks') }, {}]);

  await sql`alter table waiting_leads drop constraint breaks`.execute(api.db);
  await api.owner.post('/api/failed-work/cancel', { kind, id: runs[0].id });
  await api.owner.post('/api/failed-work/retry', { kind, id: runs[1].id });
  await api.runJobs();
  expect([(await waiting()).length, called().length, await failedWork()]).toEqual([1, 2, []]);
});

test('only the owner sees failed work, or acts on it', async () => {
  const counsellor = await api.staff('counsellor');
  const answers = [
    await counsellor.get('/api/failed-work'),
    await counsellor.post('/api/failed-work/cancel', { kind: 'deliver-webhook' }),
  ];
  expect(answers.map(({ statusCode }) => statusCode)).toEqual([403, 403]);
});
