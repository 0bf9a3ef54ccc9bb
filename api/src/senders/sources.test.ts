import { beforeAll, describe, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { newPhone } from '../testing/desk';
import { APP_SECRET, googleLead } from '../testing/senders';
import { useSources } from '../testing/sources';
import { useTestApi } from '../testing/test-api';
import { forgetHeldCalls } from './held-calls';

const api = useTestApi();
const { meta: standIn, addSource, enquiriesOf, metaCall, newId, post, stateOf } = useSources(api);
let graph;
beforeAll(() => void ({ graph } = standIn));

const pending = (name) => api.db.selectFrom('outbox').select('data').where('name', '=', name).execute();

const sentAt = '2025-12-23T04:26:40.000Z';
const forged = (source, secret) => source.path.replace(source.secret, secret ?? source.secret);

/** How each sender calls about one person, what it hears, and what is then stored. */
const SENDERS = {
  meta: {
    send: (source, id, phone, secret?) => metaCall(source, [graph.addLead(id, phone)], secret),
    thanks: '{}',
    stored: {
      source: 'instagram',
      utm: { campaign: 'New Year' },
      extra: { 'Which batch suits you?': 'Weekend' },
      createdAt: sentAt,
    },
  },
  google: {
    send: (source, id, phone, secret?) => post(source.path, googleLead(id, phone, secret ?? source.secret)),
    thanks: '{}',
    stored: {
      source: 'google-ads',
      utm: { campaign: '803' },
      extra: { 'Which batch suits you?': 'Weekend', gclid: 'Cj0demo' },
    },
  },
  indiamart: {
    send: (source, id, phone, secret?) =>
      post(forged(source, secret), {
        CODE: 200,
        RESPONSE: {
          UNIQUE_QUERY_ID: id,
          QUERY_TIME: '2025-12-23 09:56:40',
          SENDER_NAME: 'Asha Meena',
          SENDER_MOBILE: phone.replace('+91', '+91-'),
          SENDER_EMAIL: '',
          SENDER_CITY: 'Jaipur',
          QUERY_PRODUCT_NAME: 'VAPT',
          QUERY_MESSAGE: 'Need<br>a quote',
        },
      }),
    thanks: '{"CODE":200,"STATUS":"SUCCESS"}',
    stored: {
      source: 'indiamart',
      topic: 'VAPT',
      message: 'Need\na quote',
      extra: { City: 'Jaipur' },
      createdAt: sentAt,
    },
  },
  justdial: {
    send: (source, id, phone, secret?) =>
      api.visitor.get(
        `${forged(source, secret)}?leadid=${id}&name=Asha+Meena&phone=01412345678&mobile=${phone.slice(3)}&category=Ethical+Hacking&date=2025-12-23&time=09:56:40&dncmobile=1`,
      ),
    thanks: 'RECEIVED',
    stored: {
      source: 'justdial',
      topic: 'Ethical Hacking',
      otherContacts: ['+911412345678'],
      extra: { 'On the Do Not Disturb register': 'Yes' },
      createdAt: sentAt,
    },
  },
  generic: {
    send: (source, id, phone, secret?) =>
      post(forged(source, secret), {
        id,
        contact: { 'Your Name': 'Asha Meena', mobile: Number(phone.slice(3)), email: 'not given' },
        campaign: 'Fair',
        website: 'a.example',
      }),
    thanks: '{"received":true}',
    stored: {
      source: 'our generic',
      utm: { campaign: 'Fair' },
      extra: { email: 'not given', website: 'a.example' },
      spam: false,
    },
  },
};

describe.each(Object.entries(SENDERS))('%s', (kind, { send, thanks, stored }) => {
  test('a lead that is sent three times is stored and announced once', async () => {
    const [source, id, phone] = [await addSource(kind), newId(), newPhone()];
    await api.runJobs();
    const answers = await Promise.all([send(source, id, phone), send(source, id, phone)]);
    if (kind === 'meta') await api.runJobs();
    answers.push(await send(source, id, phone));
    expect(answers.map(({ statusCode, body }) => `${statusCode} ${body}`)).toEqual(
      Array(3).fill(`200 ${thanks}`),
    );
    expect(await enquiriesOf(phone)).toMatchObject([{ channel: kind, name: 'Asha Meena', phone, ...stored }]);
    expect(await pending('enquiry-received')).toHaveLength(1);
    expect(await stateOf(source)).toMatchObject({
      lastCallAt: expect.any(String),
      lastLeadAt: expect.any(String),
      lastTestAt: null,
      failing: 0,
    });
    expect(JSON.stringify(await enquiriesOf(phone))).not.toContain(source.secret);
  });

  test('a wrong secret is counted, and stores nothing', async () => {
    const [source, phone] = [await addSource(kind), newPhone()];
    expect((await send(source, newId(), phone, 'wrong')).statusCode).toBe(403);
    await api.runJobs();
    expect([await enquiriesOf(phone), await stateOf(source)]).toMatchObject([
      [],
      { lastCallAt: null, failing: 0, refusals: { count: 1, reason: 'secret' } },
    ]);
  });

  test('when storing fails half way it is not thanked, and its next try is stored', async () => {
    const [source, id, phone] = [await addSource(kind), newId(), newPhone()];
    const table = sql.table(kind === 'meta' ? 'jobs' : 'outbox');
    await sql`alter table ${table} add constraint broken check (false) not valid`.execute(api.db);
    const failed = await send(source, id, phone);
    await sql`alter table ${table} drop constraint broken`.execute(api.db);
    expect([failed.statusCode, await enquiriesOf(phone)]).toEqual([500, []]);
    await send(source, id, phone);
    await api.runJobs();
    expect(await enquiriesOf(phone)).toHaveLength(1);
  });
});

describe('Meta', () => {
  async function tryAgain() {
    await api.db
      .updateTable('jobs')
      .set({ runAt: new Date(0) })
      .execute();
    await api.runJobs();
  }

  test('is answered its challenge only with the verify token, and the Page can be subscribed', async () => {
    const source = await addSource('meta');
    const shake = (token) =>
      api.visitor.get(`${source.path}?hub.mode=subscribe&hub.challenge=4711&hub.verify_token=${token}`);
    expect([(await shake('wrong')).statusCode, (await shake(source.secret)).body]).toEqual([403, '4711']);
    await api.owner.post(`/api/sources/${source.id}/subscribe`);
    expect(graph.isSubscribed).toBe(true);
    expect(
      (await api.owner.post('/api/sources', { kind: 'meta', name: 'Bare' })).json().fields,
    ).toHaveProperty('pageToken');
  });

  test('leads outlive an outage and a dead token; the owner is told once of each, and no answer holds a token', async () => {
    const [source, phones, oldToken] = [await addSource('meta'), [newPhone(), newPhone()], graph.token];
    graph.isDown = true;
    await metaCall(
      source,
      phones.map((phone) => graph.addLead(newId(), phone)),
    );
    await api.runJobs();
    expect(await pending('source-failing')).toEqual([{ data: { sourceId: source.id } }]);
    expect(await stateOf(source)).toMatchObject({
      failing: 2,
      failures: [{ problem: 'Meta could not be reached.' }, {}],
    });

    Object.assign(graph, { isDown: false, token: 'EAA-second-token' });
    await tryAgain();
    expect([await pending('source-failing'), (await stateOf(source)).failures[0].problem]).toEqual([
      [{ data: { sourceId: source.id } }],
      expect.stringContaining('Page token'),
    ]);
    const answers = [
      await api.owner.get('/api/sources'),
      await api.owner.patch(`/api/sources/${source.id}`, { pageToken: graph.token }),
    ];
    for (const { body } of answers)
      expect(body).not.toMatch(new RegExp(`${oldToken}|${graph.token}|${APP_SECRET}`));
    await api.runJobs();
    for (const phone of phones) expect(await enquiriesOf(phone)).toHaveLength(1);
    expect((await stateOf(source)).failing).toBe(0);
  });

  test('a crash between fetching a lead and storing it loses nothing', async () => {
    const [source, phone] = [await addSource('meta'), newPhone()];
    await metaCall(source, [graph.addLead(newId(), phone)]);
    await sql`alter table sources add constraint broken check (last_lead_at is null) not valid`.execute(
      api.db,
    );
    await api.runJobs();
    await sql`alter table sources drop constraint broken`.execute(api.db);
    expect(await enquiriesOf(phone)).toEqual([]);
    await tryAgain();
    expect(await enquiriesOf(phone)).toHaveLength(1);
  });
});

test("Meta's and Google's tests are noted, and make no lead", async () => {
  const [meta, google, phone] = [await addSource('meta'), await addSource('google'), newPhone()];
  await metaCall(meta, [
    graph.addLead(newId(), phone, '<test lead: dummy data for full_name>'),
    '444444444444',
  ]);
  await post(google.path, googleLead(newId(), phone, google.secret, { is_test: true }));
  await api.runJobs();
  expect(await enquiriesOf(phone)).toEqual([]);
  for (const source of [meta, google]) {
    expect(await stateOf(source)).toMatchObject({
      lastTestAt: expect.any(String),
      lastLeadAt: null,
      failing: 0,
    });
  }
});

test('a form is read as JSON is, also with the same id for everyone, and nothing too long loses the lead', async () => {
  const [{ path }, phones] = [await addSource('generic'), [newPhone(), newPhone(), newPhone()]];
  await post(path, `id=7&name=Om&phone=${phones[0].slice(3)}&day=Sat&day=Sun`, {
    'content-type': 'application/x-www-form-urlencoded',
  });
  const parts = Object.entries({ id: 7, name: 'Om', phone: phones[1] }).map(
    ([name, value]) => `--x\r\nContent-Disposition: form-data; name="${name}"\r\n\r\n${value}\r\n`,
  );
  await post(path, `${parts.join('')}--x--\r\n`, { 'content-type': 'multipart/form-data; boundary=x' });
  const questions = Object.fromEntries(
    Array.from({ length: 30 }, (_, index) => [`Question ${index}`, 'Yes\0']),
  );
  await post(path, [{ phone: phones[2], message: '😀'.repeat(6000), ...questions }]);

  const [[form], [multipart], [long]] = await Promise.all(phones.map(enquiriesOf));
  expect([form, multipart]).toMatchObject([{ name: 'Om', extra: { day: 'Sat, Sun' } }, { name: 'Om' }]);
  expect(long).toMatchObject({
    name: 'No name given',
    message: '😀'.repeat(5000),
    extra: { More: expect.stringContaining('Question 29: Yes') },
  });
  expect((await post(path, `[${'{},'.repeat(200)}{}]`)).json().message).toContain('at most 200');
});

test('a call that cannot be read is thanked, kept once without its secret, and gone with its person or in 30 days', async () => {
  const [source, phone] = [await addSource('google'), newPhone()];
  const cutShort = JSON.stringify(googleLead(newId(), phone, source.secret)).slice(0, -20);
  for (const body of [cutShort, cutShort, googleLead(newId(), 'call me', source.secret)]) {
    expect((await post(source.path, body)).statusCode).toBe(200);
  }
  const { failures } = await stateOf(source);
  expect(failures).toMatchObject([
    { problem: expect.stringContaining('no phone'), body: expect.stringContaining('call me') },
    { problem: 'It is not valid JSON.', body: expect.stringContaining(phone) },
  ]);
  expect(JSON.stringify(failures)).not.toContain(source.secret);

  await api.owner.delete(
    `/api/leads/${(await api.owner.post('/api/leads', { name: 'Asha', phone })).json().id}`,
  );
  const left = [];
  for (const days of [29, 2]) {
    await sql`update held_calls set created_at = created_at - make_interval(days => ${days})`.execute(api.db);
    await forgetHeldCalls.run(api.context, {});
    left.push((await stateOf(source)).failing);
  }
  expect(left).toEqual([1, 0]);
  await api.owner.delete(`/api/sources/${source.id}`);
  expect((await post(source.path, cutShort)).statusCode).toBe(403);
});
