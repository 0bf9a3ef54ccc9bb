// From the visit, by its source, to what the advertiser hears.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { SOURCE_ALIASES, sourceOf } from '../leads/intake/source-names';
import { readEnquiry } from '../leads/intake/read-enquiry';
import { takeEnquiry } from '../leads/intake/take-enquiries';
import { deskOf, newPhone } from '../testing/desk';
import { useTestApi } from '../testing/test-api';
import { MOST_MARKS } from './visits/marks';
import { forgetVisitors, MOST_NAMES } from './visits/store-visits';
import { createVisitCounter } from './visits/visit-counter';

const api = useTestApi();
const { enquire, change, list, read } = deskOf(api);
const results = async () => (await api.owner.get('/api/results')).json();

describe('sources', () => {
  const NAMES = {
    google: 'www.google.co.in google.de www.google.com.au com.google.android.googlequicksearchbox',
    facebook: 'l.facebook.com lm.facebook.com m.facebook.com com.facebook.katana fb',
    instagram: 'l.instagram.com com.instagram.android ig',
    linkedin: 'lnkd.in www.linkedin.com com.linkedin.android',
    whatsapp: 'wa.me web.whatsapp.com com.whatsapp',
    gmail: 'mail.google.com com.google.android.gm',
    'google-ads': 'adwords google_ads www.googleadservices.com',
    'notfacebook.com': 'notfacebook.com',
    'google.example.org': 'google.example.org',
  };

  test('each place has one name, as a tag or a referrer, here and in Postgres', async () => {
    const [names, patterns] = [0, 1].map((part) => SOURCE_ALIASES.map((alias) => alias[part]));
    for (const [name, spellings] of Object.entries(NAMES)) {
      for (const spelling of spellings.split(' ')) {
        const { rows } = await sql`
          select name from unnest(${names}::text[], ${patterns}::text[]) aliases (name, pattern) where ${spelling} ~ pattern limit 1
        `.execute(api.db);
        expect([
          sourceOf({ utm: { source: spelling.toUpperCase() }, referrer: 'https://t.co/' }),
          sourceOf({ utm: {}, referrer: `android-app://${spelling}/` }),
          rows[0]?.name ?? spelling,
        ]).toEqual([name, name, name]);
      }
    }
  });

  test("Google's click id decides and is kept, and an old name still filters", async () => {
    const landingPage = '/courses?utm_source=google&gclid=Cj0_KCQ-x';
    const paid = await enquire({ landingPage, utm_source: 'google', referrer: 'https://www.google.com/' });
    expect(paid).toMatchObject({ source: 'google-ads', landingPage, utm: { source: 'google' } });
    const { leadId } = await enquire({ referrer: 'https://lm.facebook.com/' });
    expect((await list({ source: 'l.facebook.com' })).items).toMatchObject([
      { id: leadId, source: 'facebook' },
    ]);
  });
});

