import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { readToday } from '../../admissions/instalments';
import { followUpMail } from '../../messages/mail/follow-up-mail';
import { noteWish } from '../../messages/whatsapp/stops';
import { startApi } from '../../start-api';
import { useWhatsapp } from '../../testing/chats';
import { deskOf, idsOf, newPhone } from '../../testing/desk';
import { clockOf } from '../../testing/desk-clock';
import { startMailServer } from '../../testing/receivers';
import { forgetLeads } from '../../testing/spreadsheets';
import { useTestApi } from '../../testing/test-api';
import { sendPlanSteps } from './send-steps';

const api = useTestApi({ rateLimits: false });
const chats = useWhatsapp(api);
const { enquire, change, read, list } = deskOf(api);
const clock = clockOf(api);
const [DETAILS, MISSED, OFFER] = [1, 2, 3];
const mailStep = (days, templateId = DETAILS) => ({ days, action: 'email', templateId });
let smtp, firstPlan;

const setPlan = (steps, more = {}) =>
  api.owner.put('/api/plan', { steps, sendsMail: false, sendsWhatsapp: false, ...more });
const contact = (id, channel = 'call') => api.owner.post(`/api/leads/${id}/contacts`, { channel });
const today = async () => (await api.owner.get('/api/today')).json().items;
const mails = () => smtp.mails.filter(({ recipients }) => !recipients.includes('desk@example.com'));
const subjects = () => mails().map(({ subject }) => subject);
const queueSteps = () => sendPlanSteps.run(api.context, {});

async function called(fields = {}) {
  const { leadId } = await enquire({
    email: `${newPhone().slice(1)}@example.com`,
    interests: ['soc-analyst'],
    ...fields,
  });
  await contact(leadId);
  return leadId;
}

async function deliver() {
  await sql`update channel_states set paced_until = null`.execute(api.db);
  await api.runJobs();
}
const work = () => queueSteps().then(deliver);

/** Another process on the same database, which knows nothing of what the first has done. */
async function workAfterRestart() {
  const pool = { ...api.pool, end: async () => {} };
  const again = await startApi({ config: api.context.config, pool, bundledReleases: [], watchJobs: false });
  await Promise.all([sendPlanSteps.run(again.context, {}), queueSteps()]);
  await sql`update channel_states set paced_until = null`.execute(api.db);
  await again.runner.runDue();
  await again.close();
}

beforeAll(async () => {
  smtp = await startMailServer();
  const desk = { name: '', address: 'desk@example.com' };
  api.context.config.mail = { smtpUrl: smtp.url, from: desk, to: [desk] };
  firstPlan = (await api.owner.get('/api/plan')).json();
});
afterAll(() => smtp.stop());
beforeEach(async () => {
  await forgetLeads(api.db);
  await sql`delete from jobs; delete from outbox`.execute(api.db);
  await api.owner.put('/api/plan', firstPlan);
  await clock.begin(12);
  smtp.mails = [];
});

