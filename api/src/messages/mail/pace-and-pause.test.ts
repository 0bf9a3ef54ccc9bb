import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { mailProviderOf } from '@parkota/api-contract/rules/mail-providers';
import { sql } from 'kysely';
import { openRunner } from '../../platform/jobs/runner';
import { deskOf } from '../../testing/desk';
import { startPushService } from '../../testing/push-service';
import { startMailServer } from '../../testing/receivers';
import { useTestApi } from '../../testing/test-api';
import { DELIVERY_JOBS } from '../deliver';
import { hasTurn, takeTurn } from './pace';
import { resume } from './pause';

const api = useTestApi();
const { enquire } = deskOf(api);
const mailbox = (address) => ({ name: '', address });
const ZOHO = '550 5.4.6 Unusual sending activity detected. Please try after sometime.';
const unverified = (address) =>
  `554 Message rejected: Email address is not verified. The following identities failed the check in region AP-SOUTH-1: ${address}`;
let smtp,
  service,
  people = 0;

beforeAll(async () => {
  [smtp, service] = [await startMailServer(), await startPushService()];
  api.context.config.pushOrigin = service.origin;
});
afterAll(() => Promise.all([smtp.stop(), service.close()]));
beforeEach(async () => {
  await resume(api.db);
  await sql`delete from leads; delete from notices; delete from deliveries; delete from jobs; delete from devices;
    update channel_states set paced_until = null, per_hour = null`.execute(api.db);
  Object.assign(smtp, { mails: [], blocks: () => undefined });
});

async function addLeads(count) {
  api.context.config.mail = undefined;
  const leads = [];
  while (leads.length < count) leads.push(await enquire({ email: `lead${++people}@example.com` }));
  await api.runJobs();
  api.context.config.mail = {
    smtpUrl: smtp.url,
    from: mailbox('site@example.com'),
    to: [mailbox('desk@example.com')],
  };
  return leads;
}
const write = (leads, subject = 'News') =>
  api.owner.post('/api/leads/mail', {
    subject,
    text: 'Hello',
    isOffer: false,
    ids: leads.map(({ leadId }) => leadId),
  });
const health = async () => (await api.owner.get('/api/notifications')).json()[0];
const notices = async () => (await api.owner.get('/api/notices')).json().items;
const news = () =>
  smtp.mails.filter(({ subject }) => subject === 'News').flatMap(({ recipients }) => recipients);
const addressesOf = (leads) => leads.map(({ email }) => email).toSorted();

async function letTimePass(span = '0 seconds') {
  const back = (column) => sql`${sql.ref(column)} = ${sql.ref(column)} - ${span}::interval`;
  await sql`update jobs set ${back('run_at')}, ${back('failing_since')}`.execute(api.db);
  await sql`update channel_states set ${back('paused_at')}, ${back('paused_until')}, ${back('paced_until')}`.execute(
    api.db,
  );
  await api.runJobs();
}

/** Three more replicas start, and all look for work at once. */
async function startReplicas() {
  const runners = [];
  while (runners.length < 3)
    runners.push(await openRunner(api.context, DELIVERY_JOBS, async () => 'Asia/Kolkata'));
  await Promise.all(runners.map((runner) => runner.runDue()));
}

