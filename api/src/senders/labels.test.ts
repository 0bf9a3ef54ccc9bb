import { beforeEach, describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { sql } from 'kysely';
import { forgetLeads, importerOf } from '../testing/spreadsheets';
import { useSources } from '../testing/sources';
import { useTestApi } from '../testing/test-api';
import { peopleIn } from './fields/people-in';
import { readPerson } from './fields/read-person';
import { readJson } from './sender';

const api = useTestApi({ rateLimits: false });
const { meta, addSource, metaCall, newId, post, stateOf } = useSources(api);
const { enquiries, send } = importerOf(api);
beforeEach(() => forgetLeads(api.db));

const [ONE, TWO] = ['9414000001', '9414000002'];
const ASHA = { name: 'Asha Rao', phone: `+91${ONE}`, email: null, otherContacts: [] };
const RAVI = { name: 'Ravi Jain', phone: `+91${TWO}`, email: null, otherContacts: [] };
const [asha, ravi] = [
  { name: ASHA.name, phone: ONE },
  { name: RAVI.name, phone: TWO },
];
const staff = { name: 'Front Desk', email: 'desk@example.org' };
const FORM = { 'content-type': 'application/x-www-form-urlencoded' };

const inOrder = async () => (await enquiries()).toSorted((a, b) => a.name.localeCompare(b.name));
const read = (sent) =>
  peopleIn(readJson(Buffer.from(JSON.stringify(sent)))).map((fields) => readPerson(fields, []));

test.each([
  ['a wrapped list', { leads: [asha, ravi] }, [ASHA, RAVI]],
  [
    'a list deep inside what holds for all',
    { campaign: 'Fair', name: 'Export 7', data: { records: [asha, { contact: ravi }] } },
    [
      { ...ASHA, utm: { campaign: 'Fair' } },
      { ...RAVI, utm: { campaign: 'Fair' } },
    ],
  ],
  ["a list beside the account's email", { email: staff.email, leads: [asha, ravi] }, [ASHA, RAVI]],
  [
    'a list in a form',
    `leads[0][name]=Asha+Rao&leads[0][phone]=${ONE}&leads[1][name]=Ravi+Jain&leads[1][phone]=${TWO}`,
    [ASHA, RAVI],
  ],
  ['a person with a list of others', { ...asha, family: [ravi] }, [ASHA]],
  [
    "a form's name first",
    { form: { name: 'Demo' }, contact: asha },
    [{ ...ASHA, extra: { form_name: 'Demo' } }],
  ],
  [
    'a name around the person',
    { name: 'Demo', lead: { first_name: 'Asha', last_name: 'Rao', phone: ONE } },
    [ASHA],
  ],
  ['the staff first', { owner: staff, contact: asha }, [{ ...ASHA, extra: { owner_email: staff.email } }]],
  ['the staff inside the person', { lead: { handler: staff, ...asha } }, [ASHA]],
  [
    'the staff under dotted keys',
    { 'owner.email': staff.email, 'data.name': ASHA.name, 'data.phone': ONE },
    [ASHA],
  ],
  ['a person under an unknown key', { owner: staff, page: { name: 'Home' }, who: asha }, [ASHA]],
  [
    'a name and a phone in parts',
    {
      name: { first: 'Asha', last: 'Rao' },
      phone: { country_code: '+44', number: '7400120032' },
      course: { name: 'SOC' },
    },
    [{ name: ASHA.name, phone: '+447400120032', topic: 'SOC' }],
  ],
  [
    'lists of phones and emails',
    { name: ASHA.name, phones: [{ label: 'work', value: ONE }], emails: [{ value: 'asha@example.org' }] },
    [{ ...ASHA, email: 'asha@example.org' }],
  ],
  [
    'labels and values',
    {
      data: {
        fields: [
          { key: 'q1', label: 'Name', value: ASHA.name },
          { key: 'q2', label: 'Phone', value: ONE },
          { key: 'q3', label: 'Which days?', value: ['Sat', 'Sun'] },
        ],
      },
    },
    [{ ...ASHA, extra: { 'Which days?': 'Sat, Sun' } }],
  ],
  [
    'only questions and answers',
    [
      { question: 'Your name', answer: ASHA.name },
      { question: 'Mobile', answer: ONE },
    ],
    [ASHA],
  ],
  [
    'answers under their types',
    {
      form_response: {
        answers: [
          { type: 'text', text: ASHA.name, field: { ref: 'name' } },
          { type: 'phone_number', phone_number: ONE, field: { ref: 'x1' } },
        ],
      },
    },
    [ASHA],
  ],
  ['a lead that has a value', { ...asha, value: 5000 }, [{ ...ASHA, extra: { value: '5000' } }]],
  ['brackets', `form_fields%5Bname%5D=Asha+Rao&form_fields%5Bphone%5D=${ONE}`, [ASHA]],
  [
    'labels and values in brackets',
    `form[name]=Demo&fields[a][title]=Name&fields[a][value]=Asha+Rao&fields[b][title]=Mobile&fields[b][value]=${ONE}`,
    [ASHA],
  ],
  ['JSON in a field', `payload=${encodeURIComponent(JSON.stringify(asha))}`, [ASHA]],
  ["a father's name first", { 'Name (father)': 'Om Rao', 'Name (student)': ASHA.name, phone: ONE }, [ASHA]],
  ['a country code', { ...asha, country_code: '+44', phone: '7400120032' }, [{ phone: '+447400120032' }]],
  [
    'two numbers in a field',
    { ...asha, phone: `${ONE}, ${TWO}` },
    [{ ...ASHA, otherContacts: [RAVI.phone] }],
  ],
  [
    'a number beside words',
    { ...asha, phone: `${ONE} / evenings` },
    [{ ...ASHA, extra: { phone: `${ONE} / evenings` } }],
  ],
])('a call with %s is read', async (_shape, sent, expected) => {
  const source = await addSource('generic');
  await post(source.path, sent, typeof sent === 'string' ? FORM : {});
  expect([await inOrder(), (await stateOf(source)).failing]).toMatchObject([expected, 0]);
});

test.each([
  ['Student Name', 'Your WhatsApp Number'],
  ['नाम', 'मोबाइल नंबर'],
  ['आपका नाम क्या है?', 'व्हाट्सएप नंबर'],
  ['What is your full name?', 'Mobile (10 digits)'],
])('"%s" and "%s" mean the same from any sender, from Meta and in a file', async (nameLabel, phoneLabel) => {
  const [generic, page] = [await addSource('generic'), await addSource('meta')];
  const given = { [nameLabel]: ASHA.name, [phoneLabel]: ONE };
  const field_data = Object.entries(given).map(([label, value]) => ({
    name: label.toLowerCase().replaceAll(' ', '_'),
    values: [value],
  }));
  for (const give of [
    () => post(generic.path, given),
    () => metaCall(page, [meta.graph.addLead(newId(), '', '', { field_data })]).then(api.runJobs),
    () => send(`${nameLabel},${phoneLabel}\n${ASHA.name},${ONE}`),
  ]) {
    await forgetLeads(api.db);
    await give();
    expect(await enquiries()).toMatchObject([ASHA]);
  }
});

test("strangers are not joined by the staff's address, and a call with only that makes no lead", async () => {
  const source = await addSource('generic');
  for (const contact of [asha, ravi, { name: 'Nobody' }]) await post(source.path, { owner: staff, contact });
  expect(new Set((await enquiries()).map(({ leadId }) => leadId)).size).toBe(2);
  expect((await stateOf(source)).failing).toBe(1);
});

test('however people are wrapped, each keeps their own name and phone', () => {
  const wrap = fc.constantFrom(
    (inner) => ({ data: inner }),
    (inner) => ({ owner: staff, payload: inner }),
    (inner) => ({ form: { name: 'Demo' }, sent_at: 1_798_000_000, result: inner }),
    (inner) => ({ anything: inner }),
  );
  const shape = fc.constantFrom(
    (person) => person,
    (person) => ({ agent: staff, contact: person }),
    (person) => ({ fields: Object.entries(person).map(([label, value]) => ({ label, value })) }),
  );
  fc.assert(
    fc.property(
      fc.array(wrap, { maxLength: 3 }),
      shape,
      fc.integer({ min: 0, max: 4 }),
      (wraps, shaped, count) => {
        const people = Array.from({ length: count || 1 }, (_, at) => ({
          name: `Person ${at}`,
          phone: `+91941400000${at}`,
        }));
        const sent = wraps.reduce(
          (inner, around) => around(inner),
          count ? people.map(shaped) : shaped(people[0]),
        );
        expect(read(sent)).toMatchObject(
          people.map(({ name, phone }) => ({ name, phones: [phone], emails: [] })),
        );
      },
    ),
    { seed: 25 },
  );
});

test('any JSON can be read, and none changes another object', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (sent) => Array.isArray(read({ data: sent }))),
    { seed: 25 },
  );
  read({ 'a[__proto__][isSet]': 'yes', '__proto__.isSet': 'yes', 'constructor[prototype][isSet]': 'yes' });
  expect({}).not.toHaveProperty('isSet');
});

