import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { beforeEach, describe, expect, jest, test } from '@jest/globals';
import { sql } from 'kysely';
import { checkBackup } from '../../backup/check-backup';
import { makeBackup } from '../../backup/make-backup';
import { restoreBackup } from '../../backup/restore-backup';
import { openStorage } from '../../platform/storage/open-storage';
import { formOf, jpeg } from '../../testing/files';
import { BILLING, COMPANY, GSTINS, lacking, studentsOf } from '../../testing/students';
import { startTestApi, useTestApi } from '../../testing/test-api';

const api = useTestApi();
const { admit, pay, refund, reverse, bill, pdf, printed } = studentsOf(api);
const serialOf = ({ number }) => Number(number.split('/').at(-1));

beforeEach(() => api.db.deleteFrom('billing').execute());

describe('billing', () => {
  test('that was never opened gives a plain receipt, without the sample address', async () => {
    const payment = await pay(await admit({}, { name: 'आशा शर्मा' }), '24,500', {
      mode: 'upi',
      reference: '427100000001',
    });
    const text = await printed(payment);
    expect(
      lacking(text, [
        'Parkota Cyber',
        payment.number,
        'आशा',
        'शर्मा',
        '₹24,500.00',
        '427100000001',
        '₹46,300',
      ]),
    ).toEqual([]);
    expect(text).toContain('Rupees Twenty Four Thousand Five Hundred Only');
    expect(text).not.toMatch(/Example|GST|Tax/);
  });

  test('reads a GSTIN as it is typed, and takes back what it gives', async () => {
    await bill({ gstin: ' 27 aapfu 0939f 1zv', taxRate: 5 });
    await bill({ gstin: '27AAPFU0939F1ZV' });
    const stored = (await api.owner.get('/api/billing')).json();
    expect(stored).toMatchObject({ gstin: '27AAPFU0939F1ZV', taxRate: 5, sendsReminders: false });
    expect((await api.owner.put('/api/billing', stored)).json()).toEqual(stored);
  });

  test.each([
    [{ gstin: '27AAPFU0939F1ZW' }, 'gstin', /last character/],
    [{ gstin: '27AAPFU0939F1Z' }, 'gstin', /has 14/],
    [{ gstin: '55AAPFU0939F1ZV' }, 'gstin', /no state has 55/],
    [{ gstin: GSTINS.rajasthan, address: ' ' }, 'address', /needs your address/],
    [{ upiId: 'me@okbank&am=1' }, 'upiId', /looks like/],
    [{ taxRate: 118 }, 'taxRate', /0 to 40/],
  ])('refuses %j by its cause', async (change, field, cause) => {
    const answer = await api.owner.put('/api/billing', { ...BILLING, ...change });
    expect([answer.statusCode, answer.json().fields]).toEqual([
      400,
      { [field]: expect.stringMatching(cause) },
    ]);
  });
});

