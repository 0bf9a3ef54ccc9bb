import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { markLateLeads } from '../../desk/sharing/late-leads';
import { deskOf } from '../../testing/desk';
import { startMailServer, UNKNOWN_RECIPIENT } from '../../testing/receivers';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi();
const { enquire, change, read } = deskOf(api);
const desk = { name: '', address: 'desk@example.com' };
let smtp, meera, ravi, raviId;

beforeAll(async () => {
  smtp = await startMailServer();
  [meera, ravi] = [await api.staff('counsellor', 'meera'), await api.staff('counsellor', 'ravi')];
  raviId = (await ravi.get('/api/me')).json().id;
  await ravi.put('/api/me/email', { email: 'ravi@example.com' });
});
afterAll(() => smtp.stop());
beforeEach(async () => {
  for (const table of ['leads', 'mailRecipients', 'jobs']) await api.db.deleteFrom(table).execute();
  api.context.config.mail = { smtpUrl: smtp.url, from: desk, to: [desk] };
  await api.owner.patch('/api/desk', { counsellorsSeeAll: true });
  smtp.mails = [];
  smtp.refusals.clear();
});

async function mail({ leadId }, text = 'The batch begins on Monday.') {
  const words = { subject: 'Your seat', text, isOffer: false };
  expect((await meera.post('/api/leads/mail', { ...words, ids: [leadId] })).json().queued).toBe(1);
  await api.runJobs();
}
const messagesOf = async ({ leadId }) => (await meera.get(`/api/leads/${leadId}/messages`)).json().items;
const missed = async (client = meera) => (await client.get('/api/leads/missed')).json().items;
const mailsTo = (address) => smtp.mails.filter(({ recipients }) => recipients.includes(address));
const answers = async (which) =>
  (await api.owner.get('/api/deliveries')).json()[which].filter(({ kind }) => kind === 'answer');

/** A week holds desk hours, whenever the test runs. */
async function whoIsLateAfterAWeek(leads) {
  await api.runJobs();
  await sql`update waiting_leads set since = since - interval '7 days'`.execute(api.db);
  await markLateLeads.run(api.context, {});
  return Promise.all(leads.map(async ({ leadId }) => (await read(leadId)).isLate));
}

describe('a mail to a lead', () => {
  test('is contact once it has gone, and not when it is refused or put off', async () => {
    smtp.refusals.set('full@example.com', 451);
    const leads = [];
    for (const email of ['asha@example.com', UNKNOWN_RECIPIENT, 'full@example.com']) {
      leads.push(await enquire({ email }));
      await mail(leads.at(-1));
    }
    const contacted = () =>
      Promise.all(leads.map(async ({ leadId }) => (await read(leadId)).firstContactAt !== null));
    expect(await contacted()).toEqual([true, false, false]);
    expect(await whoIsLateAfterAWeek(leads)).toEqual([false, true, true]);

    smtp.refusals.clear();
    await api.owner.post('/api/notifications/mail/send-again');
    await api.runJobs();
    expect(await contacted()).toEqual([true, false, true]);
    expect(await whoIsLateAfterAWeek(leads)).toEqual([false, true, false]);
  });

  test('is listed with the chats that were opened, oldest first, each with how it ended', async () => {
    const lead = await enquire({ email: 'asha@example.com' });
    await mail(lead, 'First.\n\nSecond.');
    await meera.post(`/api/leads/${lead.leadId}/contacts`, { channel: 'whatsapp', text: 'Did you get it?' });
    smtp.refusals.set('asha@example.com', 550);
    await mail(lead);
    const byMail = { direction: 'out', channel: 'email', address: 'asha@example.com', author: 'meera' };
    expect(await messagesOf(lead)).toMatchObject([
      { ...byMail, subject: 'Your seat', text: 'First.\n\nSecond.', status: 'sent', problem: null },
      { channel: 'whatsapp', address: lead.phone, text: 'Did you get it?', status: 'opened' },
      { ...byMail, status: 'failed', problem: expect.stringContaining('Mailbox unavailable') },
    ]);
  });

  test.each([
    ['is refused for good', 550],
    ['is put off, and then dismissed', 451],
  ])('stays sent when a second copy %s', async (_, code) => {
    const lead = await enquire({ email: 'asha@example.com' });
    await mail(lead);
    smtp.refusals.set('asha@example.com', code);
    const [{ id }] = await answers('sent');
    expect((await api.owner.post(`/api/deliveries/${id}/send-again`)).json()).toEqual({ queued: 1 });
    await api.runJobs();
    expect(await messagesOf(lead)).toMatchObject([{ status: 'sent' }]);
    for (const unsent of await answers('unsent')) await api.owner.delete(`/api/deliveries/${unsent.id}`);

    expect(await messagesOf(lead)).toMatchObject([{ status: 'sent', problem: null }]);
    const lines = (await read(lead.leadId)).history.filter(({ kind }) => kind === 'contact');
    expect([lines, await missed()]).toMatchObject([[{ detail: 'sent' }], []]);
  });
});

