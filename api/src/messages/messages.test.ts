import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { startPushService } from '../testing/push-service';
import { publish } from '../platform/outbox/events';
import { deskOf } from '../testing/desk';
import { MAIL_PASSWORD, startMailServer, startWebhookReceiver } from '../testing/receivers';
import { useTestApi } from '../testing/test-api';
import { isPushService } from './push/send-push';
import { tellOwner } from './tell-owner';

const api = useTestApi();
const { enquire, change } = deskOf(api);
let smtp, service, meera, meeraId, phones, MAIL;

async function subscribe(client) {
  const device = service.subscribe((await client.get('/api/devices')).json().publicKey);
  expect((await client.post('/api/devices', { name: 'A phone', ...device.subscription })).statusCode).toBe(
    200,
  );
  return device;
}

beforeAll(async () => {
  [smtp, service] = await Promise.all([startMailServer(), startPushService()]);
  api.context.config.pushOrigin = service.origin;
  const port = Number(new URL(smtp.url).port);
  MAIL = {
    host: '127.0.0.1',
    port,
    username: 'site@example.com',
    password: MAIL_PASSWORD,
    to: ['desk@example.com'],
  };
  meera = await api.staff('counsellor', 'meera');
  meeraId = (await meera.get('/api/me')).json().id;
  await api.owner.patch(`/api/people/${meeraId}`, { email: 'meera@example.com' });
});
afterAll(() => Promise.all([smtp.stop(), service.close()]));
beforeEach(async () => {
  for (const table of [
    'leads',
    'deliveries',
    'jobs',
    'outbox',
    'notices',
    'devices',
    'assignmentRules',
    'mailRecipients',
  ]) {
    await api.db.deleteFrom(table).execute();
  }
  Object.assign(smtp, { mails: [], logins: 0, password: MAIL_PASSWORD });
  await api.owner.put('/api/mail', MAIL);
  phones = { owner: await subscribe(api.owner), meera: await subscribe(meera) };
});

const health = async () => (await api.owner.get('/api/notifications')).json()[0];
const titles = ({ pushes }) => pushes.map(({ title }) => title);
const mailsTo = (address) => smtp.mails.filter(({ recipients }) => recipients.includes(address));
const subjects = (address) => mailsTo(address).map(({ subject }) => subject);

async function letTimePass(span = '0 seconds') {
  await api.context.outbox.dispatch();
  await sql`update jobs set run_at = run_at - ${span}::interval`.execute(api.db);
  await sql`update channel_states set paused_at = paused_at - ${span}::interval, paused_until = paused_until - ${span}::interval`.execute(
    api.db,
  );
  await api.runJobs();
}

