// A merge is a link and Spam is a mark, so undoing either gives back what was there.
import { expect, test } from '@jest/globals';
import { deskOf, idsOf, newPhone } from '../../testing/desk';
import { factsOf } from '../../testing/desk-model/desk';
import { importFile } from '../../testing/spreadsheets';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi();
const { enquire, change, list, read, story } = deskOf(api);
const merge = (id, otherId) => api.owner.post(`/api/leads/${id}/merge`, { otherId });
const unmerge = (id, otherId) => api.owner.post(`/api/leads/${id}/unmerge`, { otherId });
const split = (id) => api.owner.post(`/api/enquiries/${id}/split`);
const correct = (id, details) => api.owner.put(`/api/leads/${id}/details`, details);
const facts = (...ids) => Promise.all(ids.map(async (id) => factsOf(await read(id))));

async function spamAndRestore({ id, leadId }) {
  await api.owner.post('/api/leads/spam', { ids: [leadId] });
  expect((await api.owner.get(`/api/leads/${leadId}`)).statusCode).toBe(404);
  await api.owner.post(`/api/enquiries/${id}/restore`);
}

test('a student with a lost duplicate is Won again, once, when her brother is moved out', async () => {
  const [hers, duplicate] = [await enquire(), await enquire()];
  await change(hers.leadId, { status: 'won', amount: 40_000 });
  await change(duplicate.leadId, { status: 'lost', lostReason: 'Duplicate' });
  await merge(hers.leadId, duplicate.leadId);
  const brother = await enquire({ name: 'कबीर', phone: hers.phone });

  const foreseen = (await api.owner.get(`/api/enquiries/${brother.id}/split`)).json();
  expect(foreseen).toMatchObject({
    staying: { status: 'won', wins: [{ amount: 40_000 }] },
    moving: { name: 'कबीर', status: 'new', wins: [] },
  });
  expect((await read(hers.leadId)).status).toBe('new');
  await split(brother.id);
  expect(await read(hers.leadId)).toMatchObject({ status: 'won', wins: [{ amount: 40_000 }] });
});

test.each(['kept', 'other'])(
  'corrected details are back when the %s enquiry is moved out of a mistaken merge',
  async (which) => {
    const sent = { kept: await enquire({ name: 'Om' }), other: await enquire({ name: 'Ahsa' }) };
    const ids = [sent.kept.leadId, sent.other.leadId];
    await correct(ids[1], { name: 'Asha Meena', phone: newPhone(), otherContacts: [newPhone()] });
    const before = await facts(...ids);
    await merge(...ids);
    expect((await split(sent[which].id)).json().id).toBe(sent[which].leadId);
    expect(await facts(...ids)).toEqual(before);
  },
);

test('corrections outlive Spam, and a sibling who is restored does not join his sister', async () => {
  const hers = await enquire();
  const his = await enquire({ name: 'Kbair', phone: hers.phone });
  await correct(his.leadId, { name: 'Kabir', phone: hers.phone, email: 'kabir@example.com' });
  await change(hers.leadId, { status: 'qualified' });
  await change(his.leadId, { status: 'lost', lostReason: 'Fees', note: 'Too dear' });
  const before = await facts(hers.leadId, his.leadId);
  await spamAndRestore(his);
  expect(await facts(hers.leadId, his.leadId)).toEqual(before);
});

test('merging a lost lead into a qualified one invents no reopening', async () => {
  const [kept, other] = [(await enquire()).leadId, (await enquire()).leadId];
  await change(kept, { status: 'qualified' });
  await change(other, { status: 'lost', lostReason: 'Fees' });
  await merge(kept, other);
  expect(await story(kept)).toEqual(['status qualified', 'status lost Fees', `merged ${other}`]);
});

test("what staff did while two were one stays, and the other's later enquiry goes with him", async () => {
  const [hers, his] = [await enquire(), await enquire({ name: 'Om' })];
  await change(his.leadId, { status: 'contacted', assigneeId: 1 });
  await merge(hers.leadId, his.leadId);
  await change(hers.leadId, { status: 'qualified', note: 'While merged', doNotContact: true });
  const later = await enquire({ name: 'Om', phone: his.phone, message: 'Any news?' });

  expect((await unmerge(hers.leadId, his.leadId)).json()).toMatchObject({
    status: 'qualified',
    assigneeId: null,
    otherContacts: [],
    enquiries: [{ id: hers.id }],
    merges: [],
  });
  expect(await read(his.leadId)).toMatchObject({
    status: 'contacted',
    doNotContact: true,
    enquiries: [{ id: later.id }, { id: his.id }],
  });
  expect((await unmerge(hers.leadId, his.leadId)).json().message).toContain('undone already');
});

