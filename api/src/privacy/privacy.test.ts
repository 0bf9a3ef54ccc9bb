import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { deskOf, newPhone } from '../testing/desk';
import { startMailServer, startWebhookReceiver } from '../testing/receivers';
import { useTestApi } from '../testing/test-api';
import { tablesHolding } from '../testing/traces';
import { PERSONAL_DATA } from './rooms';

const api = useTestApi();
const { enquire, change, read } = deskOf(api);
let smtp, hook;

beforeAll(async () => {
  [smtp, hook] = await Promise.all([startMailServer(), startWebhookReceiver()]);
  const desk = { name: '', address: 'desk@example.com' };
  Object.assign(api.context.config, {
    mail: { smtpUrl: smtp.url, from: desk, to: [desk] },
    webhook: { url: hook.url, secret: 'a shared secret' },
  });
});
afterAll(() => Promise.all([smtp.stop(), hook.stop()]));

const lastAudit = () => api.db.selectFrom('auditLog').selectAll().orderBy('id', 'desc').executeTakeFirst();

test('erasing a person leaves nothing of them in any table, and what was queued is never sent', async () => {
  const person = { name: 'Zubin Wadia', phone: newPhone(), email: 'zubin@example.com' };
  const first = await enquire({ ...person, company: 'Wadia Mills' });
  await api.runJobs();
  const merged = await enquire({ name: 'Z Wadia' });
  await api.owner.post(`/api/leads/${first.leadId}/merge`, { otherId: merged.leadId });
  await change(first.leadId, { note: 'Zubin prefers evenings', followUpAt: '2031-01-01T05:00:00Z' });
  await api.owner.get(`/api/leads/${first.leadId}/export`);
  await api.owner.get('/api/leads/export?format=csv&q=Zubin');
  const spam = await enquire({ name: 'Z', phone: '', email: 'ZUBIN@example.com', website: 'x' });
  await enquire({ name: 'Bystander' });

  await api.context.outbox.dispatch();
  const theirs = [first.id, merged.id, spam.id];
  const jobs = await api.db.selectFrom('deliveries').select('id').where('enquiryId', 'in', theirs).execute();
  const traces = ['zubin', 'wadia', person.phone, merged.phone, ...theirs, ...jobs.map(({ id }) => id)];
  expect(await tablesHolding(api.db, traces)).toEqual(
    expect.arrayContaining([
      'public.leads',
      'public.enquiries',
      'public.lead_history',
      'public.deliveries',
      'public.jobs',
    ]),
  );

  expect((await api.owner.delete(`/api/leads/${first.leadId}`)).statusCode).toBe(204);
  expect(await tablesHolding(api.db, traces)).toEqual([]);
  expect(await lastAudit()).toMatchObject({
    username: 'admin',
    action: 'erased-lead',
    detail: `Lead ${first.leadId}, with 3 enquiries`,
  });

  Object.assign(smtp, { mails: [] });
  await api.runJobs();
  expect(smtp.mails.map(({ subject }) => subject)).toEqual([expect.stringContaining('Bystander')]);
});

test('erasing one of two siblings who share a phone keeps the other, and her spam', async () => {
  const phone = newPhone();
  const sister = await enquire({ phone, name: 'Tara' });
  const { leadId: id } = await enquire({ phone, name: 'Kabir', email: 'kabir@example.com' });
  for (const name of ['Tara', 'Kabir']) await enquire({ phone, name, website: 'x' });

  await api.owner.delete(`/api/leads/${id}`);
  expect(await tablesHolding(api.db, ['kabir'])).toEqual([]);
  expect(await read(sister.leadId)).toMatchObject({ phone, enquiryCount: 1, spam: [{ name: 'Tara' }] });
});

test("a person's spam includes the whole of a lead of theirs that was marked, since erasing takes it all", async () => {
  const phone = newPhone();
  const { leadId } = await enquire({ name: 'Kabir Meena', phone });
  await enquire({ name: 'Dr Kabir', phone, message: 'Any news?' });
  await api.owner.post('/api/leads/spam', { ids: [leadId] });
  const again = await enquire({ name: 'Dr Kabir', phone, message: 'Hello?' });
  const { spam } = await read(again.leadId);
  expect(spam.map(({ name }) => name).toSorted()).toEqual(['Dr Kabir', 'Kabir Meena']);
});

test('someone who is known only from Spam can be erased too, but a real enquiry not by itself', async () => {
  const [spam, real] = [await enquire({ name: 'Only Spam', website: 'x' }), await enquire()];
  expect((await api.owner.delete(`/api/enquiries/${real.id}`)).statusCode).toBe(409);
  await api.owner.delete(`/api/enquiries/${spam.id}`);
  expect([await tablesHolding(api.db, ['Only Spam']), (await lastAudit()).action]).toEqual([
    [],
    'erased-spam',
  ]);
});

test("an export holds a person's enquiries, consent, notes and spam, and nothing of anyone else", async () => {
  const { leadId, phone } = await enquire({ name: 'Ira', offers: true, noticeVersion: 'v7' });
  await enquire({ phone, name: 'Relative' });
  await enquire({ name: 'Ira', phone, website: 'x' });
  await change(leadId, { note: 'Asked for her data' });

  await api.owner.patch('/api/desk', { counsellorsExport: true });
  const answer = await (await api.staff('counsellor', 'meera')).get(`/api/leads/${leadId}/export`);
  expect(answer.json()).toMatchObject({
    enquiries: [{ offers: true, noticeVersion: 'v7' }],
    spam: [{ phone }],
  });
  expect(answer.body).toContain('Asked for her data');
  expect(answer.body).not.toContain('Relative');
  expect(await lastAudit()).toMatchObject({
    username: 'meera',
    action: 'exported-lead',
    detail: `Lead ${leadId}`,
  });
});

test('do-not-contact ends the follow-up, refuses another, and outlives a new enquiry', async () => {
  const { leadId, phone } = await enquire();
  const followUpAt = '2031-01-01T05:00:00Z';
  await change(leadId, { followUpAt });
  expect((await change(leadId, { doNotContact: true })).json().followUpAt).toBeNull();
  expect((await change(leadId, { followUpAt })).json().message).toContain('asked not to be contacted');
  expect((await api.owner.post(`/api/leads/${leadId}/contacts`, { channel: 'call' })).statusCode).toBe(409);
  await enquire({ phone, message: 'Again' });
  expect((await read(leadId)).doNotContact).toBe(true);
  expect((await change(leadId, { doNotContact: false, followUpAt })).statusCode).toBe(200);
});

test('every table that names a lead or an enquiry belongs to a room that exports and erases it', async () => {
  const { rows } = await sql<{ name: string }>`
    select distinct table_name as name from information_schema.columns
    where table_schema = current_schema() and column_name in ('lead_id', 'enquiry_id')`.execute(api.db);
  const listed = PERSONAL_DATA.flatMap(({ tables }) => tables).map((name) =>
    name.replace(/[A-Z]/g, '_$&').toLowerCase(),
  );
  expect(listed).toEqual(expect.arrayContaining(rows.map(({ name }) => name)));
  expect(rows.length).toBeGreaterThan(5);
});
