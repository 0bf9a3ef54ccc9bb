import { beforeAll, describe, expect, test } from '@jest/globals';
import { chatCodeOf } from '@parkota/api-contract/rules/chat-code';
import fc from 'fast-check';
import { sql } from 'kysely';
import { CODE_LIMITS, createCodeKeeper, forgetChatCodes } from '../leads/chat-codes/keep-codes';
import { deployCourses } from '../testing/courses';
import { deskOf, newPhone } from '../testing/desk';
import { day } from '../testing/fees';
import { useTestApi } from '../testing/test-api';

const api = useTestApi();
beforeAll(() => deployCourses(api));

const BROWSER =
  'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36';
const AD = { page: '/soc-analyst', utm_source: 'IG', utm_campaign: 'Diwali' };

/** Sends a tap's beacon, and answers with the code that the browser has put in the message. */
async function tap(way, more = {}, headers = {}) {
  const answer = await api.visitor.post('/api/visits', JSON.stringify({ ...way, tap: 'whatsapp', ...more }), {
    headers: { 'content-type': 'text/plain', 'user-agent': BROWSER, ...headers },
  });
  expect(answer.statusCode).toBe(204);
  return chatCodeOf(way);
}
const lookUp = async (chatCode) => (await api.owner.post('/api/leads/chat-code', { chatCode })).json();
const post = (fields) => api.owner.post('/api/leads', { name: 'Asha', phone: newPhone(), ...fields });
const add = async (fields) => (await post(fields)).json().enquiries[0];
const results = async () => (await api.owner.get('/api/results')).json();
const stored = () => api.db.selectFrom('chatCodes').selectAll().execute();

describe('a chat that began on the site', () => {
  test('gives its lead the course, source and campaign, and the campaign its win', async () => {
    const message = `Hello, I have a question. (#${await tap(AD)})`;
    const enquiry = await add({ chatCode: message });
    expect(enquiry).toMatchObject({
      message,
      page: '/soc-analyst',
      interests: ['soc-analyst'],
      topic: 'SOC Analyst',
      source: 'instagram',
      utm: { campaign: 'Diwali' },
      extra: {},
    });
    await deskOf(api).change(enquiry.leadId, { status: 'won', amount: 30_000 });
    expect((await results()).byCampaign).toContainEqual(
      expect.objectContaining({ name: 'diwali', chats: 1, leads: 1, won: 1, revenue: 30_000 }),
    );
  });

  test('is found by its code however that was copied or typed', async () => {
    const code = await tap(AD);
    for (const text of [
      code.toLowerCase(),
      ` #${code}\n`,
      `\u200e[31/12, 9:41 pm] +91 98765 43210: नमस्ते (#${code})फ़ीस?`,
      `PIN #345678. *${code}*`,
      `${code.slice(0, 3)}\u200b${code.slice(3)}`,
    ])
      expect([text, await lookUp(text)]).toMatchObject([text, { code, campaign: 'Diwali' }]);
    expect(await add({ chatCode: `#${code.toLowerCase()}` })).toMatchObject({
      message: null,
      source: 'instagram',
    });
    expect((await lookUp(`ORDER${code}`)).code).toBeNull();
  });

  test("has the course of a campaign's page, of a Hindi page, or else of its sentence", async () => {
    const hub = await tap({ page: '/all-courses' });
    const about = async (text) => (await lookUp(text)).interests;
    expect(await about(await tap({ page: '/offer' }))).toEqual(['soc-analyst']);
    expect(await about(await tap({ page: '/hi/soc-analyst' }))).toEqual(['soc-analyst']);
    expect(await about(hub)).toEqual([]);
    expect(await about(`More about Security Training, Advanced. (#${hub})`)).toEqual([
      'security-training-advanced',
    ]);
    expect(await about('Do you do CCTV Security Training?')).toEqual([]);
    for (const typed of ['About SOC Analyst', 'sir soc analyst ki fees kya hai'])
      expect(await about(typed)).toEqual(['soc-analyst']);
    expect(await about('is there security training for guards')).toEqual([]);
  });

  test('keeps what staff chose by hand, but WhatsApp is only how it reached them', async () => {
    const chatCode = await tap(AD);
    expect(await add({ chatCode, source: 'whatsapp' })).toMatchObject({ source: 'instagram' });
    expect(
      await add({ chatCode, source: 'referral', campaign: 'Alumni', interests: ['pci'], message: 'Fees?' }),
    ).toMatchObject({
      source: 'referral',
      utm: { campaign: 'Alumni' },
      interests: ['pci'],
      topic: null,
      message: 'Fees?',
    });
    const bare = await add({ chatCode, campaign: '', interests: [] });
    expect([bare.utm.campaign, bare.interests]).toEqual([undefined, []]);
  });

  test('is added without its code, or with one that is not known', async () => {
    expect(await add({ chatCode: 'Hello, I have a question about SOC Analyst.' })).toMatchObject({
      source: 'whatsapp',
      interests: ['soc-analyst'],
      extra: {},
    });
    expect(await add({ chatCode: 'zzzzzz' })).toMatchObject({
      source: 'whatsapp',
      extra: { 'Unknown chat code': 'ZZZZZZ' },
    });
    expect((await post({ chatCode: 'x'.repeat(5001) })).json().fields.chatCode).toContain('5,000');
    expect((await post({ campaign: 'x'.repeat(201) })).json().fields.campaign).toContain('200');
  });

  test("is known if the tap's beacon was lost, and when the owner tries the button, who is not counted", async () => {
    const viewed = await tap({ page: '/', utm_campaign: 'viewed' }, { tap: undefined });
    const { total } = await results();
    const own = await tap({ page: '/', utm_campaign: 'own' }, { isStaff: true });
    const foreign = await tap({ page: '/', utm_campaign: 'foreign' }, {}, { 'sec-fetch-site': 'cross-site' });
    expect(await Promise.all([viewed, own, foreign].map(lookUp))).toMatchObject([
      { campaign: 'viewed', source: 'direct' },
      { campaign: 'own' },
      { campaign: null },
    ]);
    expect((await results()).total).toEqual(total);
  });
});

