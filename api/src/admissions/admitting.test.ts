import { beforeEach, describe, expect, test } from '@jest/globals';
import { deskOf } from '../testing/desk';
import { day, feesOf, planOf, refusalOf, saying, statuses } from '../testing/fees';
import { forgetLeads } from '../testing/spreadsheets';
import { useTestApi } from '../testing/test-api';

const api = useTestApi({ rateLimits: false });
const desk = deskOf(api);
const { admit, pay, refund, reverse, figures, addBatch, seats } = feesOf(api);
const inThree = () => admit({ amount: 300, instalments: planOf(100, 100, 100) });
const patch = (id, change) => api.owner.patch(`/api/admissions/${id}`, change);
beforeEach(() => forgetLeads(api.db));

describe('admitting', () => {
  test('takes the discount, the plan and the first payment as they are typed, and the lead is Won', async () => {
    const batchId = await addBatch();
    const admission = await admit({
      batchId,
      price: '₹75,000',
      amount: '70,800/-',
      discountReason: 'Early bird',
      instalments: planOf('Rs. 20,800', 50_000).toReversed(),
      payment: { amount: '₹5,000', mode: 'upi', reference: '4412 0098' },
    });
    expect(admission).toMatchObject({
      status: 'active',
      interest: 'soc-analyst',
      discount: 4200,
      payments: [{ kind: 'payment', amount: 5000, takenBy: 'admin', paidOn: day() }],
    });
    expect(await figures(admission.id)).toEqual([70_800, 5000, 65_800, '15800/20800', '50000/50000']);
    expect([await desk.story(admission.leadId), await seats(batchId)]).toEqual([
      [
        'admission added The fee is ₹70,800, after a discount of ₹4,200. Reason: Early bird',
        'status won',
        'admission payment ₹5,000, UPI.',
      ],
      1,
    ]);
  });

  test.each([
    ['amount', { amount: '-500' }, 'cannot be negative'],
    ['amount', { amount: 10.5 }, 'whole rupees'],
    ['instalments', { instalments: planOf(100, 100) }, '₹100 less than the agreed fee'],
    ['instalments', { instalments: planOf(...Array(121).fill(1)) }, 'at most 120'],
    ['instalments.0.dueOn', { instalments: [{ dueOn: '2027-02-30', amount: 300 }] }, 'Give a date'],
    ['discountReason', { price: 400 }, '₹100 below the price'],
    ['admittedOn', { admittedOn: day(2) }, 'in the future'],
    ['admittedOn', { admittedOn: day(-365) }, 'Check the year'],
    ['payment.paidOn', { payment: { amount: 1, mode: 'cash', paidOn: '2006-12-30' } }, 'Check the year'],
    ['batchId', { batchId: 999_999 }, 'no such batch'],
    ['payment.amount', { payment: { amount: 301, mode: 'cash' } }, 'more than the balance of ₹300'],
    ['payment.mode', { payment: { amount: 1, mode: 'gold' } }, 'how it was paid'],
    ['payment.paidOn', { payment: { amount: 1, mode: 'cash', paidOn: day(2) } }, 'in the future'],
  ])('names a fault in %s, and stores nothing', async (field, terms, words) => {
    const { leadId } = await desk.enquire();
    const answer = await api.owner.post('/api/admissions', { leadId, amount: 300, ...terms });
    expect([answer.statusCode, answer.json().fields[field]]).toEqual(saying(400, words));
    expect(await desk.read(leadId)).toMatchObject({ status: 'new', wins: [], history: [] });
  });

  test('takes a service deal of ₹10 crore in 40 instalments, and a free seat', async () => {
    const instalments = planOf(...Array(40).fill(2_500_000));
    const deal = await admit({ amount: '10,00,00,000', interest: 'vapt', instalments });
    await pay(deal.id, '9,99,99,999');
    expect((await figures(deal.id)).slice(-2)).toEqual(['0/2500000', '1/2500000']);
    expect(await figures((await admit({ amount: 0 })).id)).toEqual([0, 0, 0]);
  });

  test('admits once when two colleagues do it at the same moment', async () => {
    for (const terms of [{ batchId: await addBatch() }, { basedOn: { admissions: 0 } }]) {
      const body = { leadId: (await desk.enquire()).leadId, amount: 300, ...terms };
      expect(statuses(await Promise.all([1, 2].map(() => api.owner.post('/api/admissions', body))))).toEqual([
        201, 409,
      ]);
    }
  });

  test.each([false, true])(
    'counts on the earlier day that is given (marked Won first: %s)',
    async (isWon) => {
      const { leadId } = await desk.enquire();
      if (isWon) await desk.change(leadId, { status: 'won' });
      await admit({ leadId, amount: 300, admittedOn: day(-2) });
      expect((await api.owner.get('/api/collections')).json().byDay).toMatchObject([
        { day: day(-2), admissions: 1, admitted: 300 },
      ]);
    },
  );

  test('takes one of two changes that were based on the same sight', async () => {
    const atOnce = async (send) => statuses(await Promise.all([1, 2].map(send)));
    const markWon = async () => {
      const { leadId } = await desk.enquire();
      return { leadId, id: (await desk.change(leadId, { status: 'won' })).json().wins[0].id };
    };
    const [bare, unknown] = [await markWon(), await markWon()];
    const fee = { leadId: bare.leadId, amount: 300, basedOn: { admissions: 1, withoutFeeId: bare.id } };
    expect(await atOnce(() => api.owner.post('/api/admissions', fee))).toEqual([201, 409]);

    const basedOn = { paid: 0, amount: 300, instalments: planOf(300) };
    const replan = (first) =>
      api.owner.patch(`/api/admissions/${bare.id}`, { instalments: planOf(first, 300 - first), basedOn });
    expect(await atOnce(replan)).toEqual([200, 409]);

    const opening = { paid: 0, amount: 300, basedOn: { paid: 0, isPaidKnown: false } };
    expect(
      await atOnce(() => api.owner.post(`/api/admissions/${unknown.id}/opening-balance`, opening)),
    ).toEqual([200, 409]);
  });

  test('fills in a lead that was only marked Won', async () => {
    const { leadId } = await desk.enquire();
    const [win] = (await desk.change(leadId, { status: 'won' })).json().wins;
    await admit({
      leadId,
      amount: 300,
      instalments: planOf(100, 200),
      payment: { amount: 50, mode: 'cash' },
    });
    expect([(await desk.read(leadId)).wins.length, await figures(win.id)]).toEqual([
      1,
      [300, 50, 250, '50/100', '200/200'],
    ]);
  });
});

