import { afterEach, expect, test } from '@jest/globals';
import { dayOf } from '@parkota/api-contract/rules/days';
import { deskOf, newPhone } from '../../../testing/desk';
import { expectReportsEqualLedger } from '../../../testing/fee-reports';
import { importerOf, importFile, workbook } from '../../../testing/spreadsheets';
import { studentsOf } from '../../../testing/students';
import { startTestApi, useTestApi } from '../../../testing/test-api';

const api = useTestApi();
const { send, begin, undo, recent } = importerOf(api);
const { enquire, change } = deskOf(api);
const today = dayOf(new Date(), 'Asia/Kolkata');
const get = async (path, site = api) => (await site.owner.get(path)).json();
const leadOf = async (phone, site = api) => (await get(`/api/leads?q=${phone.slice(3)}`, site)).items[0];
const admissionsOf = async (phone, site = api) =>
  (await get(`/api/admissions?leadId=${(await leadOf(phone, site)).id}`, site)).items.toReversed();
const moneyOf = async (phone) => (await admissionsOf(phone)).map(({ amount, balance }) => [amount, balance]);
const sheet = (phone, headings, ...rows) =>
  [`Name,Phone,${headings}`, ...rows.map((cells) => `Asha,${phone},${cells}`)].join('\n');
const register = (phone, ...rows) => sheet(phone, 'Course,Agreed fee,Paid so far', ...rows);

async function undoNow(id) {
  expect((await undo(id)).statusCode).toBeLessThan(300);
  await api.runJobs();
  expect((await recent()).find((run) => run.id === id).state).toBe('undone');
}

afterEach(() => expectReportsEqualLedger(api));

test('what is paid is an opening balance: it has no receipt, and is not collected or admitted today', async () => {
  const phone = newPhone();
  await send(sheet(phone, 'Total Fees (₹),Fees Paid,Due date', '"₹1,20,000/-","Rs. 20,000",15/01/2031'));
  expect((await leadOf(phone)).status).toBe('won');
  expect(await admissionsOf(phone)).toMatchObject([
    {
      amount: 120_000,
      paid: 20_000,
      payments: [{ kind: 'opening', number: null }],
      instalments: [{ dueOn: '2031-01-15', unpaid: 100_000 }],
    },
  ]);
  const report = await get(`/api/collections?from=${today}`);
  expect(report).toMatchObject({
    admissions: 0,
    admitted: 0,
    collected: 0,
    openingFees: 120_000,
    openingPaid: 20_000,
  });
});

test("a dated admission counts on its own day, from a workbook's numbers too", async () => {
  await send(
    workbook({
      Fees: [
        ['नाम', 'मोबाइल', 'कुल फ़ीस', 'जमा राशि', 'प्रवेश तिथि'],
        ['आशा', newPhone(), 24_500, '५,०००', '2025-03-31'],
      ],
    }),
  );
  expect(await get('/api/collections?from=2025-03-31&to=2025-03-31')).toMatchObject({
    admitted: 24_500,
    openingPaid: 5000,
    collected: 0,
  });
});

