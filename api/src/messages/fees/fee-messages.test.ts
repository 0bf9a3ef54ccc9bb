import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { deskOf } from '../../testing/desk';
import { startMailServer } from '../../testing/receivers';
import { day } from '../../testing/fees';
import { studentsOf } from '../../testing/students';
import { useTestApi } from '../../testing/test-api';
import { remindOfFees } from './automatic-reminders';

const api = useTestApi();
const { admit, pay, bill, claim, pdf } = studentsOf(api);
const { change } = deskOf(api);
const desk = { name: '', address: 'desk@example.com' };
let smtp;
let people = 0;

beforeAll(async () => void (smtp = await startMailServer()));
afterAll(() => smtp.stop());
beforeEach(async () => {
  await api.db.deleteFrom('leads').execute();
  api.context.config.mail = { smtpUrl: smtp.url, from: desk, to: [desk] };
  await bill({ sendsReminders: false });
  smtp.mails = [];
});

/** Admitted long ago, and owing ₹10,000 on each of these days from now. */
async function owing(...days) {
  const email = `student${++people}@example.com`;
  const instalments = days.map((count) => ({ dueOn: day(count), amount: 10_000 }));
  const student = await admit({ amount: days.length * 10_000, instalments }, { email });
  await api.db
    .updateTable('admissions')
    .set({ admittedAt: new Date(2020, 1) })
    .where('id', '=', student.id)
    .execute();
  return { ...student, email };
}
const mailsTo = ({ email }) => smtp.mails.filter(({ recipients }) => recipients.includes(email));
const remind = ({ id }, channel = 'email') => api.owner.post(`/api/admissions/${id}/remind`, { channel });
const messagesOf = async ({ leadId }) => (await api.owner.get(`/api/leads/${leadId}/messages`)).json().items;

describe('from the desk', () => {
  test('a receipt is mailed as a file, with the link as it is by then', async () => {
    const student = await owing(5);
    const payment = await pay(student, 5000);
    await api.owner.post(`/api/payments/${payment.id}/send`, { channel: 'email' });
    const { studentUrl } = (await api.owner.post(`/api/admissions/${student.id}/link`)).json();
    await api.runJobs();
    const [{ subject, text, attachments }] = mailsTo(student);
    expect([subject, text]).toEqual([
      `Parkota Cyber: Receipt ${payment.number}`,
      expect.stringContaining(studentUrl),
    ]);
    expect([attachments[0].contentType, attachments[0].content.equals(await pdf(payment))]).toEqual([
      'application/pdf',
      true,
    ]);
    expect(await messagesOf(student)).toMatchObject([{ channel: 'email', status: 'sent', author: 'admin' }]);
  });

  test('WhatsApp opens with the words and the link, which are recorded', async () => {
    const student = await owing(-30, -2, 30);
    const { text, whatsappUrl } = (await remind(student, 'whatsapp')).json();
    expect(whatsappUrl).toMatch(/^https:\/\/wa\.me\/91\d{10}\?/);
    expect(new URL(whatsappUrl).searchParams.get('text')).toBe(text);
    expect(text).toMatch(new RegExp(`^Hello Asha,.*₹20,000 was due.*${student.studentUrl}`, 's'));
    expect(await messagesOf(student)).toMatchObject([{ channel: 'whatsapp', status: 'opened', text }]);
  });

  test('a refusal says why, and records nothing', async () => {
    const [silent, paid, unmailable, usual] = [await owing(1), await owing(1), await admit(), await owing(1)];
    await change(silent.leadId, { doNotContact: true });
    await pay(paid, 10_000);
    const answers = [await remind(silent, 'whatsapp'), await remind(paid), await remind(unmailable)];
    api.context.config.mail = undefined;
    answers.push(await remind(usual));
    expect(answers.map((answer) => answer.json().message).join()).toMatch(
      /not to be contacted.*Nothing is due.*no email address.*Mail is not set up/,
    );
    expect(await api.db.selectFrom('messages').selectAll().execute()).toEqual([]);
  });

  test('a reminder that is still queued when they pay is dropped, and nobody is asked to follow it up', async () => {
    const student = await owing(1);
    await remind(student);
    await pay(student, 10_000);
    await api.runJobs();
    expect([mailsTo(student), (await api.owner.get('/api/leads/missed')).json().items]).toEqual([[], []]);
  });
});

