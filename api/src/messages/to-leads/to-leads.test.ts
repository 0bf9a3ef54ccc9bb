import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { deskOf } from '../../testing/desk';
import { startMailServer, UNKNOWN_RECIPIENT } from '../../testing/receivers';
import { useTestApi } from '../../testing/test-api';
import { fillIn } from './fill-in';

const api = useTestApi();
const { enquire, change, read } = deskOf(api);
let smtp, meera;

beforeAll(async () => {
  [smtp, meera] = await Promise.all([startMailServer(), api.staff('counsellor', 'meera')]);
  const desk = { name: '', address: 'desk@example.com' };
  api.context.config.mail = { smtpUrl: smtp.url, from: desk, to: [desk] };
  await meera.put('/api/me/email', { email: 'meera@example.com' });
});
afterAll(() => smtp.stop());
beforeEach(async () => {
  for (const table of ['leads', 'mailRecipients']) await api.db.deleteFrom(table).execute();
  smtp.mails = [];
});

const health = async () => (await api.owner.get('/api/notifications')).json()[0];
const mailsTo = (address) => smtp.mails.filter(({ recipients }) => recipients.includes(address));

describe('a lead', () => {
  const WORDS = { subject: 'For {name}', text: 'Hello {name}. The fee is {fee}. Call us.', isOffer: false };
  const mail = async (leads, more = {}) =>
    (
      await meera.post('/api/leads/mail', { ...WORDS, ids: leads.map(({ leadId }) => leadId), ...more })
    ).json();
  const stopLink = ({ headerLines }) =>
    /<https:\/\/site.example(.*)>/.exec(headerLines.find(({ key }) => key === 'list-unsubscribe').line)[1];
  const lastLine = async ({ leadId }) => (await read(leadId)).history.find(({ kind }) => kind === 'contact');

  test('is mailed on their own, and the history holds the words and how it ended', async () => {
    const leads = [
      await enquire({ email: 'asha@example.com' }),
      await enquire({ email: UNKNOWN_RECIPIENT }),
      await enquire(),
    ];
    expect(await mail(leads)).toEqual({
      queued: 2,
      leftOut: [{ leadId: leads[2].leadId, refusal: 'Has no email address' }],
    });
    await api.runJobs();
    const [sent] = mailsTo('asha@example.com');
    expect([sent.recipients.length, sent.replyTo.text]).toEqual([1, 'meera@example.com']);
    expect(await lastLine(leads[0])).toMatchObject({
      author: 'meera',
      detail: 'sent',
      note: 'For Asha\n\nHello Asha. Call us.',
    });
    expect([await lastLine(leads[1]), await health()]).toMatchObject([
      { detail: 'not-sent' },
      { failing: 0 },
    ]);
    expect((await mail(leads, { text: 'It costs {price}' })).message).toContain(
      '{price} cannot be filled in',
    );
  });

  test('is one of many that share a login, and is out of reach of a counsellor who is kept to their own', async () => {
    const leads = [];
    for (const name of ['a', 'b', 'c']) leads.push(await enquire({ email: `${name}@example.com` }));
    await api.runJobs();
    Object.assign(smtp, { mails: [], logins: 0 });
    await mail(leads);
    await api.runJobs();
    expect(smtp.mails.map(({ to }) => to.text)).toEqual(['a@example.com', 'b@example.com', 'c@example.com']);
    expect(smtp.logins).toBeLessThanOrEqual(1);

    await api.owner.patch('/api/desk', { counsellorsSeeAll: false });
    const refusals = [
      await mail(leads),
      (
        await meera.post('/api/leads/messages/preview', {
          ...WORDS,
          ids: [leads[0].leadId],
          channel: 'email',
        })
      ).json(),
    ];
    await api.owner.patch('/api/desk', { counsellorsSeeAll: true });
    for (const { message } of refusals) expect(message).toContain('not assigned to you');
  });

  test('gets no offer without agreeing, and nothing once marked do-not-contact, even what was queued', async () => {
    const leads = [
      await enquire({ email: 'a@example.com', offers: true }),
      await enquire({ email: 'b@example.com' }),
    ];
    expect((await mail(leads, { isOffer: true })).leftOut).toMatchObject([
      { refusal: 'Has not agreed to offers' },
    ]);
    await change(leads[0].leadId, { doNotContact: true });
    await api.runJobs();
    expect([mailsTo('a@example.com'), mailsTo('b@example.com'), (await lastLine(leads[0])).detail]).toEqual([
      [],
      [],
      'not-sent',
    ]);
    const { items } = (
      await meera.post('/api/leads/messages/preview', {
        ...WORDS,
        ids: [leads[0].leadId],
        channel: 'whatsapp',
      })
    ).json();
    expect(items).toMatchObject([{ to: null, refusal: 'Has asked not to be contacted' }]);
  });

  test('stops the mails with one click, which opening the link is not, and is then erased without a trace', async () => {
    const lead = await enquire({ email: 'Asha@example.com' });
    await mail([lead]);
    await api.runJobs();
    const [sent] = mailsTo('asha@example.com');
    expect(sent.headerLines.map(({ line }) => line)).toContain(
      'List-Unsubscribe-Post: List-Unsubscribe=One-Click',
    );
    expect(sent.text).toContain(stopLink(sent));
    await api.visitor.get(stopLink(sent));
    expect((await mail([lead])).queued).toBe(1);
    const headers = { 'content-type': 'application/x-www-form-urlencoded' };
    expect(
      (await api.visitor.post(stopLink(sent), 'List-Unsubscribe=One-Click', { headers })).statusCode,
    ).toBe(200);
    await api.runJobs();
    expect([mailsTo('asha@example.com').length, (await mail([lead])).leftOut[0].refusal]).toEqual([
      1,
      'Has unsubscribed',
    ]);
    expect((await api.owner.get(`/api/leads/${lead.leadId}/export`)).body).toMatch(
      /unsubscribed.*Hello Asha/,
    );

    await api.owner.delete(`/api/leads/${lead.leadId}`);
    expect(await mail([lead])).toMatchObject({
      queued: 0,
      leftOut: [{ refusal: expect.stringContaining('erased') }],
    });
    for (const table of ['mailRecipients', 'deliveries'])
      expect(await api.db.selectFrom(table).selectAll().execute()).toEqual([]);
    expect((await api.visitor.get(stopLink(sent))).statusCode).toBe(404);
  });

  test("is acknowledged once a day if the owner wants it, in none of the visitor's words", async () => {
    const typed = { name: 'Pills', topic: 'Pills', message: 'Pills', interests: ['pills'], company: 'Pills' };
    await enquire({ ...typed, email: 'early@example.com' });
    await api.runJobs();
    const stored = (await api.owner.get('/api/acknowledgement')).json();
    expect((await api.owner.put('/api/acknowledgement', { ...stored, text: 'Dear {name}' })).statusCode).toBe(
      400,
    );
    await api.owner.put('/api/acknowledgement', { ...stored, isOn: true });
    const { leadId } = await enquire({ ...typed, email: 'a.b@gmail.com' });
    for (const email of ['a.b@gmail.com', 'AB+1@gmail.com']) await enquire({ email });
    await enquire({ email: 'spam@example.com', website: 'filled' });
    await api.runJobs();
    await api.owner.put('/api/acknowledgement', stored);

    const sent = smtp.mails.filter(({ recipients }) => recipients[0] !== 'desk@example.com');
    expect(sent.map(({ recipients }) => recipients)).toEqual([['a.b@gmail.com']]);
    expect(JSON.stringify([sent[0].headerLines, sent[0].text])).not.toMatch(/pills/i);
    expect(sent[0].text).toContain(stopLink(sent[0]));
    expect(await read(leadId)).toMatchObject({ status: 'new', firstContactAt: null });
  });

  test('reads every fact as it is, and no sentence with a gap in it', () => {
    const words = { subject: '', text: 'Hi {name},\nFee: {fee}\nIt costs Rs. {fee}. See {Course}. Bye' };
    expect(fillIn(words, { course: 'SOC', company: 'Acme' })).toEqual({
      subject: 'Your enquiry to Acme',
      text: 'Hi,\nSee SOC. Bye',
      missing: ['fee'],
    });
    const fact = fc
      .array(fc.constantFrom('{fee}', '$&', '. ', 'क', '}'), { minLength: 1 })
      .map((parts) => parts.join(''));
    fc.assert(
      fc.property(
        fact,
        (course) => fillIn({ subject: '', text: '<{course}>' }, { course, fee: '1' }).text === `<${course}>`,
      ),
      { seed: 1 },
    );
  });
});
