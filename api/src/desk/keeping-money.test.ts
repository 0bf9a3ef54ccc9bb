// What else the desk does to a lead that has paid, and who may see the money.
import { beforeEach, describe, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { deskOf, newPhone } from '../testing/desk';
import { day, feesOf, refusalOf } from '../testing/fees';
import { forgetLeads, importFile } from '../testing/spreadsheets';
import { useTestApi } from '../testing/test-api';

const api = useTestApi({ rateLimits: false });
const desk = deskOf(api);
const { admit, pay, refund, reverse, read, figures, addBatch, seats } = feesOf(api);
const idOf = async (client) => (await client.get('/api/me')).json().id;
const THE_WAY = [409, expect.stringContaining('choose "Cancel admission"')];
beforeEach(() => forgetLeads(api.db));

async function student(terms = {}, person = {}) {
  const { leadId, phone, id: enquiryId } = await desk.enquire(person);
  const admission = await admit({ leadId, amount: 300, payment: { amount: 100, mode: 'cash' }, ...terms });
  return { ...admission, phone, enquiryId };
}

describe('a change of status', () => {
  test('is refused where it would cancel an admission that holds money, until that is refunded', async () => {
    const { id, leadId } = await student();
    for (const status of ['new', 'contacted', 'qualified', 'lost'])
      expect(refusalOf(await desk.change(leadId, { status, lostReason: 'Fees' }))).toEqual(THE_WAY);
    expect(refusalOf(await api.owner.delete(`/api/leads/${leadId}/wins/${id}`))).toEqual(THE_WAY);
    const many = await api.owner.patch('/api/leads', { ids: [leadId], status: 'lost', lostReason: 'Fees' });
    expect([many.json().skipped.length, (await read(id)).status]).toEqual([1, 'active']);
    await refund(id, 100);
    await desk.change(leadId, { status: 'lost', lostReason: 'Refunded' });
    expect((await read(id)).status).toBe('cancelled');
  });

  test.each(['Too costly', 'Refund policy put her off'])(
    'of a student who has enquired again keeps the admission, whatever the reason says (%s)',
    async (lostReason) => {
      const { leadId, phone } = await student({ payment: undefined });
      await desk.enquire({ phone, message: 'And OSCP?' });
      expect((await desk.change(leadId, { status: 'lost', lostReason })).json()).toMatchObject({
        status: 'lost',
        wins: [{ amount: 300 }],
      });
    },
  );
});

test('someone who has paid is never marked as spam, even after cancelling', async () => {
  const { id, leadId } = await student();
  await api.owner.post(`/api/admissions/${id}/cancel`, {});
  expect((await api.owner.post('/api/leads/spam', { ids: [leadId] })).json().marked).toBe(0);
});

describe('two leads of one student', () => {
  async function merged(otherTerms = {}) {
    const batchId = await addBatch();
    const [kept, other] = [await student({ batchId }), await student({ batchId, ...otherTerms })];
    await api.owner.post(`/api/leads/${kept.leadId}/merge`, { otherId: other.leadId });
    const combine = () => api.owner.post(`/api/admissions/${kept.id}/combine`, { otherId: other.id });
    return { batchId, kept, other, combine };
  }

  test('part again with their own money, and the lines that tell of it', async () => {
    const { kept, other } = await merged();
    await pay(other.id, 77);
    await api.owner.post(`/api/leads/${kept.leadId}/unmerge`, { otherId: other.leadId });
    expect([await read(kept.id), await read(other.id)]).toMatchObject([
      { leadId: kept.leadId, paid: 100 },
      { leadId: other.leadId, paid: 177 },
    ]);
    const told = async ({ leadId }) => (await desk.story(leadId)).includes('admission payment ₹77, Cash.');
    expect([await told(kept), await told(other)]).toEqual([false, true]);
  });

  test('are combined into one seat with all the money, which the owner can reverse', async () => {
    const { batchId, kept, other, combine } = await merged();
    expect((await read(other.id)).duplicateOf).toBe(kept.id);
    const { payments } = (await combine()).json();
    expect([await figures(kept.id), await read(other.id), await seats(batchId)]).toMatchObject([
      [300, 200, 100, '100/300'],
      { status: 'cancelled', paid: 0, duplicateOf: null },
      1,
    ]);
    expect((await desk.read(kept.leadId)).status).toBe('won');
    expect((await reverse(other.payments[0].id)).statusCode).toBe(409);
    await reverse(payments[1].id);
    expect([(await read(kept.id)).paid, (await read(other.id)).paid]).toEqual([100, 100]);
  });

  test("are not combined past the fee, nor with a stranger's admission", async () => {
    const { kept, combine } = await merged({ payment: { amount: 300, mode: 'cash' } });
    expect(refusalOf(await combine())).toEqual([409, expect.stringContaining('Together they hold ₹400')]);
    const stranger = await api.owner.post(`/api/admissions/${kept.id}/combine`, {
      otherId: (await student()).id,
    });
    expect(refusalOf(stranger)).toEqual([400, expect.stringContaining('Merge the two leads first')]);
  });
});

test("a student who is moved out of a relative's lead takes along payments made since", async () => {
  const { id, leadId, phone, enquiryId } = await student();
  await desk.enquire({ phone, message: 'For my brother' });
  await pay(id, 77);
  const own = (await api.owner.post(`/api/enquiries/${enquiryId}/split`)).json();
  expect(await read(id)).toMatchObject({ leadId: own.id, paid: 177 });
  expect(await desk.story(own.id)).toContain('admission payment ₹77, Cash.');
  expect((await desk.story(leadId)).join()).not.toContain('₹');
});

test('an admission that was entered late goes with the enquiry for which it was entered', async () => {
  const { leadId, phone } = await desk.enquire();
  await desk.change(leadId, { status: 'lost', lostReason: 'Fees' });
  const brother = await desk.enquire({ phone, message: 'For my brother' });
  const { id } = await admit({ leadId, admittedOn: day(-3) });
  const own = (await api.owner.post(`/api/enquiries/${brother.id}/split`)).json();
  expect([(await read(id)).leadId, own.status, (await desk.read(leadId)).status]).toEqual([
    own.id,
    'won',
    'lost',
  ]);
});

test.each([false, true])(
  'undoing an import keeps a win that was paid for since (erased: %s)',
  async (isErased) => {
    await importFile(api.owner, `Name,Phone,Status\nTara,${newPhone()},Won`);
    const [{ id: leadId }] = (await desk.list({ view: 'all' })).items;
    const [{ id }] = (await desk.read(leadId)).wins;
    await api.owner.post(`/api/admissions/${id}/opening-balance`, { amount: 300, paid: 50 });
    await pay(id, 100);
    if (isErased) await api.owner.delete(`/api/leads/${leadId}`);
    await api.owner.post(`/api/imports/${(await api.owner.get('/api/imports')).json().items[0].id}/undo`);
    await api.runJobs();
    expect((await api.owner.get('/api/imports')).json().items[0].state).toBe('undone');
    expect(await read(id)).toMatchObject({ status: 'active', paid: 150 });
  },
);

test('the book still says who took the money after they have left, and their batch cannot be removed', async () => {
  const [leaver, batchId] = [await api.staff('counsellor', 'leaver'), await addBatch()];
  const { id } = await admit({ batchId, payment: { amount: 100, mode: 'cash' } }, leaver);
  expect((await api.owner.delete(`/api/people/${await idOf(leaver)}`)).statusCode).toBeLessThan(300);
  expect((await api.owner.delete(`/api/lists/batches/${batchId}`)).statusCode).toBe(409);
  expect((await read(id)).payments).toMatchObject([{ takenBy: 'leaver', amount: 100 }]);
});

describe('privacy', () => {
  test("a person's export has their payments, and not their private link", async () => {
    const { leadId, studentUrl } = await student();
    const answer = await api.owner.get(`/api/leads/${leadId}/export`);
    expect(answer.json().admissions).toMatchObject([
      { paid: 100, payments: [{ amount: 100, mode: 'cash' }] },
    ]);
    expect(answer.body).not.toContain(studentUrl.split('/').at(-1));
  });

  test('erasure keeps the money and says so, and drops what staff wrote about the person', async () => {
    const batchId = await addBatch();
    const { id, leadId, studentUrl } = await student({ batchId, price: 400, discountReason: 'Her illness' });
    const keyed = (key) => ({ headers: { 'idempotency-key': key } });
    await api.owner.post(
      `/api/admissions/${id}/refunds`,
      { amount: 10, mode: 'cash', reason: 'Her illness' },
      keyed('a'),
    );
    await api.owner.patch(`/api/admissions/${id}`, { amount: 280 }, keyed('b'));

    expect((await api.owner.delete(`/api/leads/${leadId}`)).statusCode).toBe(204);
    expect(JSON.stringify(await api.db.selectFrom('auditLog').selectAll().execute())).toContain(
      'Their payments and receipts are kept',
    );
    for (const table of ['admissions', 'payments', 'audit_log', 'lead_history', 'remembered_writes']) {
      const { rows } = await sql`select * from ${sql.table(table)}`.execute(api.db);
      expect(JSON.stringify(rows)).not.toContain('illness');
    }
    const { items } = (await api.owner.get('/api/admissions?erased=true')).json();
    expect(items).toMatchObject([{ id, leadId: null, amount: 280, paid: 90 }]);
    expect(items[0].studentUrl).not.toBe(studentUrl);

    expect((await refund(id, 90)).statusCode).toBe(201);
    await api.owner.post(`/api/admissions/${id}/cancel`);
    expect(await seats(batchId)).toBe(0);
  });

  test.each([false, true])(
    'erasure leaves no remembered answer about them (link replaced: %s)',
    async (isReplaced) => {
      const { id, leadId } = await student({ payment: undefined }, { name: 'Zubeida Khan' });
      const [path, keyed] = [
        `/api/admissions/${id}`,
        (key) => ({ headers: { 'idempotency-key': `${key}${id}` } }),
      ];
      const remembered = async () =>
        JSON.stringify(await api.db.selectFrom('rememberedWrites').selectAll().execute());
      await api.owner.patch(path, { buyer: { address: '4 Hidden Lane' } }, keyed('address'));
      await api.owner.post(`${path}/link/send`, { channel: 'whatsapp' }, keyed('send'));
      for (const words of ['Hidden Lane', 'Zubeida']) expect(await remembered()).toContain(words);
      if (isReplaced) await api.owner.post(`${path}/link`);
      await api.owner.delete(`/api/leads/${leadId}`);
      expect(await remembered()).not.toMatch(/Hidden Lane|Zubeida/);
    },
  );
});

describe('who may do what', () => {
  const tryAll = async (client, { id, leadId, payments }) =>
    [
      await client.get(`/api/admissions/${id}`),
      await client.get(`/api/admissions?leadId=${leadId}`),
      await client.post('/api/admissions', { leadId, amount: 1 }),
      await client.patch(`/api/admissions/${id}`, { amount: 400 }),
      await pay(id, 1, {}, client),
      await client.post(`/api/admissions/${id}/opening-balance`, { paid: 1 }),
      await client.post(`/api/admissions/${id}/cancel`),
      await refund(id, 1, {}, client),
      await reverse(payments[0].id, client),
      await client.post(`/api/admissions/${id}/combine`, { otherId: id }),
      await client.get('/api/admissions?erased=true'),
    ].map(({ statusCode }) => statusCode);

  test('a counsellor works on the fees of her own leads, without refunds or reversals, and an editor on none', async () => {
    const [counsellor, editor] = [await api.staff('counsellor'), await api.staff('editor')];
    await api.owner.patch('/api/desk', { counsellorsSeeAll: false });
    const [own, other] = [
      await student(),
      await student({ payment: { amount: 9, mode: 'upi', reference: 'R9' } }),
    ];
    await desk.change(own.leadId, { assigneeId: await idOf(counsellor) });

    expect(refusalOf(await pay(own.id, 9, { reference: 'r9' }, counsellor))).toEqual([
      409,
      expect.stringContaining("on another student's payment."),
    ]);
    expect(await tryAll(editor, own)).toEqual(Array(11).fill(403));
    expect(await tryAll(counsellor, other)).toEqual(Array(11).fill(403));
    expect(await tryAll(counsellor, own)).toEqual([200, 200, 201, 200, 201, 409, 200, 403, 403, 403, 403]);
    await api.owner.delete(`/api/leads/${own.leadId}`);
    expect((await counsellor.get(`/api/admissions/${own.id}`)).statusCode).toBe(404);
  });
});
