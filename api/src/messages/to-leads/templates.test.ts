import { beforeAll, describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { firstNameOf } from '../../leads/first-name';
import { deployCourses } from '../../testing/courses';
import { deskOf } from '../../testing/desk';
import { feesOf } from '../../testing/fees';
import { useTestApi } from '../../testing/test-api';
import { fillIn } from './fill-in';
import { sentencesOf } from './sentences';

const api = useTestApi();
const { enquire } = deskOf(api);
const { addBatch, admit } = feesOf(api);

test.each([
  ['Dr.Anita Rao', 'Anita'],
  ['Mr.Ravi Kumar', 'Ravi'],
  ['डॉ.सीमा जैन', 'सीमा'],
  ['डा॰सीमा जैन', 'सीमा'],
  ['Prof.Dr.(Mrs.)Anita Rao', 'Anita'],
  ['Lt.Col. Ravi Kumar', 'Ravi'],
  ['K.Ravi', 'Ravi'],
  ['Ravi.K', 'Ravi'],
  ['Ravi. Kumar', 'Ravi'],
  ['एस. के. मीणा', 'मीणा'],
  ['Dr.', ''],
  ['www.pills.example', ''],
  ['98765 43210', ''],
])('%s is greeted as "%s"', (name, first) => expect(firstNameOf(name)).toBe(first));

test.each([
  ['The fee is {fee} incl. GST and books. Please call us.', 'Please call us.'],
  ['It is approx. {fee}, i.e. Rs. 500 a day. Please call us.', 'Please call us.'],
  ['Pay {fee} to Acme Pvt. Ltd. by Mon. 4 Jan. at 5 p.m. sharp. Please call us.', 'Please call us.'],
  ['{fee} covers books, labs etc. Please call us.', 'Please call us.'],
  ['We open at 9 a.m. The fee is {fee}.', 'We open at 9 a.m.'],
  ['Pay {fee} to Prof. A. K. Rao. Please call us.', 'Please call us.'],
  ['Pay {fee} by the 1st. Take plan B. It is {fee}.', 'Take plan B.'],
  ['*The fee is {fee}.* Please call us.', 'Please call us.'],
  ['1. The fee is {fee}.\n2. Please call us.', '2. Please call us.'],
  ['फ़ीस रु. {fee} है। हमें फ़ोन करें।', 'हमें फ़ोन करें।'],
])('without a fee, "%s" loses a whole sentence and no more', (text, left) =>
  expect(fillIn({ subject: '', text }, {}).text).toBe(left),
);

test("a line's sentences are the whole line", () => {
  const line = fc
    .array(fc.constantFrom('Rs.', 'etc.', 'A.', ' ', '।', '!', '”', 'fee', '1'))
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(line, (text) => expect(sentencesOf(text).join('')).toBe(text)),
    { seed: 1 },
  );
});

describe('{batch} and {fee}', () => {
  const asking = (topic?, more = {}) => enquire({ interests: ['soc-analyst'], topic, offers: true, ...more });
  const told = async ({ leadId }, isOffer = false) =>
    (
      await api.owner.post('/api/leads/messages/preview', {
        ids: [leadId],
        channel: 'whatsapp',
        subject: '',
        text: '{course}\n{batch}\n{fee}',
        isOffer,
      })
    )
      .json()
      .items[0].text.replaceAll('\n', ' | ');
  const NEXT = 'SOC Analyst | 1 March 2199 | From ₹20,000';
  let full, begun;

  beforeAll(async () => {
    await deployCourses(api);
    begun = await addBatch({ date: '2020-01-01', fee: '₹9,000' });
    full = await addBatch({ date: '2199-01-01', capacity: 1, price: { amount: 31_000, instalments: [] } });
    await addBatch({ date: '2199-02-01', capacity: null, seats: 'Full' });
    await addBatch({ date: '2199-03-01' });
    await addBatch({ date: '2199-04-01', timing: 'Weekends', price: { amount: 34_000, instalments: [] } });
  });

  test('are of the batch that they joined, full or begun, in an offer too', async () => {
    const [student, former] = [await asking('SOC, batch of 1 April 2199'), await enquire({ offers: true })];
    await admit({ leadId: student.leadId, batchId: full });
    const { id } = await admit({ leadId: former.leadId, batchId: begun });
    expect(await told(student)).toBe('SOC Analyst | 1 January 2199 | ₹31,000');
    expect(await told(former)).toBe('SOC Analyst | 1 January 2020 | ₹9,000');
    expect(await told(student, true)).toBe(await told(student));

    await asking(undefined, { phone: former.phone });
    expect(await told(former)).toContain('1 January 2020');
    await api.owner.post(`/api/admissions/${id}/cancel`, { reason: 'Left' });
    expect(await told(former)).toBe(NEXT);

    await asking(undefined, { phone: student.phone, interests: ['security-training'] });
    expect(await told(student)).toBe('Security Training');
  });

  test('are of the batch that they asked about, until it begins', async () => {
    expect(await told(await asking('Its former name, batch of 1 April 2199'))).toBe(
      'SOC Analyst | 1 April 2199 (Weekends) | ₹34,000',
    );
    const waiting = await asking('SOC, batch of 1 January 2199');
    expect([await told(waiting), await told(waiting, true)]).toEqual([
      expect.stringContaining('1 January 2199'),
      expect.stringContaining('1 January 2199'),
    ]);
    expect(await told(await asking('SOC, batch of 1 January 2020'))).toBe(NEXT);
  });

  test('are otherwise of the first batch with a seat', async () => {
    expect(await told(await asking())).toBe(NEXT);
  });
});

test('a lead who has unsubscribed is marked in the list and on their page, under any spelling of the inbox', async () => {
  const { list, read } = deskOf(api);
  const leads = [
    await enquire({ name: 'Zoya', email: 'Zo.ya+1@gmail.com' }),
    await enquire({ name: 'Zoya Ali', email: 'ali@example.com' }),
  ];
  const { token } = await api.db
    .insertInto('mailRecipients')
    .values({ address: 'zoya@gmail.com', mailbox: 'zoya@gmail.com' })
    .returning('token')
    .executeTakeFirstOrThrow();
  const marks = async () => [
    ...(await list({ q: 'zoya' })).items.map(({ hasUnsubscribed }) => hasUnsubscribed),
    (await read(leads[0].leadId)).hasUnsubscribed,
  ];
  await api.visitor.post(`/api/unsubscribe/${token}`);
  expect(await marks()).toEqual([false, true, true]);
  await api.visitor.post(`/api/unsubscribe/${token}?undo=true`);
  expect(await marks()).toEqual([false, false, false]);
});