describe('the pace', () => {
  test('holds for all replicas together, and keeps no alert and no answer waiting', async () => {
    const leads = await addLeads(12);
    await api.owner.put('/api/mail/pace', { perHour: 60 });
    await write(leads);
    await startReplicas();
    expect(news()).toHaveLength(5);
    expect((await api.owner.get('/api/mail')).json()).toMatchObject({
      waiting: 7,
      pace: { perHour: 60, isChosen: true },
    });
    expect(await health()).toMatchObject({ state: 'working', failing: 0 });

    await enquire({ name: 'Kavya' });
    await write(leads.slice(-1), 'Your seat');
    await api.runJobs();
    expect(
      smtp.mails
        .slice(5)
        .map(({ subject }) => subject)
        .toSorted(),
    ).toEqual(['New enquiry from Kavya', 'Your seat']);

    const counts = [];
    for (const span of ['1 minute', '1 minute', '1 minute', '1 day'])
      counts.push(await letTimePass(span).then(() => news().length));
    expect(counts).toEqual([5, 6, 7, 12]);
    expect(news().toSorted()).toEqual(addressesOf(leads));
  });

  test("leaves the end of a day's allowance to alerts and answers", async () => {
    await write(await addLeads(3));
    await api.runJobs();
    const pace = { perHour: 7200, perDay: 3 };
    const may = async () => [await takeTurn(api.db, pace, 'bulk'), await hasTurn(api.db, pace, 'toLeads')];
    expect(await may()).toEqual([false, true]);
    await sql`update deliveries set attempted_at = now() - interval '25 hours'`.execute(api.db);
    expect(await may()).toEqual([true, true]);
  });

  test('suits the provider, and a wrong one is refused', async () => {
    expect([
      mailProviderOf('smtp.gmail.com', 'a@gmail.com'),
      mailProviderOf('smtp.gmail.com', 'a@example.com'),
      mailProviderOf('smtppro.zoho.in'),
      mailProviderOf('email-smtp.ap-south-1.amazonaws.com').needs.join(' '),
    ]).toMatchObject([
      { perDay: 400 },
      { perDay: 1600 },
      { perHour: 25 },
      expect.stringMatching(/sandbox.*DKIM.*List-Unsubscribe and List-Unsubscribe-Post/),
    ]);
    for (const perHour of [0, 1.5, 10_001, 'fast'])
      expect((await api.owner.put('/api/mail/pace', { perHour })).json().fields.perHour).toContain(
        '1 to 10,000',
      );
  });
});