test('of two merges the first can be undone, and the second then counts as if it were the only one', async () => {
  const [kept, first, second] = [
    (await enquire()).leadId,
    (await enquire()).leadId,
    (await enquire()).leadId,
  ];
  await change(first, { status: 'qualified', assigneeId: 1 });
  await change(second, { status: 'contacted', assigneeId: 1 });
  const before = await facts(kept, first, second);
  for (const id of [first, second]) await merge(kept, id);
  expect((await unmerge(kept, first)).json()).toMatchObject({
    status: 'contacted',
    assigneeId: 1,
    merges: [{ id: second }],
  });
  await unmerge(kept, second);
  expect(await facts(kept, first, second)).toEqual(before);
});

test('a merge inside a merge says which to undo first', async () => {
  const [outer, middle, inner] = [
    (await enquire()).leadId,
    (await enquire()).leadId,
    (await enquire({ name: 'Innermost' })).leadId,
  ];
  await merge(middle, inner);
  await merge(outer, middle);
  expect((await unmerge(outer, inner)).json().message).toContain(`merged into lead ${middle} first`);
  await unmerge(outer, middle);
  await unmerge(middle, inner);
  expect(idsOf(await list({ q: 'Innermost' }))).toEqual([inner]);
});

test('a win that was taken back while merged is not Won after the undo', async () => {
  const [kept, other] = [(await enquire()).leadId, (await enquire()).leadId];
  await change(other, { status: 'won', amount: 500 });
  const { wins } = (await merge(kept, other)).json();
  await api.owner.delete(`/api/leads/${kept}/wins/${wins[0].id}`);
  await unmerge(kept, other);
  expect(await read(other)).toMatchObject({ status: 'lost', lostReason: 'Refunded', wins: [] });
});

test.each([
  ['won', { status: 'lost', wins: [] }],
  ['qualified', { status: 'lost', lostReason: 'Fees' }],
])('a student is not who was lost while a %s lead was merged into hers', async (status, his) => {
  const [hers, other] = [(await enquire()).leadId, (await enquire({ name: 'Om' })).leadId];
  await change(hers, { status: 'won', amount: 500 });
  await enquire({ name: 'Om', phone: (await read(other)).phone, message: 'Later' });
  await change(other, { status });
  await merge(hers, other);
  await change(hers, { status: 'lost', lostReason: 'Fees' });
  await unmerge(hers, other);
  expect(await facts(hers, other)).toMatchObject([{ status: 'won', wins: [{ amount: 500 }] }, his]);
});

test("a file's win for one of two merged leads is that person's after the undo", async () => {
  const [hers, his] = [await enquire(), await enquire({ name: 'Om' })];
  await merge(hers.leadId, his.leadId);
  await importFile(api.owner, `Name,Phone,Status\nOm,${his.phone},Won`);
  await unmerge(hers.leadId, his.leadId);
  expect(await facts(hers.leadId, his.leadId)).toMatchObject([
    { status: 'new', wins: [] },
    { status: 'won', wins: { length: 1 } },
  ]);
});

test('what a file said of a person goes with her row', async () => {
  const phone = newPhone();
  await importFile(
    api.owner,
    `Name,Phone,Status,Follow-up,Date\nAsha,${phone},Qualified,2031-01-15 10:30,2025-01-01`,
  );
  const { leadId } = await enquire({ name: 'कबीर', phone });
  const hers = (await split((await read(leadId)).enquiries[1].id)).json();
  expect([hers, await read(leadId)]).toMatchObject([
    { name: 'Asha', status: 'qualified', followUpAt: '2031-01-15T05:00:00.000Z' },
    { name: 'कबीर', status: 'new', followUpAt: null },
  ]);
});

test("a student's refund and her new counsellor stay hers when her brother is moved out", async () => {
  const { leadId, phone } = await enquire();
  await change(leadId, { status: 'won', amount: 500 });
  const brother = await enquire({ name: 'कबीर', phone });
  await change(leadId, { assigneeId: 1 });
  await change(leadId, { status: 'won' });
  await change(leadId, { status: 'lost', lostReason: 'Refunded' });
  expect([(await split(brother.id)).json(), await read(leadId)]).toMatchObject([
    { status: 'new', assigneeId: 1 },
    { status: 'lost', lostReason: 'Refunded', assigneeId: 1 },
  ]);
});

test('do-not-contact for a sibling and a change of both, at once, are both taken', async () => {
  for (let round = 0; round < 8; round++) {
    const { leadId, phone } = await enquire();
    const ids = [leadId, (await enquire({ name: 'Kabir', phone })).leadId];
    const answers = await Promise.all([
      change(ids[1], { doNotContact: true }),
      api.owner.patch('/api/leads', { ids, status: 'contacted' }),
    ]);
    expect(answers.map(({ statusCode }) => statusCode)).toEqual([200, 204]);
  }
});
