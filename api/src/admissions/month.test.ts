// 15 March to 15 April 2025, worked by hand.
//
//          agreed   March                            April
// Asha     70,800   20th 5,000 cash; 31st 18,600     1st 11,800 and 11,800, at the same moment
// Kabir    24,500   31st 24,500                      5th refund of 4,500
// Tara   1,20,000   admitted on 1 April              2nd 40,000, after a crash; 10th 1,000 by mistake, reversed today
import { beforeAll, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { deskOf } from '../testing/desk';
import { day, feesOf } from '../testing/fees';
import { useTestApi } from '../testing/test-api';

const api = useTestApi({ rateLimits: false });
const { pay, refund, reverse, read, figures } = feesOf(api);
const get = async (path) => (await api.owner.get(path)).json();
const between = (from, to) => get(`/api/collections?from=${from}&to=${to}`);
const numberOf = async (answer) => (await answer).json().number;
const on = (paidOn) => ({ paidOn, isOldDateConfirmed: true });
let asha, kabir, tara, meera, ravi, march;

async function admit(admittedOn, name, amount, plan) {
  const { leadId } = await deskOf(api).enquire({ name });
  const instalments = Object.entries(plan).map(([dueOn, part]) => ({ dueOn, amount: part }));
  return (await feesOf(api).admit({ leadId, amount, instalments, admittedOn, isOldDateConfirmed: true })).id;
}

beforeAll(async () => {
  [meera, ravi] = [await api.staff('counsellor', 'meera'), await api.staff('counsellor', 'ravi')];
  asha = await admit('2025-03-20', 'Asha', 70_800, {
    '2025-03-20': 23_600,
    '2025-04-01': 23_600,
    '2025-05-01': 23_600,
  });
  kabir = await admit('2025-03-31', 'Kabir', 24_500, { '2025-03-31': 24_500 });
  tara = await admit('2025-04-01', 'Tara', 120_000, {
    '2025-04-01': 60_000,
    '2025-04-15': 60_000,
  });
});

test("March's receipts run on from 1", async () => {
  expect([
    await numberOf(pay(asha, '₹5,000', on('2025-03-20'), meera)),
    await numberOf(pay(asha, 18_600, { ...on('2025-03-31'), mode: 'upi' }, meera)),
    await numberOf(pay(kabir, '24,500/-', on('2025-03-31'), ravi)),
  ]).toEqual(['R/24-25/0001', 'R/24-25/0002', 'R/24-25/0003']);
  march = await between('2025-03-15', '2025-03-31');
  expect(march).toMatchObject({ admissions: 2, admitted: 95_300, collected: 48_100, refunded: 0 });
});

test("two people who take money at once on 1 April get the new year's first two numbers", async () => {
  const numbers = await Promise.all(
    [meera, ravi].map((one) => numberOf(pay(asha, 11_800, on('2025-04-01'), one))),
  );
  expect(new Set(numbers)).toEqual(new Set(['R/25-26/0001', 'R/25-26/0002']));
  expect(await figures(asha)).toEqual([70_800, 47_200, 23_600, '0/23600', '0/23600', '23600/23600']);
});

test('a crash between a payment and its receipt leaves neither, and no gap', async () => {
  // The embedded database has no connection to lose.
  const crash = api.context.config.databaseUrl
    ? 'perform pg_terminate_backend(pg_backend_pid())'
    : "raise 'Crash'";
  await sql
    .raw(`create function crash() returns trigger language plpgsql as $$ begin ${crash}; return new; end $$;
      create trigger crash before insert on receipts for each row execute function crash()`)
    .execute(api.db);
  const send = () =>
    api.owner.post(
      `/api/admissions/${tara}/payments`,
      { amount: 40_000, mode: 'bank', reference: 'N0921', ...on('2025-04-02') },
      { headers: { 'idempotency-key': 'tara' } },
    );
  expect((await send()).statusCode).toBeGreaterThanOrEqual(500);
  expect(await read(tara)).toMatchObject({ paid: 0, payments: [] });

  await sql`drop function crash cascade`.execute(api.db);
  expect([await numberOf(send()), await numberOf(send())]).toEqual(['R/25-26/0003', 'R/25-26/0003']);
});

test('a refund, a reversal and a cancellation count on their own days, and leave March as it was', async () => {
  expect(await numberOf(refund(kabir, 4500, on('2025-04-05')))).toBe('CN/25-26/0001');
  await reverse((await pay(tara, 1000, on('2025-04-10'), ravi)).json().id);
  await api.owner.post(`/api/admissions/${kabir}/cancel`);
  await api.owner.patch(`/api/admissions/${asha}`, { amount: 70_000 });

  expect(await between('2025-03-15', '2025-03-31')).toEqual(march);
  const april = await between('2025-04-01', '2025-04-15');
  expect(april).toMatchObject({ admissions: 1, admitted: 120_000, collected: 64_600, refunded: 4500 });
  expect(april.cash.map((row) => `${row.day} ${row.name} ${row.collected}`).toSorted()).toEqual([
    '2025-04-01 meera 11800',
    '2025-04-01 ravi 11800',
    '2025-04-10 ravi 1000',
  ]);
  expect(await between(day(), day())).toMatchObject({ admitted: -800, cancelled: 20_000, collected: -1000 });
});

test('what is left is due', async () => {
  expect((await get('/api/dues')).items).toMatchObject([
    { admissionId: tara, dueOn: '2025-04-01', amount: 20_000 },
    { admissionId: tara, dueOn: '2025-04-15', amount: 60_000 },
    { admissionId: asha, dueOn: '2025-05-01', amount: 22_800 },
  ]);
});