describe("a provider's refusal", () => {
  test.each([
    ['DATA', ZOHO, 'has blocked the account'],
    ['DATA', '553 Relaying disallowed as site@example.com', 'From address'],
    ['DATA', '454 Throttling failure: Daily message quota exceeded', 'sent all'],
    ['DATA', '454 Throttling failure: Maximum sending rate exceeded', 'more slowly'],
    ['DATA', '554 Message rejected: Sending paused for this account.', 'has blocked'],
    ['DATA', unverified('site@example.com'), 'From address'],
    ['DATA', '550 5.4.5 Daily user sending limit exceeded.', 'sent all'],
    ['MAIL FROM', '421 4.7.0 Try again later, closing connection.', 'more slowly'],
    ['RCPT TO', '550 5.7.0 Daily SMTP relay limit exceeded for user.', 'sent all'],
    ['RCPT TO', '550 5.1.8 Access denied, bad outbound sender', 'has blocked'],
    ['DATA', '554 5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceededException', 'sent all'],
    ['RCPT TO', '550 Domain example.com has exceeded the max emails per hour (100/100) allowed.', 'sent all'],
    ['MAIL FROM', '451 Maximum credits exceeded', 'sent all'],
  ])('at %s, "%s", pauses mail after one try, and loses none', async (at, answer, words) => {
    const leads = await addLeads(3);
    let tries = 0;
    smtp.blocks = (command) => command === at && ++tries && answer;
    await write(leads);
    await api.runJobs();
    await letTimePass('30 seconds');
    // On a connection that was kept open, nodemailer takes a 421 for its end, and only the next try hears the words.
    expect(answer.startsWith('421') ? [1, 2] : [1]).toContain(tries);
    expect(await health()).toMatchObject({
      state: 'paused',
      failing: 3,
      problem: expect.stringContaining(words),
    });

    smtp.blocks = () => undefined;
    expect((await api.owner.post('/api/mail/resume')).statusCode).toBe(204);
    await letTimePass('1 minute');
    expect([news().toSorted(), await health()]).toMatchObject([
      addressesOf(leads),
      { state: 'working', failing: 0 },
    ]);
  });

  test.each([
    ['RCPT TO', '552 5.2.2 Mailbox is over its daily quota'],
    ['RCPT TO', '450 4.2.1 The user you are trying to contact is receiving mail too fast'],
    ['RCPT TO', '550 <sandbox@example.com>: account is disabled'],
    ['DATA', '554 5.7.1 This message looks like spam'],
  ])('of one mail, at %s, "%s", holds up no other', async (at, answer) => {
    const [odd, ...rest] = await addLeads(3);
    smtp.blocks = (command, [to]) => command === at && to === odd.email && answer;
    await write([odd, ...rest]);
    await api.runJobs();
    expect(news().toSorted()).toEqual(addressesOf(rest));
    expect((await health()).state).not.toBe('paused');
  });

  test('that lasts a week gives nothing up, is told once, is tried by one replica, and ends by itself', async () => {
    const phone = service.subscribe((await api.owner.get('/api/devices')).json().publicKey);
    const leads = await addLeads(4);
    await api.owner.post('/api/devices', { name: 'A phone', ...phone.subscription });
    let tries = 0;
    smtp.blocks = (command) => command === 'DATA' && ++tries && ZOHO;
    await write(leads);
    await api.runJobs();
    await enquire({ name: 'Kavya' });
    await letTimePass('59 minutes');
    expect([tries, await notices()]).toMatchObject([1, [{ title: 'Mail is paused' }]]);
    expect(phone.pushes.map(({ title }) => title).toSorted()).toEqual([
      'Mail is paused',
      'New enquiry: Kavya',
    ]);

    await startReplicas();
    expect(tries).toBe(2);
    for (let day = 0; day < 7; day++) await letTimePass('1 day');
    expect([tries, (await api.owner.get('/api/leads/missed')).json().items]).toEqual([9, []]);

    smtp.blocks = () => undefined;
    for (const span of ['1 hour', '1 minute']) await letTimePass(span);
    expect([news().toSorted(), smtp.mails.length, (await health()).state]).toEqual([
      addressesOf(leads),
      5,
      'working',
    ]);
    expect(await notices()).toEqual([]);
  });

  test('does not count towards the three days of a mail that was failing before it', async () => {
    const [odd, other] = await addLeads(2);
    const putOff = (_command, [to]) => to === odd.email && '451 Try later';
    smtp.blocks = (command, to) => command === 'DATA' && (putOff(command, to) || ZOHO);
    await write([odd]);
    await write([other]);
    await api.runJobs();
    await sql`update jobs set failing_since = failing_since - interval '5 days'`.execute(api.db);
    smtp.blocks = putOff;
    await api.owner.post('/api/mail/resume');
    await letTimePass('1 minute');
    expect((await api.owner.get('/api/deliveries')).json().unsent).toMatchObject([
      { state: 'waiting', attempts: 2 },
    ]);
  });

  test("in a sandbox holds only mail to leads, outlasts a test to oneself, and keeps no lead's address", async () => {
    const leads = await addLeads(3);
    smtp.blocks = (command, [to]) => command === 'DATA' && to !== 'desk@example.com' && unverified(to);
    await write(leads);
    await api.runJobs();
    await enquire({ name: 'Kavya' });
    await api.runJobs();
    expect((await api.owner.post('/api/notifications/mail/test')).json().sent).toBe(true);
    expect(smtp.mails.map(({ subject }) => subject)).toEqual(
      expect.arrayContaining(['Mail to leads is paused', 'New enquiry from Kavya']),
    );
    expect(await health()).toMatchObject({
      state: 'paused',
      problem: expect.stringContaining('production access'),
    });
    expect(JSON.stringify([await health(), await notices()])).not.toMatch(/lead\d+@/);

    smtp.blocks = () => undefined;
    for (const span of ['2 hours', '1 minute']) await letTimePass(span);
    expect(news().toSorted()).toEqual(addressesOf(leads));
  });
});
