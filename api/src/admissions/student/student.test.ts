import { beforeAll, describe, expect, test } from '@jest/globals';
import { day } from '../../testing/fees';
import { studentsOf, textOfPdf } from '../../testing/students';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi();
const { admit, pay, bill, claim } = studentsOf(api);
const pageOf = async ({ path }) => (await api.visitor.get(path)).body.replace(/\s+/g, ' ');
const waiting = async ({ leadId }, client = api.owner) =>
  (await client.get(`/api/payment-claims?leadId=${leadId}`)).json().items;
const paidOf = async ({ id }) => (await api.owner.get(`/api/admissions/${id}`)).json().paid;
const statusOf = async (path) => (await api.visitor.get(path)).statusCode;

beforeAll(() => bill({ legalName: 'Rao & <Sons>' }));

describe("a student's page", () => {
  test('asks for all that has fallen due, and gives their own receipts only', async () => {
    const instalments = [-40, -10, 20].map((days) => ({ dueOn: day(days), amount: 10_000 }));
    const student = await admit({ amount: 30_000, instalments });
    const [own, other] = [await pay(student, 4000), await pay(await admit(), 100)];
    const page = await pageOf(student);
    expect(page).toContain(
      'upi://pay?pa=parkota@okbank&amp;pn=Rao%20%26%20%3CSons%3E&amp;am=16000.00&amp;cu=INR',
    );
    expect(page).toContain('₹6,000 overdue');
    expect(page).toContain(`href="${student.path}/receipts/${own.id}.pdf"`);
    expect(textOfPdf((await api.visitor.get(`${student.path}/receipts/${own.id}.pdf`)).rawPayload)).toContain(
      own.number,
    );
    expect(await statusOf(`${student.path}/receipts/${other.id}.pdf`)).toBe(404);
  });

  test('is private, runs no script, and shows no phone or email even when that is the name', async () => {
    const student = await admit({}, { name: '98290 12345', phone: '9829012345', email: 'ira@example.com' });
    const { id } = await pay(student, 100);
    const answers = [
      await api.visitor.get(student.path),
      await api.visitor.get(`${student.path}/receipts/${id}.pdf`),
    ];
    expect(answers[0].body + textOfPdf(answers[1].rawPayload)).not.toMatch(
      /98290|ira@|<script|<Sons>.*<\/html>/s,
    );
    for (const { headers } of answers) {
      expect(headers).toMatchObject({
        'cache-control': 'no-store',
        'referrer-policy': 'no-referrer',
        'x-robots-tag': 'noindex, nofollow',
        'cross-origin-opener-policy': 'same-origin',
        'content-security-policy': expect.stringMatching(/^default-src 'none'.*frame-ancestors 'none'/),
      });
    }
  });

  test('ends when its link is replaced, and when its person is erased', async () => {
    const student = await admit();
    const { id } = await pay(student, 100);
    const { pathname } = new URL(
      (await api.owner.post(`/api/admissions/${student.id}/link`)).json().studentUrl,
    );
    const old = [student.path, `${student.path}/receipts/${id}.pdf`];
    expect(await Promise.all([...old, pathname].map(statusOf))).toEqual([404, 404, 200]);
    await claim({ path: pathname }, '427100000009');
    await api.owner.delete(`/api/leads/${student.leadId}`);
    expect(await pageOf({ path: pathname })).toContain('This link is not known');
    expect(
      await api.db.selectFrom('paymentClaims').selectAll().where('admissionId', '=', student.id).execute(),
    ).toEqual([]);
  });

  test('asks for nothing once the fee is paid, or the admission is cancelled', async () => {
    const [paid, cancelled] = [await admit(), await admit()];
    await pay(paid, 70_800);
    await api.owner.post(`/api/admissions/${cancelled.id}/cancel`);
    for (const student of [paid, cancelled]) {
      expect(await pageOf(student)).not.toMatch(/upi:|<form/);
      expect((await claim(student, '427100000008')).statusCode).toBe(409);
    }
  });
});

