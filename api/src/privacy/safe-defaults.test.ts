import { describe, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { deskOf, newPhone } from '../testing/desk';
import { importerOf, sendFile } from '../testing/spreadsheets';
import { useTestApi } from '../testing/test-api';

const api = useTestApi();
const { enquire, change, list } = deskOf(api);
const { send, begin } = importerOf(api);

describe('a new counsellor', () => {
  test("cannot download an import's rejected rows", async () => {
    const [file, counsellor] = ['Name,Phone\nTara,94140', await api.staff('counsellor')];
    const id = await begin(file);
    const answers = async () => [
      (await counsellor.get(`/api/imports/${id}/rejected`)).statusCode,
      (await sendFile(counsellor, '/api/imports/preview/rejected', file)).statusCode,
    ];
    expect(await answers()).toEqual([403, 403]);
    await api.owner.patch('/api/desk', { counsellorsExport: true });
    expect(await answers()).toEqual([200, 200]);
  });

  test("sees nobody else's rupees, and no spend, until the owner allows it", async () => {
    const meera = await api.staff('counsellor', 'meera');
    const { id } = (await meera.get('/api/me')).json();
    const batch = { course: 'SOC', interest: 'soc-analyst', date: '2199-01-01', capacity: 5 };
    const batchId = (await api.owner.post('/api/lists/batches', batch)).json().id;
    const [hers, his] = [await enquire({ utm_campaign: 'a' }), await enquire({ utm_campaign: 'secret' })];
    await change(hers.leadId, { status: 'won', amount: 1000, batchId, assigneeId: id });
    await change(his.leadId, { status: 'won', amount: 77_777, batchId, assigneeId: 1 });
    const { to } = (await api.owner.get('/api/results')).json();
    await api.owner.post('/api/spend', { campaign: 'a', from: to, to, amount: 55_555 });

    const own = await meera.get('/api/results');
    expect(own.json()).toMatchObject({
      isOwnOnly: true,
      total: { leads: 1, won: 1, revenue: 1000, spend: 0 },
      byPerson: [{ name: 'meera' }],
    });
    const batches = await meera.get('/api/leads/batches');
    expect(batches.json().items).toContainEqual(expect.objectContaining({ taken: 2, revenue: 1000 }));
    expect(own.body + batches.body).not.toMatch(/7[78]777|55555|secret|admin/);

    await api.owner.patch('/api/desk', { counsellorsSeeAllResults: true });
    expect((await meera.get('/api/results')).json().total).toMatchObject({ revenue: 78_777, spend: 55_555 });
  });
});

describe('someone who is erased', () => {
  const digests = () => api.db.selectFrom('erasedOptOuts').selectAll().execute();
  const found = async (q) => (await list({ q })).items;

  test('leaves no hash, unless they had said no', async () => {
    const { leadId, phone } = await enquire();
    await api.owner.delete(`/api/leads/${leadId}`);
    expect(await digests()).toEqual([]);
    expect(await send(`Name,Phone\nAsha,${phone}`)).toMatchObject({ added: 1 });
  });

  test.each(['do-not-contact', 'unsubscribed'])(
    'after being %s is brought back by no file, but by their own enquiry',
    async (how) => {
      const email = `${how}@example.com`;
      const { leadId, phone } = await enquire({ email });
      if (how === 'do-not-contact') await change(leadId, { doNotContact: true });
      else
        await sql`insert into mail_recipients (address, mailbox, is_stopped) values (${email}, ${email}, true)`.execute(
          api.db,
        );
      const exported = (await api.owner.get(`/api/leads/export?q=${how}`)).body;
      await api.owner.delete(`/api/leads/${leadId}`);
      expect(JSON.stringify(await digests())).not.toMatch(new RegExp(`${phone.slice(3)}|example`));

      for (const file of [exported, `Name,Phone\nAsha,${phone}`, `Name,Email\nA,${email.toUpperCase()}`]) {
        const foreseen = await send(file, '?dryRun=true');
        expect(foreseen).toMatchObject({
          added: 0,
          skipped: 1,
          notes: [expect.stringContaining('was erased')],
        });
        expect(await send(file)).toEqual(foreseen);
      }
      expect([await found(phone), await found(email)]).toEqual([[], []]);

      await enquire({ phone, message: 'I have changed my mind' });
      expect(await found(phone)).toMatchObject([{ doNotContact: false }]);
      expect(await send(`Name,Phone,Course\nAsha,${phone},SOC`)).toMatchObject({ merged: 1 });
    },
  );

  test('is not brought back by a row that joins a lead with another phone', async () => {
    const email = 'joined@example.com';
    const { leadId } = await enquire({ email });
    await change(leadId, { doNotContact: true });
    await api.owner.delete(`/api/leads/${leadId}`);

    const other = newPhone();
    const file = `Name,Phone,Email\nAsha,${other},\nAsha,${other},${email}`;
    const foreseen = await send(file, '?dryRun=true');
    expect(foreseen).toMatchObject({ added: 1, merged: 0, skipped: 1 });
    expect(await send(file)).toEqual(foreseen);
    expect(await found(email)).toEqual([]);
  });

  test('is not brought back under the phone that staff had replaced', async () => {
    const { leadId, phone } = await enquire();
    await change(leadId, { doNotContact: true });
    await api.owner.put(`/api/leads/${leadId}/details`, { name: 'Asha', phone: newPhone(), email: '' });
    expect(await found(phone)).toMatchObject([{ phone: expect.not.stringContaining(phone) }]);
    await api.owner.delete(`/api/leads/${leadId}`);
    expect(await send(`Name,Phone\nAsha,${phone}`)).toMatchObject({ added: 0, skipped: 1 });
  });

  test.each([{ id: 'a-1' }, {}])(
    "is not brought back by a sender's repeat of %j, but by a new call",
    async (id) => {
      const { url } = (await api.owner.post('/api/sources', { kind: 'generic', name: 'Forms' })).json();
      const call = (fields) => api.visitor.post(new URL(url).pathname, fields);
      const lead = { ...id, name: 'Om', phone: newPhone(), message: 'About CEH' };
      await call(lead);
      const [{ id: leadId }] = await found(lead.phone);
      await change(leadId, { doNotContact: true });
      await api.owner.delete(`/api/leads/${leadId}`);

      expect([(await call(lead)).statusCode, await found(lead.phone)]).toEqual([200, []]);
      await call({ ...lead, id: 'a-2', message: 'About OSCP' });
      expect(await found(lead.phone)).toHaveLength(1);
    },
  );
});