describe('a lead whom a mail missed', () => {
  test('is listed once, however long ago, until someone reaches them', async () => {
    const lead = await enquire({ email: UNKNOWN_RECIPIENT });
    await mail(lead);
    await mail(lead);
    await sql`update messages set created_at = created_at - interval '60 days'`.execute(api.db);
    await meera.post(`/api/leads/${lead.leadId}/outcome`, { outcome: 'no-answer' });
    expect(await missed()).toEqual([
      {
        leadId: lead.leadId,
        name: 'Asha',
        address: UNKNOWN_RECIPIENT,
        problem: expect.stringContaining('refused'),
        createdAt: expect.any(String),
      },
    ]);
    await meera.post(`/api/leads/${lead.leadId}/outcome`, { outcome: 'call-back' });
    expect(await missed()).toEqual([]);
  });

  test('leaves the list when a mail to the corrected address goes, or when staff give them up', async () => {
    smtp.refusals.set('gone@example.com', 550);
    const leads = [await enquire({ email: UNKNOWN_RECIPIENT }), await enquire({ email: 'gone@example.com' })];
    for (const lead of leads) await mail(lead);
    const { leadId, name, phone } = leads[0];
    await meera.put(`/api/leads/${leadId}/details`, { name, phone, email: 'asha@example.com' });
    expect(await missed()).toMatchObject([{ leadId: leads[1].leadId }, { leadId: leads[0].leadId }]);
    await mail(leads[0]);
    expect(await missed()).toMatchObject([{ leadId: leads[1].leadId }]);
    await change(leads[1].leadId, { status: 'lost', lostReason: 'Not reachable' });
    expect(await missed()).toEqual([]);
  });

  test('is hidden, with their messages, from a counsellor who may not open the lead', async () => {
    const lead = await enquire({ email: UNKNOWN_RECIPIENT });
    await mail(lead);
    await change(lead.leadId, { assigneeId: raviId });
    await api.owner.patch('/api/desk', { counsellorsSeeAll: false });
    expect([await missed(meera), await missed(ravi)]).toMatchObject([[], [{ leadId: lead.leadId }]]);
    expect((await meera.get(`/api/leads/${lead.leadId}/messages`)).statusCode).toBe(403);
  });
});

describe("a walk-in who is a colleague's lead", () => {
  async function addColleaguesLead() {
    const { leadId, phone } = await enquire();
    await change(leadId, { assigneeId: raviId });
    await api.owner.patch('/api/desk', { counsellorsSeeAll: false });
    await api.runJobs();
    smtp.mails = [];
    await meera.post('/api/leads', { name: 'Asha', phone, topic: 'Forensics' });
    await api.runJobs();
    return leadId;
  }

  test('is announced to that colleague alone', async () => {
    const leadId = await addColleaguesLead();
    expect(smtp.mails).toMatchObject([
      {
        recipients: ['ravi@example.com'],
        subject: 'New enquiry from Asha: Forensics',
        text: expect.stringContaining(`/admin?lead=${leadId}`),
      },
    ]);
  });

  test('is announced to the owner while the colleague is away', async () => {
    await api.db.updateTable('accounts').set({ isAway: true }).where('id', '=', raviId).execute();
    await addColleaguesLead();
    await api.db.updateTable('accounts').set({ isAway: false }).execute();
    expect([mailsTo('ravi@example.com').length, mailsTo('desk@example.com').length]).toEqual([0, 1]);
  });
});
