import { expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { deskOf, idsOf, newPhone } from '../../testing/desk';
import { useTestApi } from '../../testing/test-api';
import { tablesHolding } from '../../testing/traces';

const api = useTestApi({ rateLimits: false });
const { enquire, read, change, list, story } = deskOf(api);

const begin = async (fields = {}) => (await enquire(fields)).leadId;
const deal = (id, body, client = api.owner) => client.patch(`/api/leads/${id}/deal`, body);
const tag = (ids, body, client = api.owner) => client.post('/api/leads/tags', { ids, ...body });
const addPerson = (id, person) => api.owner.post(`/api/leads/${id}/people`, person);
const found = async (q) => idsOf(await list({ q }));
const openValue = async (query = {}) =>
  (await api.owner.get(`/api/leads/open-value?${new URLSearchParams(query)}`)).json();
const link = (action, id, otherId) => api.owner.post(`/api/leads/${id}/${action}`, { otherId });

test.each([
  ['Acme Pvt. Ltd.', 'ACME pvt ltd', 'M/s. Acme  Private Limited', 'acme P. Ltd', 'Acme'],
  ['H.P. Ltd', 'H.P. (P) Ltd', 'HP'],
  ['Shah & Sons LLP', 'Shah and sons', 'The Shah & Sons'],
  ['T.C.S.', 'TCS Ltd'],
  ['मीणा टेक प्रा. लि.', 'मीणा टेक प्राइवेट लिमिटेड', 'मीणा टेक'],
])('%s is one company, however it is written', async (...names) => {
  const ids = [];
  for (const company of names) ids.unshift(await begin({ company }));
  await begin({ company: `${names.at(-1).replace(' Ltd', '')} Foods` });
  expect(idsOf((await read(ids[0])).colleagues)).toEqual(ids.slice(1));
  for (const company of names) {
    expect(idsOf(await list({ company }))).toEqual(ids);
    expect(await found(company)).toEqual(expect.arrayContaining(ids));
  }
});

test('companies whose initials differ are not one', async () => {
  await begin({ company: 'S.K. Pvt Ltd' });
  expect((await read(await begin({ company: 'S.K.P. Pvt Ltd' }))).colleagues.total).toBe(0);
});

test("a lead with a company can be stored without a search path, as by pg_dump's script", async () => {
  const { rows } = await api.db.transaction().execute(async (transaction) => {
    await sql`set local search_path = ''`.execute(transaction);
    return sql`select public.company_key('Acme Ltd') as key`.execute(transaction);
  });
  expect(rows).toEqual([{ key: 'acme' }]);
});

test('the company is the answer that asks for one, and not what people type who have none', async () => {
  const companyOf = async (fields) => (await read(await begin(fields))).company;
  for (const label of [
    'companyName',
    'company_name',
    'answer:Your organisation',
    'answer:Name of the company?',
    'answer:कंपनी का नाम',
    'answer:Company / Organization',
  ])
    expect([label, await companyOf({ [label]: ' Birla \n Soft ' })]).toEqual([label, 'Birla Soft']);
  for (const label of ['companySize', 'answer:Company email', 'answer:Business', 'answer:Confirm'])
    expect([label, await companyOf({ [label]: 'Birla Soft' })]).toEqual([label, null]);
  for (const company of [
    'N/A',
    'na',
    '-',
    'Student',
    'College Student',
    'Job seeker',
    'Nahi',
    'Self-employed',
    'कोई नहीं',
    '0',
  ])
    expect([company, await companyOf({ company })]).toEqual([company, null]);
  const walkIn = await api.owner.post('/api/leads', { name: 'Om', phone: newPhone(), company: 'Om Steel' });
  expect(walkIn.json().company).toBe('Om Steel');
});

test('a later enquiry changes the company, until staff have set or cleared it', async () => {
  const phone = newPhone();
  const id = await begin({ phone, company: 'First Job' });
  await enquire({ phone, company: 'Second Job' });
  await enquire({ phone, message: 'Any news?' });
  expect((await read(id)).company).toBe('Second Job');
  for (const company of ['Third Job', null]) {
    await deal(id, { company });
    await enquire({ phone, company: `Not ${company}` });
    expect((await read(id)).company).toBe(company);
  }
  expect(await story(id)).toEqual(['deal company Third Job', 'deal company']);
});

test('the open value is of the open leads, and a won deal is not open again when its lead comes back', async () => {
  const [phone, company] = [newPhone(), 'Valued'];
  const ids = [await begin({ phone, company }), await begin({ company }), await begin({ company })];
  for (const id of ids) await deal(id, { expectedValue: '₹1,00,00,00,000' });
  expect(await openValue({ company })).toEqual({ value: 3e9, leads: 3 });
  await change(ids[0], { status: 'won' });
  await api.owner.post('/api/leads/spam', { ids: [ids[1]] });
  const again = await enquire({ phone, message: 'One more course' });
  expect(await openValue({ company })).toEqual({ value: 1e9, leads: 1 });
  expect(idsOf(await list({ company, value: 'open' }))).toEqual([ids[2]]);
  await api.owner.post(`/api/enquiries/${again.id}/split`);
  expect(await read(ids[0])).toMatchObject({ status: 'won', expectedValue: 1e9 });
  expect((await deal(ids[2], { expectedValue: -5 })).json().fields.expectedValue).toMatch(/negative/);
  expect((await (await api.staff('counsellor')).get('/api/leads/open-value')).statusCode).toBe(403);
});

test('of two people who edit at once, neither undoes the other unawares', async () => {
  const id = await begin();
  const basedOn = { company: null, expectedValue: null };
  await Promise.all([
    deal(id, { company: 'Race', basedOn }),
    deal(id, { expectedValue: 5000, basedOn }),
    ...['One', 'Two', 'Two'].map((name) => tag([id], { add: [name] })),
  ]);
  const stale = await deal(id, { expectedValue: 7000, basedOn });
  expect([stale.statusCode, stale.json().message]).toEqual([409, expect.stringContaining('₹5,000')]);
  const [{ id: personId }] = (await addPerson(id, { name: 'Ram' })).json().people;
  const path = `/api/leads/${id}/people/${personId}`;
  await Promise.all([
    api.owner.patch(path, { role: 'Father' }),
    api.owner.patch(path, { phone: '94140 77001' }),
  ]);
  const lead = await read(id);
  expect(lead).toMatchObject({
    company: 'Race',
    expectedValue: 5000,
    people: [{ role: 'Father', phone: '+919414077001' }],
  });
  expect(lead.tags.toSorted((a, b) => a.localeCompare(b))).toEqual(['One', 'Two']);
  await api.owner.delete(path);
  expect((await api.owner.patch(path, { role: 'Uncle' })).statusCode).toBe(404);
});

test('many leads are tagged at once, in one spelling, and all or none of them', async () => {
  const ids = [await begin(), await begin()];
  await tag([ids[0]], { add: ['College Fair'] });
  await tag(ids, { add: ['college  fair', 'COLLEGE FAIR', '50%'] });
  expect((await list({ tag: 'college fair' })).items.map(({ tags }) => tags)).toEqual(
    ids.map(() => ['College Fair', '50%']),
  );
  await tag([ids[0]], { remove: ['college fair'] });
  expect([idsOf(await list({ tag: 'College Fair' })), await found('college fair')]).toEqual([
    [ids[1]],
    [ids[1]],
  ]);
  const many = await tag(ids, { add: Array.from({ length: 29 }, (_, at) => `Tag ${at}`) });
  expect(many.json().message).toContain('at most 30 tags');
  expect((await tag(ids, { add: ['a, b'] })).json().message).toContain('comma');
  expect(await story(ids[0])).toEqual([
    'deal tags-added College Fair',
    'deal tags-added 50%',
    'deal tags-removed College Fair',
  ]);
});

test("a contact is not to be reached once the lead has said no, or anyone on the contact's phone", async () => {
  const [id, phone] = [await begin(), newPhone()];
  expect((await addPerson(id, { name: 'Ramesh', phone: '12' })).json().fields).toHaveProperty('phone');
  const [person] = (await addPerson(id, { name: 'Ramesh', role: 'Father', phone })).json().people;
  expect((await addPerson(id, { name: 'ramesh', phone })).statusCode).toBe(400);
  const reach = async () => [
    (await api.owner.post(`/api/leads/${id}/people/${person.id}/contacts`, { channel: 'call' })).statusCode,
    (await read(id)).people[0].doNotContact,
  ];
  expect(await reach()).toEqual([200, false]);
  expect((await story(id)).at(-1)).toBe('contact call Ramesh (Father)');
  const mother = await begin({ name: 'Sita', phone });
  for (const silent of [id, mother]) {
    await change(silent, { doNotContact: true });
    expect(await reach()).toEqual([409, true]);
    await change(silent, { doNotContact: false });
    expect(await reach()).toEqual([200, false]);
  }
  await change(mother, { doNotContact: true });
  await api.owner.delete(`/api/leads/${mother}`);
  expect(await reach()).toEqual([409, true]);
});

test('a person who is erased is gone from the leads whose contact they were', async () => {
  const [son, phone] = [await begin(), newPhone()];
  const father = await begin({ name: 'Yudhishthir Rao', phone });
  await addPerson(son, { name: 'Yudhishthir', role: 'Father', phone });
  await addPerson(son, { name: 'Kunti', role: 'Mother', phone });
  expect((await api.owner.get(`/api/leads/${father}/export`)).json().asContact).toEqual([
    { name: 'Yudhishthir', role: 'Father', phone, email: null },
  ]);
  await api.owner.delete(`/api/leads/${father}`);
  expect((await read(son)).people).toMatchObject([{ name: 'Kunti' }]);
  expect([await tablesHolding(api.db, ['Yudhishthir']), await found('yudhishthir')]).toEqual([[], []]);
});

test('a merge shows both, and its undo gives each their own, whatever was added meanwhile', async () => {
  const [kept, other] = [await begin(), await begin({ company: 'Typed' })];
  await tag([kept, other], { add: ['Both'] });
  await tag([other], { add: ['Other'] });
  await deal(other, { company: 'Chosen', expectedValue: 900 });
  await addPerson(other, { name: 'Manager Mohan' });
  const [note] = (await change(other, { note: 'A quokka' })).json().history;
  const merged = (await link('merge', kept, other)).json();
  expect(merged).toMatchObject({
    company: 'Chosen',
    expectedValue: 900,
    tags: ['Both', 'Other'],
    people: { length: 1 },
  });
  expect([await found('manager mohan'), await found('quokka')]).toEqual([[kept], [kept]]);
  await tag([kept], { add: ['Later'] });
  await api.owner.delete(`/api/leads/${kept}/notes/${note.id}`);
  await link('unmerge', kept, other);
  expect([await read(kept), await read(other)]).toMatchObject([
    { company: null, expectedValue: null, tags: ['Both', 'Later'], people: [] },
    { company: 'Chosen', expectedValue: 900, tags: ['Both', 'Other'], people: { length: 1 } },
  ]);
  expect([await found('manager mohan'), await found('quokka')]).toEqual([[other], []]);
});

test("a lost deal's value does not take the place of the open one's in a merge", async () => {
  const [lost, open] = [await begin(), await begin()];
  await deal(lost, { expectedValue: 500_000 });
  await deal(open, { expectedValue: 20_000 });
  await change(lost, { status: 'lost', lostReason: 'Price' });
  expect((await link('merge', lost, open)).json()).toMatchObject({ status: 'new', expectedValue: 20_000 });
});

test('an enquiry that is moved out takes its company, and what was added while it alone was waiting', async () => {
  const phone = newPhone();
  const first = await enquire({ phone, company: 'Moving Co' });
  const { leadId } = first;
  await tag([leadId], { add: ['Early'] });
  await deal(leadId, { expectedValue: 100 });
  await addPerson(leadId, { name: 'Early Esha' });
  await enquire({ phone, message: 'Second' });
  await addPerson(leadId, { name: 'Late Lata' });
  const moved = (await api.owner.post(`/api/enquiries/${first.id}/split`)).json();
  expect([moved, await read(leadId)]).toMatchObject([
    { company: 'Moving Co', expectedValue: 100, tags: ['Early'], people: [{ name: 'Early Esha' }] },
    { company: null, expectedValue: null, tags: [], people: [{ name: 'Late Lata' }] },
  ]);
  expect([await found('moving co'), await found('early esha')]).toEqual([[moved.id], [moved.id]]);
});

test('the search finds answers, messages, contacts and notes, and forgets what is removed', async () => {
  const phone = newPhone();
  const id = await begin({ phone, city: 'Jhunjhunu', message: 'मुझे फ़ीस   की जानकारी चाहिए' });
  await enquire({ phone, 'answer:Your college': 'Poornima', 'answer:Roll': '2027-114' });
  const [person] = (await addPerson(id, { name: 'Bhanwar Lal', phone: '9414077123' })).json().people;
  const [note] = (await change(id, { note: 'Wants 100% placement\nand a hostel' })).json().history;
  const removable = ['bhanwar', '094140-77123', '100% PLACEMENT and'];
  for (const words of ['jhunjhunu', 'फीस की जानकारी', 'poornima', '2027-114', ...removable])
    expect([words, await found(words)]).toEqual([words, [id]]);
  for (const words of ['your college', 'poornima 2027', 'wants%hostel'])
    expect([words, await found(words)]).toEqual([words, []]);
  await api.owner.delete(`/api/leads/${id}/notes/${note.id}`);
  await api.owner.delete(`/api/leads/${id}/people/${person.id}`);
  for (const words of removable) expect([words, await found(words)]).toEqual([words, []]);
  expect(await found('poornima')).toEqual([id]);
});

test('a short name is not buried under the leads who wrote a word that holds it', async () => {
  const [phone, company] = [newPhone(), 'Shortwords'];
  await begin({ company, message: 'Which programme? कौन सा प्रोग्राम?', 'answer:Heard on': 'Instagram' });
  const noted = await begin({ company, message: 'Sent by Ram, राम जी' });
  const named = await begin({ company, phone, name: 'Om', message: 'Fees?' });
  await enquire({ phone, name: 'Om Sitaram सीताराम', message: 'Any news?' });
  for (const q of ['Ram', 'राम']) expect([q, idsOf(await list({ q, company }))]).toEqual([q, [named, noted]]);
  expect((await list({ q: 'gram', company })).total).toBe(1);
});

test("a counsellor learns nothing of a colleague's lead from a search, a company or a tag", async () => {
  const counsellor = await api.staff('counsellor');
  const [own, hidden] = [await begin({ company: 'Veiled Ltd' }), await begin({ company: 'veiled' })];
  await change(own, { assigneeId: (await counsellor.get('/api/me')).json().id });
  await change(hidden, { note: 'An axolotl' });
  await tag([hidden], { add: ['Secret'] });
  const [person] = (await addPerson(hidden, { name: 'Hidden Hari' })).json().people;
  await api.owner.patch('/api/desk', { counsellorsSeeAll: false });

  expect((await counsellor.get(`/api/leads/${own}`)).json().colleagues).toEqual({ items: [], total: 0 });
  for (const query of [{ q: 'axolotl' }, { q: 'hidden hari' }, { tag: 'Secret' }])
    expect(await list(query, counsellor)).toMatchObject({ items: [], total: 0 });
  for (const query of [{ q: 'Veiled Limited' }, { company: 'Veiled' }])
    expect(idsOf(await list(query, counsellor))).toEqual([own]);
  expect((await counsellor.get('/api/leads/tags')).json().items).toEqual([]);
  const refused = [
    await deal(hidden, { expectedValue: 1 }, counsellor),
    await tag([own, hidden], { add: ['Mine'] }, counsellor),
    await counsellor.delete(`/api/leads/${hidden}/people/${person.id}`),
    await counsellor.delete(`/api/leads/${own}/people/${person.id}`),
  ];
  expect(refused.map(({ statusCode }) => statusCode)).toEqual([403, 403, 403, 404]);
});
