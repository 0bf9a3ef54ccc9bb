// The fee book's operations. Each says beforehand whether it must be taken or refused.
import { expect } from '@jest/globals';
import fc from 'fast-check';
import { day } from '../fees';
import { at, command, maybe, ok, pick } from './command';
import type { Desk, Model } from './desk';
import { credit, paidFor } from './fee-book';

const fee = fc.constantFrom(900, 24_500, 70_800);
const some = fc.constantFrom(1, 300, 900, 20_000);
const mode = fc.constantFrom('cash', 'upi');
const parts = fc.integer({ min: 1, max: 4 });

/** The first is overdue, and takes what does not divide. */
const split = (amount: number, count: number) =>
  Array.from({ length: count }, (_, place) => ({
    dueOn: day(5 * place - 3),
    amount: Math.floor(amount / count) + (place === 0 ? amount % count : 0),
  }));

function takenIf(isAllowed, answer) {
  const taken = ok(answer, 400, 409);
  expect([Boolean(taken), answer.body]).toEqual([Boolean(isAllowed), answer.body]);
  return taken;
}

/** A command on one admission, which may be cancelled, or an erased person's. */
function onAdmission(name: string, inputs, act, suits = (_admission) => true) {
  return command(name, { admission: at, ...inputs }, async (given, desk: Desk, model: Model) => {
    const was = pick(desk.admissions.filter(suits), given.admission);
    if (!was) return undefined;
    const post = (action, body) => desk.api.owner.post(`/api/admissions/${was.id}/${action}`, body);
    await act({ ...given, was, post, isActive: was.status === 'active' }, desk, model);
    return [was.leadId];
  });
}

const admit = command(
  'admit',
  { lead: at, fee, parts, batch: maybe(0, 1), first: maybe(300, 900), mode },
  async (given, { api, leads, batchIds }, { book }) => {
    const lead = pick(leads, given.lead);
    if (!lead) return undefined;
    const answer = await api.owner.post('/api/admissions', {
      leadId: lead.id,
      amount: given.fee,
      batchId: batchIds[given.batch],
      instalments: split(given.fee, given.parts),
      payment: given.first && { amount: given.first, mode: given.mode },
    });
    const admitted = given.batch === undefined ? ok(answer) : ok(answer, 409);
    if (!admitted) return [];
    credit(book, admitted.id, given.first ?? 0);
    book.moves.push({ day: day(), collected: given.first });
    return [lead.id];
  },
);

let references = 0;

/** The student says so on their own page, and the desk confirms it, which it can do only once. */
async function payByClaim({ api }: Desk, { studentUrl }, { amount, paidOn }) {
  await api.visitor.post(new URL(studentUrl).pathname, { amount, reference: `UTR${100_000 + ++references}` });
  const { items } = ok(await api.owner.get('/api/payment-claims'));
  expect(items).toHaveLength(1);
  const confirm = () => api.owner.post(`/api/payment-claims/${items[0].id}/confirm`, { paidOn });
  const answer = await confirm();
  takenIf(false, await confirm());
  return answer;
}

const pay = onAdmission('pay', { amount: some, mode, daysAgo: fc.nat(2) }, async (given, desk, { book }) => {
  const { was, amount } = given;
  const paidOn = day(-given.daysAgo);
  const fits = given.isActive && amount <= was.amount - was.paid;
  const payment = { amount, mode: given.mode, paidOn };
  const isClaimed = given.mode === 'upi' && was.leadId && amount <= was.balance;
  if (!takenIf(fits, await (isClaimed ? payByClaim(desk, was, payment) : given.post('payments', payment))))
    return;
  credit(book, was.id, amount);
  book.moves.push({ day: paidOn, collected: amount });
});