describe('"I have paid"', () => {
  test('is money only once the desk confirms it, and only once', async () => {
    const student = await admit();
    for (const typed of ['4271 0000 0001', 'UTR: 427100000001', '४२७१०००००००१'])
      expect((await claim(student, typed)).statusCode).toBe(303);
    const claims = await waiting(student);
    expect(claims).toMatchObject([{ amount: 5000, reference: '427100000001', name: 'Asha' }]);
    expect(await paidOf(student)).toBe(0);
    expect(await pageOf(student)).toContain('We are checking your payment of ₹5,000');

    const answers = await Promise.all(
      [1, 2].map(() => api.owner.post(`/api/payment-claims/${claims[0].id}/confirm`)),
    );
    expect(answers.map(({ statusCode }) => statusCode).toSorted((a, b) => a - b)).toEqual([201, 409]);
    expect((await claim(student, '427100000001')).body).toContain('We have this payment already');
    expect([await paidOf(student), await waiting(student)]).toEqual([5000, []]);
  });

  test('is not asked for again while it is checked', async () => {
    const instalments = [-10, 20].map((days) => ({ dueOn: day(days), amount: 10_000 }));
    const student = await admit({ amount: 20_000, instalments });
    const asked = [];
    for (const amount of ['4000', '6000', '10000']) {
      await claim(student, `72710000${amount}`, amount);
      asked.push(/am=(\d+)/.exec(await pageOf(student))?.[1]);
    }
    expect(asked).toEqual(['6000', '10000', undefined]);
    expect(await pageOf(student)).toContain('<form');
  });

  test('goes on waiting when the payment is refused, and ends when the desk records it by hand', async () => {
    const student = await admit();
    await claim(student, '427100000002');
    const [{ id }] = await waiting(student);
    expect((await api.owner.post(`/api/payment-claims/${id}/confirm`, { amount: 99_999 })).statusCode).toBe(
      400,
    );
    expect(await waiting(student)).toHaveLength(1);
    await pay(student, 5000, { reference: '4271-0000-0002' });
    expect(await waiting(student)).toEqual([]);
  });

  test('tells the student when it is turned down, which only their own desk can do', async () => {
    const [student, stranger] = [await admit(), await api.staff('counsellor')];
    await claim(student, '427100000003');
    const [{ id }] = await waiting(student);
    await api.owner.patch('/api/desk', { counsellorsSeeAll: false });
    expect(await waiting(student, stranger)).toEqual([]);
    expect((await stranger.post(`/api/payment-claims/${id}/decline`)).statusCode).toBe(403);
    await api.owner.post(`/api/payment-claims/${id}/decline`);
    expect(await pageOf(student)).toContain('We could not find your payment of ₹5,000');
  });

  test.each([
    ['"><b>paid', '5000', 'Give the reference'],
    ['427100000004', '-5', 'cannot be negative'],
    ['427100000004', '70,801', 'more than your balance of ₹70,800'],
  ])('refuses %s for %s, and keeps what was typed', async (reference, amount, cause) => {
    const { statusCode, body } = await claim(await admit(), reference, amount);
    expect([
      statusCode,
      body.includes(cause),
      body.includes(`value="${amount}"`),
      body.includes('<b>paid'),
    ]).toEqual([400, true, true, false]);
  });

  test('takes three at a time, however fast they come', async () => {
    const student = await admit();
    const answers = await Promise.all([1, 2, 3, 4, 5].map((count) => claim(student, `52710000000${count}`)));
    expect(answers.filter(({ statusCode }) => statusCode === 429)).toHaveLength(2);
    expect(await waiting(student)).toHaveLength(3);
  });

  test('is limited for each address', async () => {
    const post = () => api.visitor.post('/api/student/guess', {}, { remoteAddress: '192.0.2.7' });
    for (let count = 0; count < 60; count++) expect((await post()).statusCode).toBe(404);
    expect((await post()).body).toContain('the limit is 60 in ten minutes');
  });
});