test.each([
  ['Fee,Balance', '9000,2000', [[9000, 2000]], 'due from today'],
  ['Fee,Paid,Balance', '9000,,Nil', [[9000, 0]], ''],
  ['Paid,Balance', '５００,2000', [[2500, 2000]], ''],
  ['Fee,Paid', '9000,Full', [[9000, 0]], ''],
  ['Fee,Paid', '9000,-', [[9000, 9000]], ''],
  ['Fee,Discount,Paid', '9000,1000,500', [[8000, 7500]], ''],
  ['Final fee,Discount,Paid', '9000,1000,500', [[9000, 8500]], ''],
  ['Fee,Discount %,Paid', '9000,10,500', [[null, null]], 'discount that is not in rupees'],
  ['Fee,Paid', '9000,9500', [[9000, null]], 'more than the fee'],
  ['Fee,Paid,Balance', '9000,500,8000', [[9000, null]], 'does not agree'],
  ['Fee,Paid 1,Paid 2', '9000,500,700', [[9000, null]], 'several columns'],
  ['Fee,Paid 1,Paid 2,Total paid', '9000,500,700,1200', [[9000, 7800]], ''],
  ['Fee,Paid', '9000,-500', [[9000, null]], 'not an amount'],
  ['Fee,Paid', '9000,yes', [[9000, null]], 'not an amount'],
  ['Agreed fee,Paid', '9000,', [[9000, null]], 'in no list of dues'],
  ['Fee,Paid', ',500', [[null, null]], 'needs the agreed fee'],
  ['Fee,Paid,Status', '9000,500,Contacted', [[9000, 8500]], 'so the lead is Won'],
  ['Fee', '9000', [], 'is not Won'],
  ['Agreed fee,Paid,Status', '9000,0,Qualified', [], 'is not Won'],
  ['Fee,Paid,Status', '9000,500,Lost', [], 'who is lost'],
])('%s of %s', async (headings, cells, money, note) => {
  const phone = newPhone();
  const { notes, added } = await send(sheet(phone, headings, cells));
  expect([added, await moneyOf(phone), notes.join()]).toEqual([1, money, expect.stringContaining(note)]);
});

test('an amount that is not taken stays with the enquiry as text', async () => {
  const phone = newPhone();
  await send(register(phone, 'SOC,9000,9500'));
  const { enquiries } = await get(`/api/leads/${(await leadOf(phone)).id}`);
  expect(enquiries[0].extra).toEqual({ 'Paid so far in the file': '9500' });
});

test('the same file twice changes nothing, and each course has its own admission', async () => {
  const phone = newPhone();
  const file = register(phone, 'SOC,9000,500', 'OSCP,9000,9000');
  await send(file);
  const first = await admissionsOf(phone);
  await send(file);
  expect([await admissionsOf(phone), await moneyOf(phone)]).toEqual([
    first,
    [
      [9000, 8500],
      [9000, 0],
    ],
  ]);
  await send(register(phone, 'Linux,9000,100'));
  expect(await moneyOf(phone)).toEqual([
    [9000, 8500],
    [9000, 0],
    [9000, 8900],
  ]);
});

test('rows that give different amounts for one course leave what is paid unknown', async () => {
  const phone = newPhone();
  const { notes } = await send(register(phone, 'SOC,9000,500', 'SOC,9000,2000'));
  expect([await moneyOf(phone), notes.join()]).toEqual([
    [[9000, null]],
    expect.stringContaining('different amounts'),
  ]);
});

test('an updated file raises what is paid, asks before it lowers it, and each is undone in turn', async () => {
  const phone = newPhone();
  const before = await get('/api/collections');
  const first = await begin(register(phone, 'SOC,9000,500'));
  const second = await begin(register(phone, 'SOC,9500,3000'));
  expect(await moneyOf(phone)).toEqual([[9500, 6500]]);

  const lower = register(phone, 'SOC,2500,2000');
  const { conflicts } = await send(lower, '?dryRun=true');
  expect(conflicts.items).toEqual([{ row: 2, field: 'paid', inFile: '₹2,000', atDesk: '₹3,000' }]);
  await undoNow(await begin(lower).finally(async () => expect(await moneyOf(phone)).toEqual([[9500, 6500]])));
  const third = await begin(lower, { replacesStaffWork: true });
  expect(await moneyOf(phone)).toEqual([[2500, 500]]);

  await undoNow(second);
  expect(await moneyOf(phone)).toEqual([[2500, 500]]);
  await undoNow(third);
  expect(await moneyOf(phone)).toEqual([[9000, 8500]]);
  await undoNow(first);
  expect([await leadOf(phone), await get('/api/collections')]).toEqual([undefined, before]);
});