describe('the plan', () => {
  test('brings a lead to Today 1, 3 and 7 days after each contact, from midnight, and then leaves them in Gone quiet', async () => {
    expect(firstPlan).toMatchObject({ sendsMail: false, sendsWhatsapp: false });
    const id = await called();
    for (const [place, days] of [1, 3, 7].entries()) {
      await clock.pass(24 * (days - 1) + 10);
      expect(await today()).toEqual([]);
      await clock.pass(3);
      expect(await today()).toMatchObject([{ reason: 'later', lead: { id, plan: { step: place + 1 } } }]);
      await clock.pass(11);
      expect(await today()).toMatchObject([{ reason: 'follow-up' }]);
      // The second contact of a day does no second step.
      await contact(id);
      await contact(id, 'whatsapp');
    }
    expect(await read(id)).toMatchObject({ plan: null, isQuiet: true, followUpAt: null });
    expect(idsOf(await list({ view: 'quiet' }))).toEqual([id]);
  });

  test.each([
    ['a reply', (id) => api.owner.post(`/api/leads/${id}/replies`, { text: 'Fees?' })],
    ['another enquiry', async (id) => enquire({ phone: (await read(id)).phone, message: 'Again' })],
    ['a follow-up', (id) => change(id, { followUpAt: '2199-01-01T10:00:00Z' })],
    ['Won', (id) => change(id, { status: 'won' })],
    ['Lost', (id) => change(id, { status: 'lost', lostReason: 'Fees' })],
    ['do-not-contact', (id) => change(id, { doNotContact: true })],
    ['staff', (id) => api.owner.delete(`/api/leads/${id}/plan`)],
  ])('is stopped by %s, also when its mail is in the queue already', async (_, stop) => {
    await setPlan([mailStep(1), mailStep(1, MISSED)], { sendsMail: true });
    const id = await called();
    await clock.pass(24);
    await queueSteps();
    expect((await read(id)).plan.step).toBe(2);
    await stop(id);
    await deliver();
    await clock.pass(24);
    await work();
    expect([(await read(id)).plan, subjects()]).toEqual([null, []]);
  });

  test('has its steps in Due today and in the morning mail, among the follow-ups', async () => {
    const [planned, overdue, tonight] = [await called({ name: 'Planned' }), await called(), await called()];
    await change(overdue, { followUpAt: '2020-01-01T10:00:00Z' });
    await change(tonight, { followUpAt: new Date(Date.now() + 28 * 3_600_000).toISOString() });
    expect(idsOf(await list({ view: 'due' }))).toEqual([overdue]);
    await clock.pass(24);
    const due = await list({ view: 'due' });
    expect([idsOf(due), due.counts.due]).toEqual([[overdue, planned, tonight], 3]);
    expect(await followUpMail(api.context, await readToday(api.db))).toMatchObject({
      subject: '3 follow-ups are due today',
      text: expect.stringMatching(/Planned, .*\nStep 1 of the plan: a call\n/),
    });
  });

  test('does not come back with an undo, once staff have set a follow-up', async () => {
    const [id, other] = [await called(), await called()];
    await change(other, { followUpAt: '2199-01-01T10:00:00Z' });
    await api.owner.post(`/api/leads/${id}/merge`, { otherId: other });
    await change(id, { followUpAt: '2198-01-01T10:00:00Z' });
    expect((await api.owner.post(`/api/leads/${id}/unmerge`, { otherId: other })).statusCode).toBe(200);
    await change(id, { followUpAt: null });
    expect(await read(id)).toMatchObject({ plan: null, isQuiet: true });
  });

  test('is not started by a mail to many', async () => {
    const ids = [
      (await enquire({ email: 'a@example.com' })).leadId,
      (await enquire({ email: 'b@example.com' })).leadId,
    ];
    await api.owner.post('/api/leads/mail', { ids, subject: 'News', text: 'News', isOffer: false });
    expect((await today()).map(({ reason }) => reason)).toEqual(['new', 'new']);
  });

  test('refuses bad steps, ends for those beyond a shortened plan, and makes a call of a deleted template', async () => {
    for (const step of [{ days: 0, action: 'call' }, { days: 1, action: 'email' }, mailStep(1, 999)])
      expect((await setPlan([step])).statusCode).toBe(400);
    expect((await (await api.staff('counsellor')).put('/api/plan', firstPlan)).statusCode).toBe(403);
    const id = await called();
    await clock.pass(24);
    await contact(id);
    const template = { name: 'Soon gone', subject: '', text: 'Hello', isOffer: false };
    const { id: templateId } = (await api.owner.post('/api/templates', template)).json();
    await setPlan([mailStep(2, templateId)]);
    await api.owner.delete(`/api/templates/${templateId}`);
    expect(await read(id)).toMatchObject({ plan: null, isQuiet: true });
    expect((await api.owner.get('/api/plan')).json().steps).toEqual([{ days: 2, action: 'call' }]);
  });

  test('is given to many quiet leads, so many a day, and only once', async () => {
    const ids = [];
    for (let count = 0; count < 6; count++) ids.push((await enquire()).leadId);
    await api.owner.patch('/api/leads', { ids: ids.slice(1), status: 'contacted' });
    const give = async () => (await api.owner.post('/api/leads/plan', { ids, perDay: 2 })).json();
    expect([await give(), await give()]).toMatchObject([
      { given: 5, skipped: 1 },
      { given: 0, skipped: 6 },
    ]);
    for (const count of [2, 4, 5]) {
      expect((await list()).counts).toMatchObject({ today: 1 + count, quiet: 0 });
      await clock.pass(24);
    }
  });
});