describe('a tax invoice', () => {
  beforeEach(() => bill({ gstin: GSTINS.rajasthan }));

  test('has CGST and SGST at home, and IGST for a company of another state', async () => {
    expect(
      lacking(await printed(await pay(await admit(), 5000)), [
        'Tax invoice',
        GSTINS.rajasthan,
        '999293',
        'Taxable value ₹4,237.28 CGST at 9% ₹381.36 SGST at 9% ₹381.36',
        'Reverse charge: No',
      ]),
    ).toEqual([]);
    const { payments } = await admit({ buyer: COMPANY, payment: { amount: 59_000, mode: 'bank' } });
    const text = await printed(payments[0]);
    expect(
      lacking(text, [
        ...Object.values(COMPANY),
        'IGST at 18% ₹9,000.00',
        'Place of supply: Maharashtra (27)',
      ]),
    ).toEqual([]);
    expect(text).not.toContain('CGST');
  });

  test("goes by an unregistered student's state only for an online class", async () => {
    for (const [mode, tax] of [
      ['Classroom', 'CGST'],
      ['Online', 'IGST'],
    ]) {
      const fields = JSON.stringify({ course: 'Forensics', interest: 'forensics', date: '2099-01-15', mode });
      const batch = api.db.insertInto('listItems').values({ list: 'batches', position: 0, fields });
      const { id: batchId } = await batch.returning('id').executeTakeFirstOrThrow();
      const student = await admit({ batchId, buyer: { address: 'Patna', state: '10' } });
      expect(
        lacking(await printed(await pay(student, 1180)), [
          tax,
          'Bihar (10)',
          'Forensics · Batch of 15 January 2099',
        ]),
      ).toEqual([]);
    }
  });

  test("refuses a buyer's GSTIN without an address, or with another state", async () => {
    const { id } = await admit();
    const answer = await api.owner.patch(`/api/admissions/${id}`, {
      buyer: { ...COMPANY, address: '', state: '08' },
    });
    expect(Object.keys(answer.json().fields)).toEqual(['buyer.address', 'buyer.state']);
  });

  test('is cited by a credit note at its own rate, also across payments and after the GSTIN has gone', async () => {
    const student = await admit();
    const first = await pay(student, 11_800);
    await bill({ gstin: GSTINS.rajasthan, taxRate: 5 });
    const second = await pay(student, 1050);
    await bill();
    expect(
      lacking(await printed(await refund(student, 2230)), [
        'Credit note',
        GSTINS.rajasthan,
        `Against ${first.number}`,
        `Against ${second.number}`,
        'Taxable value ₹2,000.00',
        'CGST at 2.5% ₹25.00',
        'CGST at 9% ₹90.00',
      ]),
    ).toEqual([]);
  });

  test('stays when its payment is reversed, and a credit note cancels it', async () => {
    const student = await admit();
    const [wrong] = [await pay(student, 1180), await pay(student, 2360)];
    const before = await pdf(wrong);
    expect(
      lacking(await printed(await reverse(wrong)), [
        `Cancels ${wrong.number}`,
        `Against ${wrong.number}`,
        '₹90.00',
      ]),
    ).toEqual([]);
    expect((await pdf(wrong)).equals(before)).toBe(true);

    const note = await refund(student, 1180);
    await bill({ gstin: GSTINS.rajasthan, taxRate: 5 });
    expect(
      lacking(await printed(await reverse(note)), [
        'Tax invoice',
        `Cancels ${note.number}`,
        'CGST at 9% ₹90.00',
      ]),
    ).toEqual([]);
  });

  test('is not cited by a credit note of an earlier date', async () => {
    const student = await admit();
    const first = await pay(student, 1180, { paidOn: '2024-05-01', isOldDateConfirmed: true });
    await pay(student, 1180, { paidOn: '2024-07-01', isOldDateConfirmed: true });
    expect(
      await printed(await refund(student, 500, { paidOn: '2024-06-01', isOldDateConfirmed: true })),
    ).toContain(`Against ${first.number}`);
  });

  test('is still cited once its money has moved to another admission', async () => {
    const kept = await admit();
    const twin = await admit({ leadId: kept.leadId });
    const payment = await pay(twin, 1180);
    await api.owner.post(`/api/admissions/${kept.id}/combine`, { otherId: twin.id });
    expect(await printed(await refund(kept, 1180))).toContain(`Against ${payment.number}`);
  });
});