describe('mail', () => {
  test('is sent from the login, keeps its password to itself, and gives it to no other server', async () => {
    const { password: _, ...withoutPassword } = MAIL;
    const saved = await api.owner.put('/api/mail', { ...withoutPassword, to: ['Site@example.com'] });
    expect(saved.json()).toMatchObject({
      from: 'site@example.com',
      hasPassword: true,
      warning: expect.stringContaining('Reply'),
    });
    expect((await api.owner.post('/api/notifications/mail/test')).json().sent).toBe(true);
    expect(smtp.mails[0].from.value[0].address).toBe('site@example.com');
    for (const path of ['mail', 'notifications', 'audit'])
      expect((await api.owner.get(`/api/${path}`)).body).not.toContain('word#1');
    const moved = await api.owner.put('/api/mail', { ...withoutPassword, host: 'localhost' });
    expect(moved.json().fields).toHaveProperty('password');
    expect((await api.owner.put('/api/mail', { ...MAIL, username: 'site' })).json().fields).toHaveProperty(
      'from',
    );
  });

  test('pauses at a refused login, and tries ever more seldom until the password is mended', async () => {
    await api.owner.put('/api/mail', { ...MAIL, password: 'mistyped' });
    for (let count = 0; count < 10; count++) await enquire();
    for (const span of ['0 seconds', '15 seconds', '30 seconds']) await letTimePass(span);
    expect([smtp.logins, await health()]).toMatchObject([1, { state: 'paused', failing: 10 }]);
    for (let round = 0; round < 6; round++) await letTimePass('10 minutes');
    expect(smtp.logins).toBe(3);

    await api.owner.put('/api/mail', MAIL);
    await api.runJobs();
    expect([smtp.mails.length, await health()]).toMatchObject([10, { state: 'working', problem: null }]);
  });

  test('is not called working after a test has failed', async () => {
    await enquire();
    await api.runJobs();
    await smtp.stop();
    await api.owner.post('/api/notifications/mail/test');
    await smtp.start();
    expect(await health()).toMatchObject({
      state: 'failing',
      problem: expect.stringContaining('could not be reached'),
    });
  });

  test("to a colleague's mistyped address is given up at once, and goes when it is mended and sent again", async () => {
    await meera.put('/api/me/email', { email: 'nobody@example.com' });
    await change((await enquire()).leadId, { assigneeId: meeraId });
    await api.runJobs();
    const { unsent } = (await api.owner.get('/api/deliveries')).json();
    expect(new Set(unsent.map(({ state, to }) => `${state} ${to}`))).toEqual(new Set(['failed meera']));
    await meera.put('/api/me/email', { email: 'meera@example.com' });
    await api.owner.post('/api/notifications/mail/send-again');
    await api.runJobs();
    expect(subjects('meera@example.com')).toContain('Lead given to you: Asha');
  });

  test('has only ASCII in Reply-To', async () => {
    for (const email of ['asha@उदाहरण.भारत', 'आशा@example.com']) await enquire({ email });
    await api.runJobs();
    const replyTo = smtp.mails.map(
      ({ headerLines }) => headerLines.find(({ key }) => key === 'reply-to')?.line,
    );
    expect(replyTo).toEqual(['Reply-To: Asha <asha@xn--p1b6ci4b4b3a.xn--h2brj9c>', undefined]);
    expect(smtp.mails[1].text).toContain('आशा@example.com');
  });
});

