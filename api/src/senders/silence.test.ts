import { beforeEach, describe, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { newPhone } from '../testing/desk';
import { startMailServer } from '../testing/receivers';
import { useSources } from '../testing/sources';
import { useTestApi } from '../testing/test-api';
import { catchUpWithMeta } from './catch-up-with-meta';
import { isQuiet, tellOfQuietSources } from './quiet-sources';

const api = useTestApi({ rateLimits: false });
const { meta, addSource, enquiriesOf, metaCall, newId, post, stateOf } = useSources(api);
beforeEach(async () => {
  for (const table of ['sources', 'notices'] as const) await api.db.deleteFrom(table).execute();
  meta.graph.forms.clear();
});

const DAY = 86_400_000;
const daysAgo = (days) => new Date(Date.now() - days * DAY);
const told = async () =>
  (await api.db.selectFrom('notices').select('title').execute()).map(({ title }) => title);
const setSources = (values) => api.db.updateTable('sources').set(values).execute();

describe('refused calls', () => {
  const wrongly = ({ id }) => post(`/api/inbound/${id}/wrong`, { name: 'Asha', phone: newPhone() });

  test('are all counted, and the owner is told once', async () => {
    const source = await addSource('generic');
    const answers = await Promise.all(Array.from({ length: 50 }, () => wrongly(source)));
    await post(source.path, { name: 'Asha', phone: newPhone() });
    await wrongly(source);
    await Promise.all([api.visitor.get(`/api/inbound/${source.id}`), wrongly({ id: source.id + 1 })]);
    expect(new Set(answers.map(({ statusCode }) => statusCode))).toEqual(new Set([403]));
    expect([await stateOf(source), await told()]).toMatchObject([
      { refusals: { count: 51, reason: 'secret' }, failing: 0 },
      ['A call to Our generic was refused'],
    ]);
  });

  test('are one trouble for as long as no call is accepted, and a new one after that', async () => {
    const source = await addSource('generic');
    await wrongly(source);
    const seen = [];
    for (const lastCallAt of [daysAgo(9), daysAgo(2)]) {
      await api.db.deleteFrom('notices').execute();
      await setSources({ lastRefusedAt: daysAgo(5), lastCallAt });
      await wrongly(source);
      seen.push([(await stateOf(source)).refusals.count, (await told()).length]);
    }
    expect(seen).toEqual([
      [2, 0],
      [1, 1],
    ]);
    await api.owner.delete(`/api/sources/${source.id}/refusals`);
    expect((await stateOf(source)).refusals).toBeNull();
  });

  test('include those that are too large', async () => {
    const source = await addSource('generic');
    await post(source.path, { leads: Array.from({ length: 201 }, () => ({ phone: newPhone() })) });
    await post(source.path, { message: 'a'.repeat(4_000_000) });
    expect((await stateOf(source)).refusals).toMatchObject({ count: 2, reason: 'size' });
  });
});

describe('a quiet source', () => {
  const each = (step, count) => Array.from({ length: count }, (_, at) => at * step);
  test.each([
    ['every day', each(1, 20), 2],
    ['every day, but for one outage', [...each(1, 20), 30], 2],
    ['on weekdays', each(1, 26).filter((day) => day % 7 < 5), 6],
    ['every week', each(7, 6), 14],
    ['every two months', each(60, 6), 30],
    ['only once', [0], 14],
  ])('that called %s is noticed in time, and not before', (_rhythm, days, limit) => {
    const calls = days.map((day) => new Date(day * DAY));
    const [lastCallAt] = calls.slice(-1);
    const source = { lastCallAt, lastLeadAt: lastCallAt, recentCalls: calls.map((at) => at.toISOString()) };
    const after = (silence) => isQuiet(source, new Date(lastCallAt.getTime() + silence * DAY));
    expect([after(limit - 0.1), after(limit + 0.1)]).toEqual([false, true]);
  });

  test('is reported once for each silence, and works again with its next call', async () => {
    const [source, unused] = [await addSource('justdial'), await addSource('google')];
    const call = () => post(source.path, { name: 'Asha', mobile: newPhone() });
    await call();
    for (const days of [8, 7, 6, 5, 4, 4]) {
      await sql`update sources set last_call_at = date_trunc('minute', last_lead_at) - make_interval(days => ${days})`.execute(
        api.db,
      );
      await tellOfQuietSources.run(api.context, {});
      // The earlier rounds stand for days on which it had just called.
      if (days > 4) await api.db.deleteFrom('notices').execute();
    }
    expect([await told(), await stateOf(source), await stateOf(unused)]).toMatchObject([
      ['Our justdial has not called for 4 days'],
      { isQuiet: true },
      { isQuiet: false },
    ]);
    await call();
    expect((await stateOf(source)).isQuiet).toBe(false);
  });
});

describe("Meta's missed leads", () => {
  const leadAt = (phone, at = new Date()) =>
    meta.graph.addLead(newId(), phone, 'Asha Meena', { created_time: at.toISOString() });
  async function look() {
    await setSources({ catchUpAt: daysAgo(1) });
    await catchUpWithMeta.run(api.context, {});
    await api.runJobs();
  }
  const countsOf = (phones) => Promise.all(phones.map(async (phone) => (await enquiriesOf(phone)).length));

  test('are fetched from every form and page, once, and none from before the source', async () => {
    const [source, phones] = [await addSource('meta'), Array.from({ length: 6 }, () => newPhone())];
    const [old, announced, ...missed] = phones.map((phone, at) =>
      leadAt(phone, at ? new Date() : daysAgo(0.1)),
    );
    meta.graph.forms.set('601', [old, announced]).set('602', []).set('603', missed);
    await metaCall(source, [announced]);
    await look();
    await metaCall(source, missed);
    await look();
    expect(await countsOf(phones)).toEqual([0, 1, 1, 1, 1, 1]);
    expect(await stateOf(source)).toMatchObject({
      lastMissedAt: expect.any(String),
      catchUpProblem: null,
      failing: 0,
    });

    const { asked } = meta.graph;
    await catchUpWithMeta.run(api.context, {});
    expect(meta.graph.asked).toBe(asked);
  });

  test('do not bring back someone who was erased', async () => {
    const [source, phone] = [await addSource('meta'), newPhone()];
    meta.graph.forms.set('601', [leadAt(phone)]);
    await look();
    await api.owner.delete(`/api/leads/${(await enquiriesOf(phone))[0].leadId}`);
    await look();
    expect([await enquiriesOf(phone), (await stateOf(source)).failing]).toEqual([[], 0]);
  });

  test('outlast days of failure, of which the owner is told once, and one form holds up no other', async () => {
    const [source, phones] = [await addSource('meta'), [newPhone(), newPhone()]];
    await setSources({ catchUpFrom: daysAgo(10) });
    meta.graph.forms.set('601', 'shut').set('602', [leadAt(phones[1])]);
    await look();
    expect([await countsOf(phones), await told()]).toEqual([[0, 1], []]);
    await look().then(look);
    expect([await told(), (await stateOf(source)).catchUpProblem]).toEqual([
      ['Meta’s leads for Our meta cannot be checked'],
      expect.stringContaining('Lead Access Manager'),
    ]);
    meta.graph.forms.set('601', [leadAt(phones[0], daysAgo(9))]);
    await look();
    expect([await countsOf(phones), (await stateOf(source)).catchUpProblem]).toEqual([[1, 1], null]);
  });
});

describe("the test of Meta's token", () => {
  const SOON = Math.floor(Date.now() / 1000) + 3600;
  test.each([
    ['nothing', {}, {}, undefined],
    [
      'permissions',
      {},
      { scopes: ['leads_retrieval', 'pages_manage_metadata', 'pages_show_list', 'pages_read_engagement'] },
      'lacks pages_manage_ads and ads_management',
    ],
    ['a Page', {}, { type: 'USER' }, 'token of your Page'],
    ['a long life', {}, { expires_at: SOON }, 'expires very soon'],
    ['life', { pageToken: 'EAA-dead' }, {}, 'no longer accepts'],
    ['its app secret', { appSecret: 'another' }, {}, 'app secret is wrong'],
    ['a subscription', {}, {}, 'not subscribed'],
    ['access to leads', {}, {}, 'Leads Access'],
  ])('says when it lacks %s', async (lack, given, facts, words) => {
    const { graph } = meta;
    const [source, usual] = [await addSource('meta', given), graph.tokenFacts];
    Object.assign(graph, { tokenFacts: { ...usual, ...facts }, isSubscribed: lack !== 'a subscription' });
    graph.forms.set('601', lack === 'access to leads' ? 'shut' : []);
    const { body } = await api.owner.post(`/api/sources/${source.id}/token-test`);
    graph.tokenFacts = usual;
    const { isWorking, findings } = JSON.parse(body);
    const faults = findings.filter(({ isGood }) => !isGood).map(({ text }) => text);
    expect([isWorking, faults.length, faults.join()]).toEqual([
      !words,
      words ? 1 : 0,
      expect.stringContaining(words ?? ''),
    ]);
    expect(body).not.toContain('EAA');
  });
});

test("IndiaMART's kinds are shown, and a view is neither acknowledged nor late, nor reopens a lead", async () => {
  const smtp = await startMailServer();
  const from = { name: 'site', address: 'site@example.com' };
  api.context.config.mail = { smtpUrl: smtp.url, from, to: [] };
  await api.db.updateTable('acknowledgement').set({ isOn: true }).execute();
  const [source, phone] = [await addSource('indiamart'), newPhone()];
  async function send(type) {
    const RESPONSE = {
      UNIQUE_QUERY_ID: newId(),
      QUERY_TYPE: type,
      SENDER_NAME: 'Asha',
      SENDER_MOBILE: phone,
      SENDER_EMAIL: 'viewer@example.com',
    };
    await post(source.path, { RESPONSE });
    await api.runJobs();
    const [{ leadId, extra }] = await enquiriesOf(phone);
    const clocks = await api.db
      .selectFrom('waitingLeads')
      .select('leadId')
      .where('leadId', '=', leadId)
      .execute();
    const mails = await api.db.selectFrom('messages').select('id').where('leadId', '=', leadId).execute();
    return { leadId, kind: extra.Kind, isTimed: clocks.length > 0, acknowledged: mails.length };
  }
  try {
    expect(await send('BIZ')).toMatchObject({
      kind: 'Viewed the catalogue',
      isTimed: false,
      acknowledged: 0,
    });
    const { leadId, ...asked } = await send('W');
    expect(asked).toEqual({ kind: 'Enquiry', isTimed: true, acknowledged: 1 });
    await api.owner.patch(`/api/leads/${leadId}`, { status: 'lost', lostReason: 'Too far' });
    await send('V');
    expect((await api.owner.get(`/api/leads/${leadId}`)).json().status).toBe('lost');
    expect([(await send('B')).kind, (await send('P')).kind, (await send('WA')).kind]).toEqual([
      'Bought lead',
      'Phone call',
      'WhatsApp chat',
    ]);
  } finally {
    await smtp.stop();
  }
});

test('Results time someone who viewed the catalogue from their first question, and not at all without one', async () => {
  const source = await addSource('indiamart');
  // Longer ago than any other lead of this file.
  const day = daysAgo(20).toISOString().slice(0, 10);
  async function person(contactedAt, ...calls) {
    const phone = newPhone();
    for (const [type, time] of calls) {
      const call = { UNIQUE_QUERY_ID: newId(), QUERY_TYPE: type, QUERY_TIME: `${day} ${time}:00` };
      await post(source.path, { RESPONSE: { ...call, SENDER_NAME: 'Asha', SENDER_MOBILE: phone } });
    }
    await api.db
      .updateTable('leads')
      .set({ firstContactAt: contactedAt && new Date(`${day}T${contactedAt}+05:30`) })
      .where('phone', '=', phone)
      .execute();
  }
  await person(null, ['BIZ', '09:00']);
  await person('18:00', ['BIZ', '09:00']);
  await person('10:00', ['BIZ', '09:00'], ['W', '15:00']);
  await person('15:10', ['BIZ', '09:00'], ['W', '15:00']);
  await person(null, ['BIZ', '09:00'], ['W', '15:00']);
  const { firstContact } = (await api.owner.get(`/api/results?from=${day}&to=${day}`)).json();
  expect(firstContact).toMatchObject({ medianMinutes: 10, notContacted: 1 });
  expect(firstContact.bands.map(({ leads }) => leads)).toEqual([0, 1, 0, 0, 0, 0, 0]);
});

test('a call with over 1,000 different fields is refused, however they are packed', async () => {
  const source = await addSource('generic');
  const asking = (count) => ({
    phone: newPhone(),
    answers: Object.fromEntries(Array.from({ length: count }, (_, at) => [`question ${at}`, 'yes'])),
  });
  const asForm = (fields) =>
    api.visitor.post(source.path, String(new URLSearchParams(fields)), {
      headers: { 'content-type': 'application/x-www-form-urlencoded' },
    });
  const long = JSON.stringify({ marks: Array(20_000).fill(0) });
  const refused = [
    await post(source.path, asking(29_000)),
    await asForm({ data: JSON.stringify(asking(999)) }),
    await asForm({ one: long, two: long }),
  ];
  expect(refused.map((answer) => [answer.statusCode, answer.json().message])).toEqual([
    [413, 'A call may hold at most 1,000 different fields.'],
    [413, 'A call may hold at most 1,000 different fields.'],
    [413, 'A request may hold at most 30,000 values.'],
  ]);
  const largest = asking(998);
  expect((await post(source.path, largest)).statusCode).toBe(200);
  expect(await enquiriesOf(largest.phone)).toHaveLength(1);
});