test('once staff have taken a payment, neither a file nor an undo touches the fee', async () => {
  const phone = newPhone();
  const id = await begin(register(phone, 'SOC,9000,500'));
  const [admission] = await admissionsOf(phone);
  await api.owner.post(`/api/admissions/${admission.id}/payments`, { amount: 1000, mode: 'cash' });
  await undoNow(id);
  const { notes } = await send(register(phone, 'SOC,9000,4000'), '?replacesStaffWork=true');
  expect([await moneyOf(phone), notes.join()]).toEqual([
    [[9000, 7500]],
    expect.stringContaining('staff have entered'),
  ]);
});

test('an undo keeps a student who has said that they have paid', async () => {
  const phone = newPhone();
  const id = await begin(register(phone, 'SOC,9000,500'));
  const [{ studentUrl }] = await admissionsOf(phone);
  await studentsOf(api).claim({ path: new URL(studentUrl).pathname }, '427100000001');
  await undoNow(id);
  expect((await get('/api/payment-claims')).items).toMatchObject([{ reference: '427100000001' }]);
});

test("the owner's file says what was paid of an earlier win, and its undo makes that unknown again", async () => {
  const { phone, leadId } = await enquire();
  await change(leadId, { status: 'won', interest: 'soc-analyst' });
  const [file, before] = [register(phone, 'SOC,9000,500'), await get('/api/collections')];
  const { notes } = (await importFile(await api.staff('counsellor'), file, '?dryRun=true')).json();
  expect(notes.join()).toContain("only the owner's import");
  const id = await begin(file);
  expect(await moneyOf(phone)).toEqual([[9000, 8500]]);
  await undoNow(id);
  expect([await moneyOf(phone), await get('/api/collections')]).toEqual([[[null, null]], before]);
});

test('a file brings back no admission that was cancelled, and changes no fee that the desk agreed', async () => {
  const [left, { phone, leadId }] = [newPhone(), await enquire()];
  await send(register(left, 'SOC,9000,500'));
  await api.owner.post(`/api/admissions/${(await admissionsOf(left))[0].id}/cancel`, {});
  await send(register(left, 'SOC,9000,700'));
  expect(await admissionsOf(left)).toMatchObject([{ status: 'cancelled', paid: 500 }]);

  await api.owner.post('/api/admissions', { leadId, amount: 8000, interest: 'soc-analyst' });
  await send(register(phone, 'SOC,9000,500'));
  expect((await send(register(phone, 'SOC,8000,500'))).conflicts.count).toBe(1);
  expect(await moneyOf(phone)).toEqual([[8000, 8000]]);
});

test('an export carries each fee, its plan and what is paid to another site, and changes nothing on its own', async () => {
  const { phone, leadId } = await enquire();
  const instalments = [
    { dueOn: '2027-01-15', amount: 4000 },
    { dueOn: '2027-02-15', amount: 5000 },
  ];
  const payment = { amount: 4500, mode: 'upi' };
  await api.owner.post('/api/admissions', { leadId, amount: 9000, instalments, payment });
  const file = (await api.owner.get('/api/leads/export')).rawPayload;
  const dues = async (site) =>
    (await get('/api/dues', site)).items
      .map(({ dueOn, amount, balance }) => [dueOn, amount, balance].join())
      .toSorted();
  const before = await dues(api);
  await send(file);
  expect(await dues(api)).toEqual(before);

  const other = await startTestApi();
  try {
    for (let times = 0; times < 2; times++) await importFile(other.owner, file);
    expect(await dues(other)).toEqual(before);
    expect(await admissionsOf(phone, other)).toMatchObject([
      { instalments, payments: [{ kind: 'opening', amount: 4500 }] },
    ]);
    expect(await get('/api/collections', other)).toMatchObject({
      collected: 0,
      openingFees: (await get('/api/collections')).openingFees - 9000,
    });
    await expectReportsEqualLedger(other);
  } finally {
    await other.close();
  }
});
