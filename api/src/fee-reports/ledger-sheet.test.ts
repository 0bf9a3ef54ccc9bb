import { beforeAll, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import { sql } from 'kysely';
import { deskOf } from '../testing/desk';
import { useTestApi } from '../testing/test-api';

const api = useTestApi();
const { enquire } = deskOf(api);
const post = async (path, body) => (await api.owner.post(path, body)).json();
const download = (query = '') => api.owner.get(`/api/collections/export?${query}`);
const rowsOf = async (query?): Promise<Record<string, string>[]> =>
  parse((await download(query)).body, { bom: true, columns: true });
const sum = (rows, column) => rows.reduce((all, row) => all + Math.round(row[column] * 100), 0) / 100;
let admission, first, slip;

beforeAll(async () => {
  await api.owner.put('/api/billing', {
    legalName: 'Parkota Labs',
    address: 'Jaipur',
    gstin: '27AAPFU0939F1ZV',
  });
  const { leadId } = await enquire({ name: '=Asha' });
  admission = await post('/api/admissions', { leadId, amount: 70_800, interest: 'soc-analyst' });
  const path = `/api/admissions/${admission.id}`;
  first = await post(`${path}/payments`, { amount: 11_800, mode: 'upi', reference: '001234567890123456' });
  slip = await post(`${path}/payments`, { amount: 5000, mode: 'cash' });
  await post(`/api/payments/${slip.id}/reverse`, { reason: '+typed twice' });
  await post(`${path}/refunds`, { amount: 1180, mode: 'bank', reason: 'Missed a week' });
});

test('each entry has its number and its tax, and the columns add up to the report', async () => {
  const rows = await rowsOf();
  expect(rows).toMatchObject([
    {
      Entry: 'Payment',
      Number: first.number,
      Name: "'=Asha",
      'Taxable value': '10000',
      CGST: '900',
      'Tax rate': '18%',
    },
    { Entry: 'Payment', Collected: '5000', SGST: '381.36' },
    {
      Entry: 'Reversal of payment',
      Against: slip.number,
      Collected: '-5000',
      SGST: '-381.36',
      Reason: "'+typed twice",
    },
    { Entry: 'Refund', Against: first.number, Refunded: '1180', 'Taxable value': '-1000' },
  ]);
  const { collected, refunded } = (await api.owner.get('/api/collections')).json();
  expect([sum(rows, 'Collected'), sum(rows, 'Refunded')]).toEqual([collected, refunded]);
  expect(['Taxable value', 'CGST', 'SGST', 'IGST'].reduce((all, column) => all + sum(rows, column), 0)).toBe(
    collected - refunded,
  );
});

test('in a workbook amounts are numbers, and a name or a long reference is text', async () => {
  const sheet = strFromU8(unzipSync((await download('format=xlsx')).rawPayload)['xl/worksheets/sheet1.xml']);
  for (const cell of ['<v>11800</v>', '>=Asha</t>', '>001234567890123456</t>']) expect(sheet).toContain(cell);
});

test("an erased student's invoices are still in it, and only the owner may have it", async () => {
  const before = (await rowsOf()).map((row) => [row.Number, row.Name, row.Collected, row.CGST]);
  await api.owner.delete(`/api/leads/${admission.leadId}`);
  expect((await rowsOf()).map((row) => [row.Number, row.Name, row.Collected, row.CGST])).toEqual(before);
  expect((await (await api.staff('counsellor')).get('/api/collections/export')).statusCode).toBe(403);
});

test('a long period loses no entry between batches, and takes none from the days beside it', async () => {
  await sql`
    insert into payments (admission_id, kind, amount, paid_on)
    select ${admission.id}, 'opening', 1, '2025-03-29'::date + n % 4 from generate_series(1, 800) n`.execute(
    api.db,
  );
  const rows = await rowsOf('from=2025-03-29&to=2025-03-31');
  expect([rows.length, sum(rows, 'Opening balance or transfer'), sum(rows, 'Collected')]).toEqual([
    600, 600, 0,
  ]);
});