describe('staff', () => {
  test("all hear of a lead that is nobody's, and only its counsellor of one that is, by a first name and a topic", async () => {
    const { leadId } = await enquire({
      name: 'Dr. Asha Meena',
      topic: 'Call 98765 43210 or a@b.in',
      message: 'Private',
    });
    await api.runJobs();
    const push = {
      title: 'New enquiry: Asha',
      body: 'Call … or …',
      path: `/admin?lead=${leadId}`,
      tag: `lead-${leadId}`,
    };
    expect([phones.owner.pushes, phones.meera.pushes]).toEqual([[push], [push]]);

    await api.owner.put('/api/assignment', { rules: [{ people: [meeraId] }] });
    await enquire({ name: '9876543210' });
    await api.runJobs();
    expect([titles(phones.owner).length, titles(phones.meera)[1]]).toEqual([1, 'New enquiry']);
    expect([subjects('desk@example.com').length, subjects('meera@example.com')]).toEqual([
      2,
      ['New enquiry from 9876543210'],
    ]);
  });

  test("a counsellor who is kept to their own leads hears nothing of one that is nobody's", async () => {
    await api.owner.patch('/api/desk', { counsellorsSeeAll: false });
    await enquire();
    await api.runJobs();
    await api.owner.patch('/api/desk', { counsellorsSeeAll: true });
    expect([phones.owner.pushes.length, phones.meera.pushes.length]).toEqual([1, 0]);
  });

  test('a counsellor hears of a handover and a follow-up, and the owner of a lead that is still late', async () => {
    const [{ leadId }, answered] = [await enquire(), await enquire({ name: 'Answered' })];
    await api.runJobs();
    await change(leadId, { assigneeId: meeraId, followUpAt: new Date(Date.now() - 1000).toISOString() });
    await meera.patch(`/api/leads/${answered.leadId}`, { assigneeId: meeraId });
    await api.runJobs();
    await api.db.updateTable('leads').set({ isLate: true }).where('id', '=', leadId).execute();
    await publish(api.db, 'lead-late', [{ leadId }, { leadId: answered.leadId }]);
    await publish(api.db, 'follow-up-due', [{ leadId }]);
    await api.runJobs();
    const hers = ['Lead given to you: Asha', 'Follow-up due: Asha'];
    expect([titles(phones.meera).slice(2), subjects('meera@example.com')]).toEqual([hers, hers]);
    expect([titles(phones.owner).slice(2), subjects('desk@example.com').slice(2)]).toEqual([
      ['Late lead: Asha'],
      ['Late lead: Asha'],
    ]);
  });

  test('past 30 in ten minutes, mails and pushes become a summary, and webhook calls do not', async () => {
    const hook = await startWebhookReceiver();
    api.context.config.webhook = { url: hook.url, secret: 'a shared secret' };
    await api.db.deleteFrom('devices').where('accountId', '=', meeraId).execute();
    for (let count = 1; count <= 35; count++) {
      await enquire({ name: `Student ${count}` });
      if (count === 32) await api.runJobs();
    }
    await letTimePass('1 minute');
    api.context.config.webhook = undefined;
    await hook.stop();
    expect([smtp.mails.length, phones.owner.pushes.length, hook.calls.length]).toEqual([31, 31, 35]);
    expect([smtp.mails[30].subject, titles(phones.owner)[30]]).toEqual([
      'Summary: 5 new enquiries',
      '5 new enquiries',
    ]);
    expect(smtp.mails[30].text.match(/Student \d+/g)).toEqual(
      [31, 32, 33, 34, 35].map((count) => `Student ${count}`),
    );

    await enquire();
    await letTimePass('1 minute');
    expect(smtp.mails[31].subject).toBe('Summary: 1 new enquiry');
  });

  test('a device whose service is down gets the push later and alone, and one that is gone is forgotten', async () => {
    const laptop = await subscribe(api.owner);
    [phones.owner.status, phones.meera.status] = [503, 410];
    await enquire();
    await api.runJobs();
    phones.owner.status = 201;
    await letTimePass('1 minute');
    expect([phones.owner.pushes.length, laptop.pushes.length]).toEqual([1, 1]);
    expect((await meera.get('/api/devices')).json().items).toEqual([]);
  });

  test('pushes go only to a known service, and end with the logins of a lost phone', async () => {
    const elsewhere = {
      ...phones.meera.subscription,
      name: 'Odd',
      endpoint: `http://127.0.0.1:${MAIL.port}/`,
    };
    expect((await meera.post('/api/devices', elsewhere)).statusCode).toBe(400);
    const known = [
      'https://fcm.googleapis.com/a',
      'https://web.push.apple.com/a',
      'https://fcm.googleapis.com.example/a',
      'http://fcm.googleapis.com/a',
    ];
    expect(known.map((endpoint) => isPushService({}, endpoint))).toEqual([true, true, false, false]);

    const ravi = await api.staff('counsellor');
    const lost = await subscribe(ravi);
    await api.owner.patch(`/api/people/${(await ravi.get('/api/me')).json().id}`, {
      password: 'a new password',
    });
    await enquire();
    await api.runJobs();
    expect([lost.pushes.length, phones.meera.pushes.length]).toEqual([0, 1]);
  });

  test('the owner is told once for a key, by mail, by push and in the admin, and also of a failing source', async () => {
    const news = {
      key: 'rollback:1',
      title: 'Rolled back',
      text: 'It failed.',
      path: '/admin/releases',
      isTrouble: true,
    };
    await Promise.all([1, 2].map(() => tellOwner(api.db, api.context.jobs, news)));
    const { url } = (await api.owner.post('/api/sources', { kind: 'generic', name: 'The fair' })).json();
    await api.visitor.post(new URL(url).pathname, { name: 'No way to reach them' });
    await api.runJobs();
    const told = ['Rolled back', 'Leads from The fair are not coming in'];
    expect([titles(phones.owner), subjects('desk@example.com'), titles(phones.meera)]).toEqual([
      told,
      told,
      [],
    ]);

    const notices = async () => (await api.owner.get('/api/notices')).json().items;
    await api.owner.delete(`/api/notices/${(await notices())[0].id}`);
    await tellOwner(api.db, api.context.jobs, news);
    expect(await notices()).toMatchObject([{ title: told[1] }]);
  });
});
