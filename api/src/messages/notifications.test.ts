import { createHmac } from 'node:crypto';
import { afterAll, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { addDays, dayOf } from '@parkota/api-contract/rules/days';
import { sql } from 'kysely';
import {
  MAIL_PASSWORD,
  startMailServer,
  startWebhookReceiver,
  UNKNOWN_RECIPIENT,
} from '../testing/receivers';
import { useTestApi } from '../testing/test-api';
import { jobOf } from './deliver';
import { resume } from './mail/pause';
import { morningMail } from './mail/morning-mail';

const api = useTestApi();
const mailbox = (address) => ({ name: '', address });
let smtp, hook;

beforeAll(async () => void ([smtp, hook] = await Promise.all([startMailServer(), startWebhookReceiver()])));
afterAll(() => Promise.all([smtp.stop(), hook.stop()]));
beforeEach(async () => {
  Object.assign(smtp, { mails: [], password: MAIL_PASSWORD, refusals: new Map() });
  Object.assign(hook, { calls: [], status: 204 });
  Object.assign(api.context.config, {
    mail: { smtpUrl: smtp.url, from: mailbox('site@example.com'), to: [mailbox('desk@example.com')] },
    webhook: { url: hook.url, secret: 'a shared secret' },
  });
  await sql`delete from leads; delete from deliveries; delete from jobs`.execute(api.db);
  await resume(api.db);
});

let count = 0;
async function enquire(fields = {}) {
  const answer = await api.visitor.post('/api/enquiries', {
    name: 'Asha',
    phone: `${9000000000 + ++count}`,
    ...fields,
  });
  await api.runJobs();
  return answer;
}
const health = async (name) =>
  (await api.owner.get('/api/notifications')).json().find(({ channel }) => channel === name);
const unsent = async () => (await api.owner.get('/api/deliveries')).json().unsent;
const queued = async () => (await sql`select * from jobs`.execute(api.db)).rows;

async function letTimePass(span) {
  await sql`update deliveries set created_at = created_at - ${span}::interval`.execute(api.db);
  await sql`update channel_states set paused_at = paused_at - ${span}::interval, paused_until = paused_until - ${span}::interval`.execute(
    api.db,
  );
  await sql`update jobs set run_at = run_at - ${span}::interval, failing_since = failing_since - ${span}::interval`.execute(
    api.db,
  );
  await api.runJobs();
}

test('an enquiry makes a mail that can be answered, and a signed call', async () => {
  const sent = {
    name: 'आशा मीणा',
    email: 'asha@example.com',
    topic: 'CEH',
    message: 'Fees?',
    company: 'Acme',
  };
  const { id } = (await enquire(sent)).json();

  const [mail] = smtp.mails;
  expect(mail.subject).toBe('New enquiry from आशा मीणा: CEH');
  expect(mail.replyTo.value).toEqual([{ name: 'आशा मीणा', address: 'asha@example.com' }]);
  expect(mail.text).toMatch(/Phone: \+919000000001.*company: Acme.*Fees\?.*https:\/\/site.example\/admin/s);

  const [{ headers, body }] = hook.calls;
  expect(headers['x-parkota-signature']).toBe(
    `sha256=${createHmac('sha256', 'a shared secret').update(body).digest('hex')}`,
  );
  expect(JSON.parse(body)).toMatchObject({ event: 'enquiry.created', enquiry: { id, name: sent.name } });
  expect(await health('webhook')).toMatchObject({ failing: 0, destination: new URL(hook.url).host });
});

test('three taps of the button make one notification', async () => {
  const filling = { phone: '9111111111', key: 'one filling' };
  const answers = await Promise.all([enquire(filling), enquire(filling), enquire(filling)]);
  await api.runJobs();
  expect(answers.map(({ statusCode }) => statusCode).toSorted((a, b) => a - b)).toEqual([200, 200, 201]);
  expect([smtp.mails.length, hook.calls.length]).toEqual([1, 1]);
});

test('markup, line breaks and formulas stay plain text, in the headers too', async () => {
  await enquire({
    name: '<b>Asha</b>\r\nBcc: other@example.com',
    email: 'a@example.com',
    message: '=1+1\n.\n<b>bold</b>',
  });
  const [mail] = smtp.mails;
  expect(mail.subject).toBe('New enquiry from <b>Asha</b> Bcc: other@example.com');
  expect([mail.recipients, mail.bcc, mail.html]).toEqual([['desk@example.com'], undefined, false]);
  expect(mail.replyTo.value.map(({ address }) => address)).toEqual(['a@example.com']);
  expect(mail.text).toContain('=1+1\n.\n<b>bold</b>');
});

test('nothing is queued for spam, or when nothing is set up', async () => {
  await enquire({ website: 'filled by autofill' });
  Object.assign(api.context.config, { mail: undefined, webhook: undefined });
  await enquire();
  expect(await queued()).toEqual([]);
  expect(await health('mail')).toMatchObject({ destination: null, failing: 0 });
});

test('an enquiry that is restored from Spam is notified then, once', async () => {
  const { id } = (await enquire({ website: 'filled by autofill' })).json();
  await api.owner.post(`/api/enquiries/${id}/restore`);
  await api.owner.post(`/api/enquiries/${id}/restore`);
  await api.runJobs();
  expect([smtp.mails.length, hook.calls.length]).toEqual([1, 1]);
});

test('keeps the enquiry when the mail server is down, and tries again within a minute', async () => {
  await smtp.stop();
  expect((await enquire()).statusCode).toBe(201);
  await smtp.start();
  expect(await health('mail')).toMatchObject({
    failing: 1,
    problem: expect.stringContaining('could not be reached'),
  });
  expect(hook.calls).toHaveLength(1);

  await letTimePass('30 seconds');
  expect(smtp.mails).toHaveLength(1);
  expect(await health('mail')).toMatchObject({ failing: 0, problem: null });
});

test('a recipient who is put off gets the mail later, and the others get no second copy', async () => {
  smtp.refusals.set('owner@example.com', 451);
  api.context.config.mail.to.push(mailbox('owner@example.com'));
  await enquire();
  expect(await unsent()).toMatchObject([
    { state: 'waiting', problem: expect.stringContaining('owner@example.com') },
  ]);
  await letTimePass('5 minutes');

  smtp.refusals.clear();
  await letTimePass('5 minutes');
  expect(smtp.mails.map(({ recipients }) => recipients)).toEqual([
    ['desk@example.com'],
    ['owner@example.com'],
  ]);
  expect(await unsent()).toEqual([]);
});

test('after a day of refused passwords, the first mail that goes takes the backlog with it', async () => {
  smtp.password = 'changed';
  for (const name of ['One', 'Two', 'Three']) await enquire({ name });
  await letTimePass('1 day');
  const { failing, problem } = await health('mail');
  expect([failing, problem]).toEqual([3, expect.stringContaining('refused the username or password')]);
  expect(JSON.stringify(await queued())).not.toMatch(/Three|9000000/);

  smtp.password = MAIL_PASSWORD;
  await enquire({ name: 'Four' });
  await letTimePass('1 hour');
  expect(smtp.mails.map(({ subject }) => subject.split(' ').at(-1))).toEqual(['One', 'Two', 'Three', 'Four']);
});

test('is tried every five minutes for three days, and then waits for the owner to send it again', async () => {
  api.context.config.mail = undefined;
  hook.status = 500;
  await enquire();
  for (let round = 0; round < 8; round++) await letTimePass('5 minutes');
  await letTimePass('71 hours');
  expect(await unsent()).toMatchObject([
    { state: 'waiting', attempts: 10, problem: 'The webhook answered 500.' },
  ]);
  expect(new Set(hook.calls.map(({ body }) => JSON.parse(body).id)).size).toBe(1);

  await letTimePass('1 hour');
  await letTimePass('1 hour');
  const [givenUp] = await unsent();
  expect(givenUp).toMatchObject({ state: 'failed', attempts: 11, name: 'Asha' });

  hook.status = 200;
  await api.owner.post(`/api/deliveries/${givenUp.id}/send-again`);
  await api.runJobs();
  expect([hook.calls.length, await unsent()]).toEqual([12, []]);
});

test('a start sends what is waiting, also from a backup that holds no jobs', async () => {
  smtp.password = 'changed';
  await enquire();
  smtp.password = MAIL_PASSWORD;
  await sql`delete from jobs`.execute(api.db);
  await jobOf({ channel: 'mail', messageId: null }).onStart(api.context);
  await jobOf({ channel: 'mail', messageId: null }).onStart(api.context);
  await api.runJobs();
  expect(smtp.mails).toHaveLength(1);
});

test('nothing more is sent about a person who is erased, or of what the owner dismissed', async () => {
  smtp.password = 'changed';
  await enquire({ name: 'Erased' });
  await enquire({ name: 'Dismissed' });
  await api.db.deleteFrom('leads').where('name', '=', 'Erased').execute();
  await api.owner.delete(`/api/deliveries/${(await unsent())[0].id}`);
  smtp.password = MAIL_PASSWORD;
  await letTimePass('1 hour');
  expect([smtp.mails, await unsent()]).toEqual([[], []]);
});

test('a test says how it went: a redirect is no delivery, and a refused recipient is named', async () => {
  const sendTest = async (channel) => (await api.owner.post(`/api/notifications/${channel}/test`)).json();
  expect(await sendTest('mail')).toEqual({ sent: true, problem: null });
  api.context.config.mail.to.push(mailbox(UNKNOWN_RECIPIENT));
  expect(await sendTest('mail')).toEqual({ sent: true, problem: expect.stringContaining(UNKNOWN_RECIPIENT) });
  hook.status = 302;
  expect(await sendTest('webhook')).toEqual({
    sent: false,
    problem: expect.stringContaining('302, a redirect'),
  });
});

test("the morning mail lists what is due by the end of the site's day, once", async () => {
  const today = dayOf(new Date(), 'Asia/Kolkata');
  const followUps = {
    Overdue: `${addDays(today, -2)}T10:00`,
    Tonight: `${today}T23:59`,
    Tomorrow: `${addDays(today, 1)}T00:00`,
    Unwilling: `${today}T10:00`,
  };
  for (const [name, time] of Object.entries(followUps)) {
    await enquire({ name });
    const change = {
      followUpAt: new Date(`${time}+05:30`),
      assigneeId: 1,
      doNotContact: name === 'Unwilling',
    };
    await api.db.updateTable('leads').set(change).where('name', '=', name).execute();
  }
  smtp.mails = [];
  for (let round = 0; round < 2; round++) {
    await morningMail.run(api.context, {});
    await api.runJobs();
  }
  expect(smtp.mails.map(({ subject }) => subject)).toEqual(['2 follow-ups are due today']);
  expect(smtp.mails[0].text).toMatch(/\(overdue\)\nOverdue.*Assigned to: admin.*11:59.pm\nTonight/s);
});

test('there is no morning mail when nothing is due', async () => {
  await morningMail.run(api.context, {});
  await api.runJobs();
  expect([smtp.mails, await unsent()]).toEqual([[], []]);
});
