import { describe, expect, test } from '@jest/globals';
import { deskOf, newPhone } from '../../testing/desk';
import { importFile } from '../../testing/spreadsheets';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi();
const { enquire, change, list, read } = deskOf(api);
const leadsOn = async (phone) => (await list({ q: phone })).items.toSorted((a, b) => a.id - b.id);

test.each([
  ['Asha Meena', 'asha  MEENA', 1],
  ['Asha Meena', 'Asha', 1],
  ['Asha Meena', 'Meena Asha', 1],
  ['Asha Meena', 'A. Meena', 1],
  ['Anil Kumar Jain', 'AK Jain', 1],
  ['K. Ravi', 'Ravi Kumar', 1],
  ['R. Kumar', 'Ravi', 1],
  ['R. Sharma', 'R. K. Sharma', 1],
  ['Asha Meena', 'Dr. Asha', 1],
  ['Asha Meena', 'Mrs Meena', 1],
  ['Asha Meena', 'आशा मीणा', 1],
  ['डॉ. आशा', 'आशा मीणा', 1],
  ['Asha Meena', 'IndiaMART Buyer', 1],
  ['Asha Meena', '98290 12345', 1],
  ['Mohammad Asif', 'Md. Asif', 1],
  ['Asha Meena', 'Kabir Meena', 2],
  ['Asha Meena', 'Amit Meena', 2],
  ['Asha Meena', 'K. Meena', 2],
  ['A. Meena', 'K. Meena', 2],
  ['S. Priya', 'S. Karthik', 2],
  ['R. K. Sharma', 'R. S. Sharma', 2],
  ['A. Sharma', 'Amit Verma', 2],
  ['Abdul Rahim', 'Abdul Karim', 2],
  ['Ku. Pooja', 'Ku. Neha', 2],
  ['कुमारी पूजा', 'कुमारी नेहा', 2],
  ['Om Jain', 'Omkar Jain', 2],
  ['Dr Asha', 'Dr Kabir', 2],
  ['Mr Meena', 'Mrs Meena', 2],
  ['आशा मीणा', 'कबीर मीणा', 2],
  ['Mohammad Asif', 'Mohammad Irfan', 2],
])('%s and %s on one phone are %d leads, in either order', async (one, other, count) => {
  for (const names of [
    [one, other],
    [other, one],
  ]) {
    const phone = newPhone();
    for (const name of names) await enquire({ name, phone });
    expect(await leadsOn(phone)).toHaveLength(count);
  }
});

test('a lead with no name takes the first that comes, and then no other', async () => {
  const phone = newPhone();
  for (const name of ['IndiaMART Buyer', 'A. Meena', 'Asha Meena', 'Amit Meena'])
    await enquire({ name, phone });
  expect(await leadsOn(phone)).toMatchObject([{ name: 'A. Meena', enquiryCount: 3 }, { name: 'Amit Meena' }]);
});

test('an email joins whatever the name, and a filler joins nobody', async () => {
  const { leadId } = await enquire({ email: 'home@example.com' });
  expect((await enquire({ name: 'Kabir', email: 'HOME@example.com' })).leadId).toBe(leadId);
  const fillers = { email: 'noemail@gmail.com', phone: '9999999999' };
  const [first, second] = [await enquire(fillers), await enquire({ ...fillers, message: 'Another Asha' })];
  expect([second.leadId === first.leadId, (await read(first.leadId)).similar]).toEqual([false, []]);
});

describe.each([
  ['a form', (who) => enquire(who)],
  ['a file', ({ name, phone }) => importFile(api.owner, `Name,Phone\n${name},${phone}`)],
  ['the desk', (who) => api.owner.post('/api/leads', who)],
  [
    'a sender',
    async (who) => {
      const { url } = (await api.owner.post('/api/sources', { kind: 'generic', name: who.phone })).json();
      await api.visitor.post(new URL(url).pathname, who);
    },
  ],
])('by %s', (_, send) => {
  test("a student's brother is a lead of his own, with her counsellor", async () => {
    const { id: assigneeId } = (await (await api.staff('counsellor')).get('/api/me')).json();
    const { leadId, phone } = await enquire();
    await change(leadId, { status: 'won', assigneeId });
    await send({ name: 'Kabir', phone });
    const [hers, his] = await leadsOn(phone);
    expect([hers, his]).toMatchObject([
      { status: 'won', enquiryCount: 1 },
      { name: 'Kabir', assigneeId },
    ]);
    expect([(await read(hers.id)).similar, (await read(his.id)).similar]).toMatchObject([
      [{ id: his.id }],
      [{ id: hers.id }],
    ]);
  });

  test('do-not-contact holds for the phone', async () => {
    const { leadId, phone } = await enquire();
    await change(leadId, { doNotContact: true });
    await send({ name: 'Kabir', phone });
    expect(await leadsOn(phone)).toMatchObject([{ doNotContact: true }, { doNotContact: true }]);
  });
});

test("a sister's do-not-contact hides her brother's follow-up until either lifts it, and outlives her erasure", async () => {
  const { leadId: hers, phone } = await enquire();
  const { leadId: his } = await enquire({ name: 'Kabir', phone });
  const followUpAt = '2021-01-01T05:00:00.000Z';
  await change(his, { followUpAt });
  await change(hers, { doNotContact: true });
  expect([await read(his), (await list({ view: 'due' })).items]).toMatchObject([
    { doNotContact: true, followUpAt: null },
    [],
  ]);
  await change(his, { doNotContact: false });
  expect(await leadsOn(phone)).toMatchObject([{ doNotContact: false }, { doNotContact: false, followUpAt }]);
  await change(hers, { doNotContact: true });
  await api.owner.delete(`/api/leads/${hers}`);
  expect((await read(his)).doNotContact).toBe(true);
});

test('siblings who enquire together take one turn of a rule', async () => {
  const people = [];
  for (const name of ['first', 'second'])
    people.push((await (await api.staff('counsellor', name)).get('/api/me')).json().id);
  await api.runJobs();
  await api.owner.put('/api/assignment', { rules: [{ people }] });
  const phone = newPhone();
  const sent = [await enquire({ phone }), await enquire({ phone, name: 'Kabir' }), await enquire()];
  await api.runJobs();
  const assignees = await Promise.all(sent.map(async ({ leadId }) => (await read(leadId)).assigneeName));
  expect(assignees).toEqual(['first', 'first', 'second']);
});