describe('visits', () => {
  const BROWSER =
    'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36';
  const view = (body, remoteAddress = '203.0.113.7', headers = {}) =>
    api.visitor.post('/api/visits', JSON.stringify(body), {
      remoteAddress,
      headers: { 'content-type': 'text/plain;charset=UTF-8', 'user-agent': BROWSER, ...headers },
    });

  test('a visitor counts once a day, robots never, and no page changes', async () => {
    const { version } = (await api.visitor.get('/api/site')).json();
    const touch = { utm_source: 'IG', utm_campaign: 'Diwali' };
    const answer = await view({ page: '/', ...touch });
    await view({ page: '/courses', ...touch });
    await view({ page: '/' });
    for (const tap of ['call', 'call', 'whatsapp']) await view({ page: '/courses', tap, ...touch });
    await view({ page: '/' }, '203.0.113.8');
    for (const headers of [
      { 'user-agent': 'Googlebot/2.1' },
      { 'sec-purpose': 'prefetch' },
      { 'sec-fetch-site': 'cross-site' },
    ])
      await view({ page: '/' }, '203.0.113.9', headers);

    const { total, bySource, byCampaign } = await results();
    expect(total).toMatchObject({ visitors: 2, views: 4, calls: 1, chats: 1, rate: null });
    expect(
      bySource.filter(({ visitors }) => visitors).map(({ name, visitors }) => `${name} ${visitors}`),
    ).toEqual(['direct 1', 'instagram 1']);
    expect(byCampaign).toContainEqual(expect.objectContaining({ name: 'diwali', visitors: 1, calls: 1 }));
    expect([
      answer.statusCode,
      answer.headers['set-cookie'],
      answer.headers['x-parkota-pages-unchanged'],
    ]).toEqual([204, undefined, 'true']);
    expect((await api.visitor.get('/api/site')).json().version).toBe(version);
  });

  test('two replicas count one visitor once', async () => {
    const counters = [1, 2].map(() => createVisitCounter(api.db, api.app.log));
    for (const counter of counters)
      counter.count({ at: new Date(), visitor: 'both', page: '/both', source: 'x', campaign: '' });
    await Promise.all(counters.map((counter) => counter.flush()));
    expect((await results()).byPage).toContainEqual(
      expect.objectContaining({ name: '/both', visitors: 1, views: 2 }),
    );
  });

  test('what is no page view is refused, and odd text spoils no count', async () => {
    expect((await view({ page: 'https://elsewhere.example/' })).json().message).toContain('must be a path');
    expect((await view({ page: '/', referrer: 'x'.repeat(20_000) })).json().message).toContain('16 KB');
    await view({
      page: '/odd',
      utm_campaign: `\0\ud83d${'x'.repeat(5000)}`,
      utm_source: '\0',
      referrer: 'app://\ud83d\0',
    });
    expect((await results()).byPage.map(({ name }) => name)).toContain('/odd');
  });

  test('invented names fill a bounded room, and push out no real one', async () => {
    for (let n = 0; n < MOST_NAMES + 100; n++)
      await view({ page: `/junk-${n}`, utm_source: `s${n}`, utm_campaign: `c${n}` });
    const { total, byPage } = await results();
    expect([total.visitors, byPage.find(({ name }) => name === '/').visitors]).toEqual([3, 2]);
    expect(await api.db.selectFrom('visitCounts').select('name').execute()).toHaveLength(
      1 + 3 * (MOST_NAMES + 1),
    );

    const marks = () => api.db.selectFrom('visitMarks').select('mark').execute();
    const before = (await marks()).length;
    await api.db.updateTable('visitSalts').set({ marks: MOST_MARKS }).execute();
    await view({ page: '/' }, '203.0.113.10');
    expect([(await results()).total.views, (await marks()).length]).toEqual([total.views + 1, before]);
  });

  test('after its day, only the counts are left', async () => {
    await sql`update visit_salts set day = day - 1; update visit_marks set day = day - 1`.execute(api.db);
    await forgetVisitors.run(api.context, {});
    expect(
      (await sql`select day from visit_salts union all select day from visit_marks`.execute(api.db)).rows,
    ).toEqual([]);
    expect((await results()).total.visitors).toBe(3);
  });
});