test('a campaign can be chosen by hand, from those with spend first', async () => {
  await api.owner.post('/api/spend', { campaign: 'Hoarding', from: day(), to: day(), amount: 5000 });
  expect(await add({ campaign: 'Hoarding' })).toMatchObject({
    source: 'walk-in',
    utm: { campaign: 'Hoarding' },
  });
  const counsellor = await api.staff('counsellor');
  expect((await counsellor.get('/api/campaigns')).json().items).toEqual([
    'hoarding',
    'diwali',
    'alumni',
    'viewed',
  ]);
});

describe('a code', () => {
  test('holds nothing about the person', async () => {
    const wayOf = (who) => ({
      page: '/offer',
      landingPage: `/offer?gclid=${who}&fbclid=${who}&email=${who}`,
      referrer: `https://www.google.com/search?q=${who}`,
      utm_campaign: 'search',
      utm_term: who,
    });
    const code = await tap(wayOf('asha'));
    expect(await tap(wayOf('ravi'))).toBe(code);
    expect(await lookUp(code)).toMatchObject({ source: 'google-ads', campaign: 'search' });
    expect(JSON.stringify([await stored(), await add({ chatCode: code })])).not.toMatch(/asha|ravi|127\.0/);
  });

  test('differs for each page, source and campaign', () => {
    const names = Array.from({ length: 12 }, (_, n) => `name-${n}`);
    const codes = names.flatMap((page) =>
      names.flatMap((utm_source) =>
        names.map((utm_campaign) => chatCodeOf({ page, utm_source, utm_campaign })),
      ),
    );
    expect(new Set(codes).size).toBe(codes.length);
    const words = fc.string({ unit: 'binary' });
    fc.assert(
      fc.property(fc.record({ page: words, referrer: words, utm_campaign: words }), (way) =>
        /^[2-9B-Z]{6}$/.test(chatCodeOf(way)),
      ),
      { seed: 1 },
    );
  });

  test('holds for 30 days, and is then forgotten', async () => {
    const code = await tap(AD);
    const after = async (days) => {
      await sql`update chat_codes set day = day - ${days}::int`.execute(api.db);
      await forgetChatCodes.run(api.context, {});
      return (await lookUp(code)).campaign;
    };
    expect([await after(30), await after(1), await stored()]).toEqual(['Diwali', null, []]);
  });

  test('is pushed out by no flood, which fills a bounded space and leaves room for real taps', async () => {
    const { perDay, perAddress, perAddressWhenHalfFull } = CODE_LIMITS;
    const keep = createCodeKeeper(api.db);
    const send = (code, address, isTap, keeper = keep) =>
      keeper({ code, page: '/', source: 'direct', campaign: null }, { address, isTap });
    const fillTo = async (count) =>
      sql`
        insert into chat_codes select 'filler ' || n, (now() at time zone 'UTC')::date, '/', 'direct'
        from generate_series(${(await stored()).length + 1}::int, ${count}::int) n
      `.execute(api.db);

    await send('early', 'visitor', true);
    await Promise.all(Array.from({ length: 2 * perAddress }, (_, n) => send(`junk ${n}`, 'flood', true)));
    expect(await stored()).toHaveLength(1 + perAddress);

    await fillTo(perDay / 2);
    for (let n = 0; n < 10; n++) await send(`more ${n}`, 'another flood', true);
    await send('viewed', 'visitor', false);
    await send('late', 'visitor', true);
    expect(await stored()).toHaveLength(perDay / 2 + perAddressWhenHalfFull + 1);

    await fillTo(perDay);
    await send('past the limit', 'stranger', true, createCodeKeeper(api.db));
    const codes = (await stored()).map(({ code }) => code);
    expect([codes.length, codes.includes('early'), codes.includes('late')]).toEqual([perDay, true, true]);
  });
});

test("Android's Share menu hands a message to the desk in a fragment, as text", async () => {
  const { action, params, enctype } = (await api.visitor.get('/api/app/manifest.json')).json().share_target;
  const share = async (text) => {
    const { body } = await api.visitor.post(action, String(new URLSearchParams({ [params.text]: text })), {
      headers: { 'content-type': enctype },
    });
    return new URLSearchParams(/content="0;url=\/admin#([\w%*.+=-]*)">$/.exec(body)[1]).get('shared');
  };
  const odd = `"><b>'Fees' & 100% (#K7M2QX)\nनमस्ते`;
  expect(await share(odd)).toBe(odd);
  expect(await share('कि'.repeat(6000))).toHaveLength(5000);
});
