import { beforeEach, describe, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { deskOf } from '../testing/desk';
import { day, feesOf, planOf, refusalOf, saying, statuses } from '../testing/fees';
import { forgetLeads } from '../testing/spreadsheets';
import { useTestApi } from '../testing/test-api';

const api = useTestApi({ rateLimits: false });
const desk = deskOf(api);
const { admit, pay, refund, reverse, read, figures } = feesOf(api);
const inThree = () => admit({ amount: 300, instalments: planOf(100, 100, 100) });
const patch = (id, change) => api.owner.patch(`/api/admissions/${id}`, change);
beforeEach(() => forgetLeads(api.db));

describe('a payment', () => {
  test('fills the oldest instalment first, up to the balance', async () => {
    const { id } = await inThree();
    await pay(id, 150);
    expect(await figures(id)).toEqual([300, 150, 150, '0/100', '50/100', '100/100']);
    expect(refusalOf(await pay(id, 151))).toEqual(saying(400, 'more than the balance of ₹150'));
    expect(refusalOf(await pay(id, 0))).toEqual(saying(400, 'more than ₹0'));
    await pay(id, 150);
    expect(refusalOf(await pay(id, 1))).toEqual(saying(400, 'paid in full'));
  });

  test('is taken only as far as the balance goes, when many come at once', async () => {
    const { id } = await inThree();
    const answers = await Promise.all([1, 2, 3, 4, 5].map(() => pay(id, 100)));
    expect([statuses(answers), (await read(id)).balance]).toEqual([[201, 201, 201, 400, 400], 0]);
  });

  test("is refused when a colleague's has come since the screen was read", async () => {
    const { id } = await inThree();
    await pay(id, 100, { basedOn: { paid: 0 } });
    expect(refusalOf(await pay(id, 100, { basedOn: { paid: 0 } }))).toEqual(saying(409, 'has become ₹100'));
  });

  test.each(['UTR 4412-AB', 'utr4412ab', ' utr\u00a04412\u200b ab\n', 'ＵＴＲ４４１２ab'])(
    'is questioned for the reference %j on any admission, until it is confirmed',
    async (reference) => {
      const [one, other] = [await inThree(), await inThree()];
      await pay(one.id, 100, { reference: 'UTR4412AB' });
      const questioned = await pay(other.id, 100, { reference });
      expect([questioned.statusCode, questioned.json().fields.reference]).toEqual(
        saying(409, "Asha's payment of ₹100"),
      );
      expect((await pay(other.id, 100, { reference, isRepeatConfirmed: true })).statusCode).toBe(201);
    },
  );

  test('is questioned when its reference is entered twice at once, but not after a reversal or when blank', async () => {
    const both = [await inThree(), await inThree()];
    const answers = await Promise.all(both.map(({ id }) => pay(id, 10, { reference: 'R1' })));
    expect(statuses(answers)).toEqual([201, 409]);
    await reverse(answers.find(({ statusCode }) => statusCode === 201).json().id);
    for (const reference of ['R1', ' ', ' ', '-', '-'])
      expect((await pay(both[0].id, 10, { reference })).statusCode).toBe(201);
  });

  test('counts once when it is sent again after a crash that lost its answer', async () => {
    const { leadId } = await desk.enquire();
    async function twice(path, body) {
      const send = () => api.owner.post(path, body, { headers: { 'idempotency-key': path } });
      const first = (await send()).json();
      await api.db.deleteFrom('rememberedWrites').execute();
      expect((await send()).json()).toEqual(first);
      return first;
    }
    const { id } = await twice('/api/admissions', {
      leadId,
      amount: 300,
      payment: { amount: 10, mode: 'cash' },
    });
    await twice(`/api/admissions/${id}/payments`, { amount: 100, mode: 'cash' });
    await twice(`/api/admissions/${id}/refunds`, { amount: 1, mode: 'cash', reason: 'Change' });
    expect(await figures(id)).toEqual([299, 109, 190, '190/299']);
  });

  test.each([
    'update payments set amount = 1',
    'update payments set paid_on = paid_on - 1, reason = null',
    "update payments set reason = 'Another'",
    'delete from payments',
    'delete from admissions',
    'truncate payments cascade',
  ])('outlives "%s"', async (statement) => {
    // With no receipt to refer to it, only the ledger's own guard can refuse.
    await api.owner.post(`/api/admissions/${(await inThree()).id}/opening-balance`, { paid: 100 });
    await expect(sql.raw(statement).execute(api.db)).rejects.toThrow('never changed or deleted');
  });
});

describe('a refund', () => {
  test('lowers the fee and what is paid, and makes nothing due', async () => {
    const { id, leadId } = await inThree();
    await pay(id, 150);
    await refund(id, 120);
    expect(await figures(id)).toEqual([180, 30, 150, '50/80', '100/100']);
    expect((await desk.read(leadId)).wins).toMatchObject([{ amount: 180 }]);
    await pay(id, 150);
    expect(await figures(id)).toEqual([180, 180, 0, '0/80', '0/100']);
  });

  test('needs a reason, and money that had been paid by its date', async () => {
    const { id } = await inThree();
    await pay(id, 100, { paidOn: day(-10) });
    await pay(id, 100, { paidOn: day(-2) });
    expect(refusalOf(await refund(id, 10, { reason: ' ' }))).toEqual(saying(400, 'reason is required'));
    expect(refusalOf(await refund(id, 201))).toEqual(saying(400, 'more than the ₹200'));
    expect(refusalOf(await refund(id, 101, { paidOn: day(-3) }))).toEqual(
      saying(400, 'before the money was paid'),
    );
    expect((await refund(id, 100, { paidOn: day(-3) })).statusCode).toBe(201);
  });

  test('is no discount', async () => {
    const { id } = await admit({ price: 300, amount: 300, payment: { amount: 100, mode: 'cash' } });
    await refund(id, 100);
    expect((await patch(id, { price: 300, amount: 200 })).json()).toMatchObject({
      discount: 0,
      refunded: 100,
    });
  });
});

describe('a reversal', () => {
  test('makes the money due again, is dated today, and happens once', async () => {
    const { id } = await inThree();
    const slip = (await pay(id, 150, { paidOn: day(-5) })).json();
    const answers = await Promise.all([reverse(slip.id), reverse(slip.id)]);
    expect([statuses(answers), await figures(id)]).toEqual([
      [201, 409],
      [300, 0, 300, '100/100', '100/100', '100/100'],
    ]);
    const { payments } = await read(id);
    expect(payments).toMatchObject([
      { amount: 150, isReversed: true, paidOn: day(-5) },
      { kind: 'reversal', reversesId: slip.id, paidChange: -150, paidOn: day() },
    ]);
    expect(refusalOf(await reverse(payments[1].id))).toEqual(saying(409, 'cannot be reversed'));
  });

  test('of a payment that was partly refunded waits for the reversal of the refund', async () => {
    const { id } = await inThree();
    const [paid, refunded] = [(await pay(id, 150)).json(), (await refund(id, 50)).json()];
    expect(refusalOf(await reverse(paid.id))).toEqual(saying(409, 'Reverse that entry first'));
    await reverse(refunded.id);
    expect(await figures(id)).toEqual([300, 150, 150, '0/100', '50/100', '100/100']);
    expect((await reverse(paid.id)).statusCode).toBe(201);
  });

  test('of a whole refund brings the fee back, even after the plan was emptied', async () => {
    const { id } = await inThree();
    const [paid, refunded] = [(await pay(id, 150)).json(), (await refund(id, 150)).json()];
    await patch(id, { amount: 0 });
    await reverse(refunded.id);
    await reverse(paid.id);
    expect(await figures(id)).toEqual([150, 0, 150, '150/150']);
  });
});