describe('changing an admission', () => {
  test('lays what is paid over a new plan', async () => {
    const { id } = await inThree();
    await pay(id, 150);
    expect(refusalOf(await patch(id, { instalments: planOf(200, 200) }))).toEqual(saying(400, '₹100 more'));
    await patch(id, { amount: 400, instalments: planOf(200, 200) });
    expect(await figures(id)).toEqual([400, 150, 250, '50/200', '200/200']);
  });

  test('takes a lower fee off the last instalments, and never goes below what is paid', async () => {
    const { id, leadId } = await inThree();
    await pay(id, 150);
    await patch(id, { amount: 170 });
    expect(await figures(id)).toEqual([170, 150, 20, '0/100', '20/70']);
    for (const answer of [
      await patch(id, { amount: 149 }),
      await desk.change(leadId, { amount: 149 }),
      await desk.change(leadId, { status: 'won', amount: null }),
      await api.owner.patch(`/api/leads/${leadId}/wins/${id}`, { amount: 0 }),
    ])
      expect(refusalOf(answer)).toEqual(saying(400, 'The owner can refund a part'));
  });

  test('does not make a higher fee overdue from the start', async () => {
    const { id } = await admit({ amount: 100, instalments: [{ dueOn: day(-40), amount: 100 }] });
    expect((await patch(id, { amount: 150 })).json().instalments).toMatchObject([
      { dueOn: day(-40), amount: 100 },
      { dueOn: day(), amount: 50 },
    ]);
  });

  test('moves the seat with the money, to a batch that has room', async () => {
    const [from, to] = [await addBatch(), await addBatch({ capacity: 1 })];
    const { id } = await admit({ batchId: from, payment: { amount: 100, mode: 'cash' } });
    const other = await admit({ batchId: from });
    expect((await patch(id, { batchId: to })).json()).toMatchObject({ batchId: to, paid: 100 });
    expect(refusalOf(await patch(other.id, { batchId: to }))).toEqual(saying(409, 'full'));
    expect([await seats(from), await seats(to)]).toEqual([1, 1]);
  });
});

test('cancelling frees the seat and the dues, and the money can still be refunded', async () => {
  const batchId = await addBatch();
  const { id, leadId } = await admit({ amount: 300, batchId, payment: { amount: 100, mode: 'cash' } });
  expect((await api.owner.post(`/api/admissions/${id}/cancel`)).json().status).toBe('cancelled');
  expect([await figures(id), await seats(batchId)]).toEqual([[300, 100, 0, '0/300'], 0]);
  expect(await desk.read(leadId)).toMatchObject({ status: 'lost', wins: [] });
  for (const answer of [await pay(id, 1), await patch(id, { amount: 400 })])
    expect(refusalOf(answer)).toEqual(saying(409, 'cancelled'));
  await refund(id, 100);
  expect(await figures(id)).toEqual([200, 0, 0, '0/200']);
});

describe('a win whose payments are unknown', () => {
  const say = (id, body, client = api.owner) => client.post(`/api/admissions/${id}/opening-balance`, body);
  async function bareWin() {
    const { leadId } = await desk.enquire();
    return (await desk.change(leadId, { status: 'won' })).json().wins[0].id;
  }

  test('has nothing due until someone says what was paid', async () => {
    const id = await bareWin();
    expect(refusalOf(await pay(id, 10))).toEqual(saying(409, 'no agreed fee'));
    expect(refusalOf(await say(id, { paid: 10 }))).toEqual(saying(400, 'agreed fee'));
    await patch(id, { amount: 300 });
    await pay(id, 50);
    expect(await figures(id)).toEqual([300, 50, null]);
    expect(refusalOf(await say(id, { paid: 251 }))).toEqual(saying(400, 'more than the balance'));
    const said = (await say(id, { paid: '₹200', dueOn: day(9) })).json();
    expect([said.payments[1], said.instalments[1]]).toMatchObject([
      { kind: 'opening', amount: 200, number: null },
      { dueOn: day(9), unpaid: 50 },
    ]);
  });

  test('is said once by a counsellor, and corrected by the owner', async () => {
    const [id, counsellor] = [await bareWin(), await api.staff('counsellor')];
    const { payments } = (
      await say(id, { amount: 300, paid: 200, instalments: planOf(150, 150) }, counsellor)
    ).json();
    expect(refusalOf(await say(id, { paid: 100 }, counsellor))).toEqual(saying(409, 'Only the owner'));
    await reverse(payments[0].id);
    await say(id, { paid: 20 });
    expect(await figures(id)).toEqual([300, 20, 280, '130/150', '150/150']);
  });
});
