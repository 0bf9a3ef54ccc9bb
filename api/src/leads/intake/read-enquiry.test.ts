import { describe, expect, test } from '@jest/globals';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi();
let people = 0;
const newPhone = () => String(7_000_000_000 + ++people);
const send = (body, options?) =>
  api.visitor.post('/api/enquiries', { form: 'hero', name: 'Asha', ...body }, options);

async function stored(answer) {
  const { items } = (await api.owner.get('/api/enquiries?limit=200')).json();
  return items.find(({ id }) => id === answer.json().id);
}

describe('what people type', () => {
  test('an email with an apostrophe, a plus and a trailing space is trimmed and accepted', async () => {
    const answer = await send({ email: "first.d'last+soc@example.co.in " });
    expect(answer.statusCode).toBe(201);
    expect(await stored(answer)).toMatchObject({
      email: "first.d'last+soc@example.co.in",
      phone: null,
      spam: false,
    });
  });

  test.each(['आशा शर्मा', 'Meenal', "D'Souza", '<b>=1+1</b>'])(
    'the name %s is stored as typed',
    async (name) => {
      expect(await stored(await send({ name, phone: newPhone() }))).toMatchObject({ name });
    },
  );

  test.each(['98765 4321', 'call me'])('the phone "%s" is refused beside its field', async (phone) => {
    const answer = await send({ phone, email: 'a@example.com' });
    expect(answer.statusCode).toBe(400);
    expect(answer.json().fields).toEqual({ phone: 'Enter a valid 10-digit phone number' });
  });

  test.each(['\u200B', '\u200E', '\u202A', '\u2060', '\uFEFF', '\u00AD', '\uFE0F'])(
    'invisible mark %# is dropped from an email and a phone',
    async (mark) => {
      const phone = newPhone();
      const answer = await send({
        email: `${mark} isha${mark}@example.com${mark}`,
        phone: mark + phone + mark,
      });
      expect(await stored(answer)).toMatchObject({ email: 'isha@example.com', phone: `+91${phone}` });
      expect((await send({ email: mark, phone: newPhone() })).statusCode).toBe(201);
    },
  );

  test.each([
    ['\u095Eरहा', 'फ\u093Cरहा'],
    ['ज\u093Cोया', '\u095Bोया'],
    ['D’Mello', "d'mello"],
    ["O'Neil", 'o’neil'],
  ])('%s is found by %s', async (name, typed) => {
    const q = encodeURIComponent(typed);
    await send({ name, phone: newPhone() });
    await send({ name, phone: newPhone(), website: 'x' });
    expect((await api.owner.get(`/api/leads?q=${q}`)).json().items).toMatchObject([{ name }]);
    expect((await api.owner.get(`/api/enquiries?q=${q}`)).json().total).toBe(2);
  });

  test("answers are kept in order under their questions' words, even words that name a field", async () => {
    const answers = {
      'answer:Which college do you attend?': 'MNIT',
      'answer:name': 'Of my father',
      'answer:Year': ['2', '3'],
    };
    const { name, extra } = await stored(await send({ phone: newPhone(), ...answers }));
    expect([name, Object.entries(extra)]).toEqual([
      'Asha',
      [
        ['Which college do you attend?', 'MNIT'],
        ['name', 'Of my father'],
        ['Year', '2, 3'],
      ],
    ]);
  });

  test('every field at fault is named at once', async () => {
    const answer = await send({ name: ' ', email: 'nobody', phone: '12' });
    expect(Object.keys(answer.json().fields).toSorted()).toEqual(['email', 'name', 'phone']);
    expect((await send({})).json().message).toBe('Enter an email address or a phone number');
  });

  test('text that Postgres cannot hold does not lose the enquiry', async () => {
    const answer = await send({ phone: newPhone(), message: 'a\u0000b \ud83d', company: 'x\u0000\ud83d' });
    expect(await stored(answer)).toMatchObject({ message: 'ab \uFFFD', extra: { company: 'x\uFFFD' } });
  });

  test('other spellings of the fields are accepted, and other fields are kept', async () => {
    const body = {
      user_name: 'Ravi',
      user_email: 'r@example.com',
      user_phone: newPhone(),
      courses: ['A', 'B'],
      company: 'Acme',
    };
    expect(
      await stored(await api.visitor.post('/api/enquiries', { form: 'a-new-form', ...body })),
    ).toMatchObject({
      form: 'a-new-form',
      name: 'Ravi',
      email: 'r@example.com',
      topic: 'A, B',
      extra: { company: 'Acme' },
    });
  });

  test('/backend takes the contact form', async () => {
    const answer = await api.visitor.post('/backend', {
      full_name: 'Ira',
      email: 'i@example.com',
      subject: 'Audit',
      message: 'Hi',
    });
    expect(await stored(answer)).toMatchObject({ form: 'contact', name: 'Ira', topic: 'Audit' });
  });

  test.each([['[]'], ['"text"'], ['{"name":{"a":1}}'], ['{"name":']])(
    'the body %s gets a 400 with a message',
    async (body) => {
      const answer = await api.visitor.post('/api/enquiries', body, {
        headers: { 'content-type': 'application/json' },
      });
      expect([answer.statusCode, typeof answer.json().message]).toEqual([400, 'string']);
    },
  );
});