const refund = onAdmission(
  'refund',
  { amount: some, mode },
  async ({ was, post, amount, ...given }, { api }, { book }) => {
    if (!takenIf(amount <= was.paid, await post('refunds', { amount, mode: given.mode, reason: 'Left' })))
      return;
    credit(book, was.id, -amount);
    book.moves.push({ day: day(), refunded: amount });
    const unpaid = ({ instalments }) =>
      instalments.flatMap((one) => (one.unpaid ? [[one.dueOn, one.unpaid]] : []));
    const is = ok(await api.owner.get(`/api/admissions/${was.id}`));
    expect([is.amount, unpaid(is)]).toEqual([was.amount - amount, unpaid(was)]);
  },
  ({ paid }) => paid > 0,
);

const reverse = onAdmission(
  'reverse',
  { entry: at },
  async ({ was, entry: place }, { api }, { book }) => {
    const { id, kind, amount, isReversed } = pick(was.payments, place);
    const answer = await api.owner.post(`/api/payments/${id}/reverse`, { reason: 'A slip' });
    if (kind.startsWith('transfer')) {
      if (!ok(answer, 409)) return;
      const { otherAdmissionId } = await api.db
        .selectFrom('payments')
        .selectAll()
        .where('id', '=', id)
        .executeTakeFirst();
      const moved = kind === 'transfer-in' ? amount : -amount;
      credit(book, was.id, -moved);
      credit(book, otherAdmissionId, moved);
    } else if (
      takenIf(kind !== 'reversal' && !isReversed && (kind === 'refund' || amount <= was.paid), answer)
    ) {
      credit(book, was.id, kind === 'refund' ? amount : -amount);
      if (kind !== 'opening')
        book.moves.push({ day: day(), [kind === 'refund' ? 'refunded' : 'collected']: -amount });
    }
  },
  ({ payments }) => payments.length > 0,
);

const changePlan = onAdmission('change the plan', { fee, parts: maybe(1, 3) }, async (given, { api }) => {
  const { was } = given;
  const instalments = given.parts && split(given.fee, given.parts);
  const isAllowed = given.isActive && given.fee >= was.paid && (was.isPaidKnown || !instalments);
  const is = takenIf(
    isAllowed,
    await api.owner.patch(`/api/admissions/${was.id}`, { amount: given.fee, instalments }),
  );
  if (is) expect(is).toMatchObject({ amount: given.fee, ...(instalments && { instalments }) });
});

const moveBatch = onAdmission('move to another batch', { batch: fc.nat(1) }, async ({ was, batch }, desk) => {
  ok(await desk.api.owner.patch(`/api/admissions/${was.id}`, { batchId: desk.batchIds[batch] }), 409);
});

const sayWhatWasPaid = onAdmission(
  'say what was paid',
  { paid: fc.constantFrom(0, 300) },
  async ({ was, post, paid }, _desk, { book }) => {
    const amount = was.amount ?? 24_500;
    if (takenIf(paid <= amount - was.paid, await post('opening-balance', { paid, amount })))
      credit(book, was.id, paid);
  },
  ({ isPaidKnown, status }) => !isPaidKnown && status === 'active',
);

const cancel = onAdmission('cancel', {}, async ({ was, post }) => {
  expect(ok(await post('cancel', {}))).toMatchObject({ status: 'cancelled', amount: was.amount });
});

const combine = command('combine', { kept: at, other: at }, async (given, { api, admissions }, { book }) => {
  const othersOf = (one) =>
    admissions.filter(({ id, leadId }) => leadId && leadId === one.leadId && id !== one.id);
  const kept = pick(
    admissions.filter((one) => one.status === 'active' && othersOf(one).length > 0),
    given.kept,
  );
  if (!kept) return undefined;
  const other = pick(othersOf(kept), given.other);
  const moved = paidFor(book, other);
  const isAllowed = kept.paid + moved <= kept.amount && (other.status === 'active' || moved > 0);
  if (takenIf(isAllowed, await api.owner.post(`/api/admissions/${kept.id}/combine`, { otherId: other.id }))) {
    credit(book, kept.id, moved);
    credit(book, other.id, -moved);
  }
  return [kept.leadId];
});

export const FEE_COMMANDS = [
  admit,
  admit,
  pay,
  pay,
  refund,
  reverse,
  changePlan,
  moveBatch,
  sayWhatWasPaid,
  cancel,
  combine,
];