test('staff are told when a student says that they have paid', async () => {
  const student = await owing(1);
  await claim(student, '427100000001');
  await api.runJobs();
  const told = mailsTo({ email: desk.address }).filter(
    ({ subject }) => subject === 'Payment to confirm: Asha',
  );
  expect(told).toMatchObject([{ text: expect.stringContaining(`/admin?lead=${student.leadId}`) }]);
});

describe('automatic reminders', () => {
  const queue = () => remindOfFees.run(api.context, {});
  const morning = () => Promise.all([queue(), queue()]).then(api.runJobs);
  const counts = (students) => students.map((student) => mailsTo(student).length);

  test('are off at first, and leave old dues alone when they are turned on', async () => {
    const students = [await owing(3), await owing(-4), await owing(-60), await owing(4), await owing(-1)];
    await morning();
    expect(counts(students)).toEqual([0, 0, 0, 0, 0]);
    await bill({ sendsReminders: true });
    await morning();
    expect(counts(students)).toEqual([1, 1, 0, 0, 0]);
  });

  test('come once before a due and once after it', async () => {
    await bill({ sendsReminders: true });
    const student = await owing(6);
    const days = [];
    for (let late = -6; late <= 10; late++) {
      const before = mailsTo(student).length;
      await morning();
      if (mailsTo(student).length > before) days.push(late);
      await sql`update instalments set due_on = due_on - 1 where admission_id = ${student.id}`.execute(
        api.db,
      );
      await sql`update fee_messages set due_on = due_on - 1`.execute(api.db);
      await sql`update messages set created_at = created_at - interval '1 day'`.execute(api.db);
    }
    expect([days, mailsTo(student).length]).toEqual([[-3, 3], 2]);
  });

  test('stop for whoever pays, says so, is cancelled or asks for no contact, even once queued', async () => {
    await bill({ sendsReminders: true });
    const stops = [
      (student) => pay(student, 10_000),
      (student) => claim(student, `6271000000${student.id}`),
      ({ id }) => api.owner.post(`/api/admissions/${id}/cancel`),
      ({ leadId }) => change(leadId, { doNotContact: true }),
    ];
    const [early, late, usual] = [[], [], await owing(1)];
    for (const stop of stops) {
      early.push(await owing(1));
      late.push(await owing(1));
      await stop(early.at(-1));
    }
    await queue();
    for (const [place, stop] of stops.entries()) await stop(late[place]);
    await api.runJobs();
    expect(counts([...early, ...late, usual])).toEqual([0, 0, 0, 0, 0, 0, 0, 0, 1]);
  });

  test('stop at a hundred in a day, and the rest follow on the next', async () => {
    await bill({ sendsReminders: true });
    const earlier = await owing(1);
    for (let sent = 0; sent < 99; sent++) await remind(earlier, 'whatsapp');
    await sql`update fee_messages set stage = 'before', due_on = due_on - message_id::int`.execute(api.db);
    const students = [await owing(2), await owing(1)];
    await queue().then(queue).then(api.runJobs);
    expect(counts(students)).toEqual([0, 1]);
    await sql`update messages set created_at = created_at - interval '1 day'`.execute(api.db);
    await morning();
    expect(counts(students)).toEqual([1, 1]);
  }, 30_000);

  test('leave alone whoever the desk has just reminded', async () => {
    await bill({ sendsReminders: true });
    const student = await owing(1);
    await remind(student, 'whatsapp');
    await morning();
    expect(mailsTo(student)).toEqual([]);
  });
});