describe('a step with a template', () => {
  test('waits in Today, filled in, and one of two taps sends it', async () => {
    await setPlan([mailStep(1), mailStep(3, MISSED)]);
    const id = await called();
    await clock.pass(24);
    await work();
    expect([subjects(), (await today())[0].message]).toMatchObject([
      [],
      { channel: 'email', isSentByDesk: true, refusal: null, text: expect.stringContaining('Hello Asha') },
    ]);
    const tap = async (step) => (await api.owner.post(`/api/leads/${id}/plan/send`, { step })).statusCode;
    expect(new Set(await Promise.all([tap(1), tap(1)]))).toEqual(new Set([204, 409]));
    expect(await tap(2)).toBe(409);
    await deliver();
    expect([subjects().length, await today()]).toEqual([1, []]);
  });

  test('goes by itself only in desk hours, and once, through midnight, restarts and two replicas', async () => {
    await setPlan([mailStep(1), mailStep(1, MISSED)], { sendsMail: true });
    const id = await called();
    await clock.pass(13);
    await workAfterRestart();
    expect(subjects()).toEqual([]);

    // It is queued in the afternoon, and the server is down until the desk has closed.
    await clock.pass(15);
    await queueSteps();
    await clock.pass(5);
    await workAfterRestart();
    expect(subjects()).toEqual([]);

    await clock.pass(15);
    for (let round = 0; round < 2; round++) await workAfterRestart();
    // The second step is due by now, and must not arrive together with the first.
    expect(subjects()).toHaveLength(1);
    await clock.pass(24);
    await work();
    expect(subjects()).toEqual([expect.stringContaining('The details of'), 'We tried to call you']);

    // A plan that is begun again repeats nothing: the step is left to staff.
    await api.owner.post('/api/leads/plan', { ids: [id] });
    await work();
    expect([subjects().length, (await today()).length]).toEqual([2, 1]);
  });

  test('does not go by itself from a desk that has no hours', async () => {
    await setPlan([mailStep(1)], { sendsMail: true });
    await called();
    await clock.pass(24);
    const second = await called();
    await queueSteps();
    await api.owner.patch('/api/desk', { hours: [] });
    await clock.pass(24);
    await work();
    expect([subjects(), (await today()).map(({ lead }) => lead.id)]).toEqual([[], [second]]);
  });

  test('is left to staff without consent or an address, and when it is long overdue', async () => {
    await setPlan([mailStep(1, OFFER)], { sendsMail: true });
    const overdue = await called({ offers: true });
    await clock.pass(24 * 4);
    const [agreed, silent, noEmail] = [
      await called({ offers: true }),
      await called(),
      await called({ offers: true, email: '' }),
    ];
    await clock.pass(24);
    await work();
    expect(mails().map(({ recipients }) => recipients)).toEqual([[(await read(agreed)).email]]);
    expect((await today()).map(({ lead, message }) => [lead.id, message.refusal])).toEqual([
      [overdue, null],
      [silent, 'Has not agreed to offers'],
      [noEmail, 'Has no email address'],
    ]);
  });

  test('goes by WhatsApp as an approved template, and never to someone who has said stop', async () => {
    const components = [{ type: 'BODY', text: 'Hello {{1}}, may we call?' }];
    chats.meta.templates.push({
      name: 'may_we_call',
      language: 'en',
      status: 'APPROVED',
      category: 'UTILITY',
      components,
    });
    const step = { days: 1, action: 'whatsapp', templateId: DETAILS, approvedTemplate: 'may_we_call' };
    await setPlan([step], { sendsWhatsapp: true });
    const [id, stopped] = [await called(), await called()];
    await chats.hear({ from: (await read(stopped)).phone, text: 'STOP' });
    await contact(stopped);
    await clock.pass(24);
    await work();
    await work();
    expect(await chats.thread(id)).toMatchObject([
      { text: 'Hello Asha, may we call?', status: 'sent', author: null },
    ]);
    expect([chats.meta.sent.length, (await today()).map(({ lead }) => lead.id)]).toEqual([1, [stopped]]);

    const [optsOut, tapped] = [await called(), await called()];
    await clock.pass(24);
    const tap = async () => (await api.owner.post(`/api/leads/${tapped}/plan/send`, { step: 1 })).statusCode;
    expect([await tap(), await tap()]).toEqual([204, 409]);
    await queueSteps();
    await noteWish(api.db, { phone: (await read(optsOut)).phone, userId: null }, true, new Date());
    await deliver();
    expect([await chats.thread(optsOut), await chats.thread(tapped)]).toMatchObject([
      [{ status: 'failed' }],
      [{ status: 'sent' }],
    ]);
  });
});