describe('advertisers', () => {
  const CONSENT = { offers: true, noticeVersion: '2026-12-ads' };
  const heard = [];
  // A stand-in for Meta's Conversions API.
  async function answer(request, response) {
    const { data, access_token: token } = await json(request);
    const isTaken = token === 'good-token' && /^\/v\d+\.0\/4711\/events$/.test(request.url);
    if (isTaken) heard.push(...data);
    response
      .writeHead(isTaken ? 200 : 400)
      .end(JSON.stringify(isTaken ? { events_received: 1 } : { error: { code: 190 } }));
  }
  const meta = createServer((request, response) => void answer(request, response));
  beforeAll(async () => {
    await once(meta.listen(0, '127.0.0.1'), 'listening');
    api.context.config.metaGraphOrigin = `http://127.0.0.1:${meta.address().port}`;
  });
  afterAll(() => meta.close().closeAllConnections());

  async function won(landingPage, consent = CONSENT, createdAt?) {
    const { leadId } = await enquire({ landingPage, ...consent }, createdAt);
    await change(leadId, { status: 'won', amount: 45_000 });
    return leadId;
  }
  const setUp = async (settings) => (await api.owner.patch('/api/conversions', settings)).json();

  test("Google's file has the wins whose consent covers it, and no other", async () => {
    const told = await won('/?a=1&gclid=Cj0-told_X&b=2');
    await won('/?gclid=unticked', { ...CONSENT, offers: false });
    await won('/?gclid=oldNotice', { ...CONSENT, noticeVersion: '2026-12' });
    await won('/?gclid=stale', CONSENT, '2020-01-01');
    await won('/?gclid==HYPERLINK(1)');
    await change(await won('/?gclid=refunded'), { status: 'lost', lostReason: 'Refunded' });
    await change(await won('/?gclid=withdrew'), { doNotContact: true });
    await won('/?gclid=unsubscribed', { ...CONSENT, email: 'Gone@example.com' });
    await sql`insert into mail_recipients (address, mailbox, is_stopped) values ('gone@example.com', 'gone', true)`.execute(
      api.db,
    );

    const time = new Date((await read(told)).wins[0].wonAt).toLocaleString('sv', {
      timeZone: 'Asia/Kolkata',
    });
    expect((await api.owner.get('/api/conversions/google.csv')).body.split('\n')).toEqual([
      'Parameters:TimeZone=+0530',
      'Google Click ID,Conversion Name,Conversion Time,Conversion Value,Conversion Currency',
      `Cj0-told_X,Enrolled,${time},45000,INR`,
      '',
    ]);
  });

  test('Meta hears of a win once it is set up, once, and nothing of who it was', async () => {
    await won('/?fbclid=IwAR_told');
    await won('/?fbclid=unticked', { ...CONSENT, offers: false });
    await setUp({ metaDatasetId: '4711', metaToken: 'dead-token' });
    await api.runJobs();
    expect((await api.owner.get('/api/conversions')).json().metaProblem).toContain('access token');

    expect(JSON.stringify(await setUp({ metaToken: 'good-token' }))).not.toContain('good-token');
    await api.runJobs();
    await won('/?fbclid=IwAR_next');
    await api.runJobs();
    expect(heard.map(({ user_data }) => user_data)).toEqual([
      { fbc: expect.stringMatching(/^fb\.1\.\d{13}\.IwAR_told$/), client_user_agent: 'lightMyRequest' },
      { fbc: expect.stringMatching(/IwAR_next$/), client_user_agent: 'lightMyRequest' },
    ]);
    expect(heard[0].custom_data).toMatchObject({ value: 45_000, currency: 'INR' });
  });

  test('a lead ad is covered only from when the owner says that its form asks', async () => {
    async function winLeadAd(id) {
      const enquiry = readEnquiry({ name: 'Asha', phone: newPhone() });
      const { leadId } = await takeEnquiry(api.db, {
        enquiry: { ...enquiry, channel: 'meta', outsideId: `meta:${id}` },
      });
      await change(leadId, { status: 'won' });
    }
    await winLeadAd('9100000000000001');
    await setUp({ metaFormsAsk: true });
    await winLeadAd('9100000000000003');
    await api.runJobs();
    expect(heard.slice(2)).toMatchObject(
      ['Lead', 'Purchase'].map((event_name) => ({
        event_name,
        action_source: 'system_generated',
        user_data: { lead_id: '9100000000000003' },
      })),
    );
  });
});

test("someone who fills a form with a constant id in again is heard again, and a click's id names the source", async () => {
  const { url } = (await api.owner.post('/api/sources', { kind: 'generic', name: 'Forms' })).json();
  const phone = newPhone();
  for (const message of ['About CEH', 'About CEH', 'About OSCP'])
    await api.visitor.post(new URL(url).pathname, { id: 7, name: 'Om', phone, message, gclid: 'Cj0' });
  const { items } = (await api.owner.get(`/api/enquiries?q=${phone.slice(-10)}`)).json();
  expect(items).toMatchObject([{ source: 'google-ads' }, { source: 'google-ads' }]);
});

test("a batch with a roster stays, and a removed counsellor's rupees pass to nobody", async () => {
  const { id } = (await (await api.staff('counsellor')).get('/api/me')).json();
  const batch = { course: 'SOC', interest: 'soc-analyst', date: '2199-01-01', capacity: 3 };
  const batchId = (await api.owner.post('/api/lists/batches', batch)).json().id;
  const enquiry = readEnquiry({ form: 'hero', name: 'Tara', phone: newPhone() });
  const { leadId } = await takeEnquiry(api.db, { enquiry: { ...enquiry, channel: 'form' } });
  await change(leadId, { status: 'won', amount: 777, batchId, assigneeId: id });
  const refused = await api.owner.delete(`/api/lists/batches/${batchId}`);
  expect([refused.statusCode, refused.json().message]).toEqual([409, expect.stringContaining('roster')]);

  await api.owner.delete(`/api/people/${id}`);
  await change(leadId, { assigneeId: 1 });
  expect((await results()).byPerson).toContainEqual(
    expect.objectContaining({ name: 'A removed account', revenue: 777 }),
  );
});