describe('numbers', () => {
  test('begin again on 1 April, with a series for credit notes', async () => {
    const student = await admit();
    const numbers = [];
    for (const paidOn of ['2021-03-31', '2021-04-01', '2021-03-30', '2022-03-31'])
      numbers.push((await pay(student, 100, { paidOn, isOldDateConfirmed: true })).number);
    expect(numbers).toEqual(['R/20-21/0001', 'R/21-22/0001', 'R/20-21/0002', 'R/21-22/0002']);
    expect((await refund(student, 100)).number).toMatch(/^CN\/\d\d-\d\d\/\d{4}$/);
  });

  test('have no gap or repeat when many pay at once, and some fail after taking theirs', async () => {
    const students = await Promise.all(Array.from({ length: 12 }, () => admit()));
    await sql`alter table receipts add constraint crash check (taxable <> 1300)`.execute(api.db);
    const answers = await Promise.all(
      students.map(({ id }, place) =>
        api.owner.post(`/api/admissions/${id}/payments`, {
          amount: place % 3 ? 100 : 13,
          mode: 'cash',
          paidOn: '2019-06-01',
          isOldDateConfirmed: true,
        }),
      ),
    );
    await sql`alter table receipts drop constraint crash`.execute(api.db);
    const serials = answers
      .filter(({ statusCode }) => statusCode === 201)
      .map((answer) => serialOf(answer.json()));
    expect(serials.toSorted((a, b) => a - b)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
    expect((await api.owner.get(`/api/admissions/${students[0].id}`)).json().paid).toBe(0);
  });
});

async function setLogo(width) {
  const { picture, key } = (
    await api.owner.post('/api/media', formOf({ file: [await jpeg(width), 'logo.jpg'] }))
  ).json();
  expect((await api.owner.patch('/api/settings', { logo: picture })).statusCode).toBe(200);
  return key;
}

test('a receipt is the same file after every change, an erasure and a restore', async () => {
  await bill({ gstin: GSTINS.rajasthan });
  const logoKey = await setLogo(800);
  const student = await admit({ buyer: { address: '9 Bani Park' } }, { name: 'Ira Sen' });
  const payment = await pay(student, 5000);
  const exported = (await api.owner.get(`/api/leads/${student.leadId}/export`)).json();
  expect(exported.receipts).toMatchObject([{ number: payment.number, buyer: { name: 'Ira Sen' } }]);
  const issued = await pdf(payment);
  expect(issued.includes('/Subtype /Image')).toBe(true);

  await bill({ legalName: 'Another name' });
  await api.owner.patch('/api/settings', { logo: null, name: 'Renamed' });
  expect((await api.owner.delete(`/api/media/${logoKey}?despiteVersions=true`)).statusCode).toBe(204);
  await pay(student, 100);
  await api.owner.delete(`/api/leads/${student.leadId}`);
  await expect(api.db.deleteFrom('receipts').execute()).rejects.toThrow(/never changed/);
  expect(
    await api.db.selectFrom('buyers').selectAll().where('admissionId', '=', student.id).execute(),
  ).toEqual([]);

  const { pool, context } = api;
  const backup = await buffer(
    makeBackup({ pool, isEmbedded: !context.config.databaseUrl, storage: context.storage }),
  );
  const restored = await startTestApi({}, async (empty, config) =>
    restoreBackup(
      { pool: empty, storage: openStorage(config) },
      Readable.from([backup]),
      await checkBackup(Readable.from([backup])),
      { isLive: true },
    ),
  );
  const again = await studentsOf(restored)
    .pdf(payment)
    .finally(() => restored.close());
  expect(again.equals(issued)).toBe(true);
}, 60_000);

test('a payment is recorded although the logo cannot be read', async () => {
  await setLogo(700);
  const get = jest.spyOn(api.context.storage, 'get').mockRejectedValue(new Error('The bucket is away'));
  const payment = await pay(await admit(), 100).finally(() => get.mockRestore());
  expect(await printed(payment)).toContain(payment.number);
});

test('a receipt is only for those who may see its lead', async () => {
  const { id } = await pay(await admit(), 100);
  await api.owner.patch('/api/desk', { counsellorsSeeAll: false });
  const clients = [api.visitor, await api.staff('editor'), await api.staff('counsellor')];
  const answers = await Promise.all(clients.map((client) => client.get(`/api/payments/${id}/receipt.pdf`)));
  expect(answers.map(({ statusCode }) => statusCode)).toEqual([401, 403, 403]);
});