test.each([{ id: 'a-1' }, { lead_id: 'a-1' }, {}])(
  'a lead with %j that is sent again later is one enquiry',
  async (id) => {
    const { path } = await addSource('generic');
    for (const attempt of [1, 2]) {
      const about = { sent_at: `2026-12-23 10:0${attempt}`, timestamp: 1_798_000_000 + attempt, attempt };
      await post(path, { ...id, ...asha, ...about, at: `2026-12-23T10:0${attempt}:00Z` });
    }
    expect(await enquiries()).toHaveLength(1);
  },
);

test("a form's id with another answer is another enquiry", async () => {
  const { path } = await addSource('generic');
  for (const day of ['2027-01-02', '2027-01-09']) await post(path, { id: 7, ...asha, 'Demo date': day });
  expect(await enquiries()).toHaveLength(2);
});

describe('a label that is unknown', () => {
  const choose = ({ id }, labels) =>
    api.owner.put(`/api/sources/${id}/labels`, {
      labels: Object.entries(labels).map(([label, meaning]) => ({ label, meaning })),
    });
  const own = ({ name, phone }) => ({ Naam: name, Sampark: phone });

  test('is explained once: the held calls come in as of their time, and so do later ones', async () => {
    const [source, other] = [await addSource('generic'), await addSource('generic')];
    await post(source.path, { campaign: 'Fair', leads: [own(asha), own({ name: 'Om', phone: 'soon' })] });
    await post(other.path, own(asha));
    await sql`update held_calls set created_at = '2026-01-05T04:00:00Z'`.execute(api.db);
    expect((await api.owner.get(`/api/sources/${source.id}/labels`)).json().items).toMatchObject([
      { label: 'Naam', meaning: 'other', example: expect.any(String) },
      { label: 'Sampark', meaning: 'other' },
    ]);

    const twice = await Promise.all([1, 2].map(() => choose(source, { Naam: 'name', Sampark: 'phone' })));
    expect(twice.map((answer) => answer.json())).toContainEqual({ cameIn: 1, stillHeld: 1 });
    await post(source.path, own(ravi));
    expect(await inOrder()).toMatchObject([
      { ...ASHA, utm: { campaign: 'Fair' }, createdAt: new Date('2026-01-05T04:00:00Z') },
      RAVI,
    ]);
    expect([await stateOf(source), await stateOf(other)]).toMatchObject([{ failing: 1 }, { failing: 1 }]);
  });

  test('from Meta is explained too, and the lead keeps its id and its campaign', async () => {
    const [source, id] = [await addSource('meta'), newId()];
    const field_data = [{ name: 'kis_number_par_call_karein?', values: [ONE] }];
    await metaCall(source, [meta.graph.addLead(id, '', '', { field_data })]).then(api.runJobs);
    await choose(source, { 'Kis number par call karein?': 'phone' });
    expect(await enquiries()).toMatchObject([
      { phone: ASHA.phone, outsideId: `meta:${id}`, utm: { campaign: 'New Year' } },
    ]);
  });

  test('for the name is pointed out, and one that is misread can be made an answer', async () => {
    const source = await addSource('generic');
    await post(source.path, { Naam: ASHA.name, phone: ONE });
    expect((await stateOf(source)).lacksName).toBe(true);
    await choose(source, { Naam: 'name', email: 'other' });
    await post(source.path, { Naam: RAVI.name, phone: TWO, email: staff.email });
    expect([(await inOrder())[1], await stateOf(source)]).toMatchObject([RAVI, { lacksName: false }]);
  });

  test('is remembered in bounded space, and a wrong meaning is refused', async () => {
    const source = await addSource('generic');
    const many = (count, value) =>
      Object.fromEntries(Array.from({ length: count }, (_, at) => [`Question ${at}`, value]));
    await post(source.path, { 'asha@example.org': 'Yes', ...asha, ...many(300, 'Yes') });
    const { body } = await api.owner.get(`/api/sources/${source.id}/labels`);
    expect([JSON.parse(body).items.length, body.includes('asha@')]).toEqual([60, false]);
    expect((await choose(source, many(201, 'other'))).json().message).toContain('at most 200');
    expect((await choose(source, { Naam: 'status' })).statusCode).toBe(400);
  });
});
