import { beforeEach, describe, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { useWhatsapp } from '../../testing/chats';
import { deskOf, newPhone } from '../../testing/desk';
import { APP_SECRET, metaNotice } from '../../testing/senders';
import { useTestApi } from '../../testing/test-api';
import { tellMeta } from './tell-meta';

const api = useTestApi();
const chats = useWhatsapp(api);
const { enquire, change } = deskOf(api);
const CONSENT = { offers: true, noticeVersion: '2026-12-ads' };
const AD = { source_type: 'ad', source_id: '300', headline: 'Learn', ctwa_clid: 'Aff1' };
const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString();
let meta,
  forms,
  ids = 9_100_000_000_000_000_001n;

beforeEach(async () => {
  await sql`delete from leads; delete from jobs`.execute(api.db);
  meta = Object.assign(chats.graph.conversions, { heard: [], mayManageEvents: true });
  await api.owner.patch('/api/conversions', { ...meta.setUp, metaChatsAsk: false });
  await api.db
    .updateTable('advertiserSettings')
    .set({ metaFormsAskSince: new Date(0) })
    .execute();
  const source = { kind: 'meta', name: 'Forms', appSecret: APP_SECRET, pageToken: chats.graph.token };
  forms ??= (await api.owner.post('/api/sources', source)).json();
});

const names = () => meta.heard.map(({ event_name }) => event_name);
const problem = async () => (await api.owner.get('/api/conversions')).json().metaProblem;
const move = (leadId, status, more = {}) => change(leadId, { status, ...more }).then(chats.settle);
const win = (leadId) => move(leadId, 'won', { amount: 45_000 });

async function fillInstantForm(more = {}) {
  const id = chats.graph.addLead(String(ids++), newPhone(), 'Asha Meena', {
    created_time: daysAgo(0.01),
    ...more,
  });
  const { body, headers } = metaNotice([id]);
  await api.visitor.post(new URL(forms.url).pathname, body, { headers });
  await chats.settle();
  const stored = api.db.selectFrom('enquiries').select('leadId').where('outsideId', '=', `meta:${id}`);
  return { id, ...(await stored.executeTakeFirstOrThrow()) };
}

describe('a lead from an Instant Form', () => {
  test('is reported at each stage from the first, once, by its id alone', async () => {
    const { id, leadId } = await fillInstantForm();
    expect(names()).toEqual(['Lead']);
    for (const status of ['contacted', 'qualified', 'contacted']) await move(leadId, status);
    await move(leadId, 'lost', { lostReason: 'Too dear' });
    await win(leadId);
    expect(names()).toEqual(['Lead', 'Contacted', 'Qualified', 'Lost', 'Purchase']);
    for (const { action_source, user_data, custom_data } of meta.heard)
      expect([action_source, user_data, custom_data.event_source]).toEqual([
        'system_generated',
        { lead_id: id },
        'crm',
      ]);
    expect(
      (await api.owner.get(`/api/leads/${String(leadId)}/export`)).json().advertising.stagesToldToMeta,
    ).toHaveLength(4);
  });

  test('is reported at no stage with an empty box, and at no more once they withdraw', async () => {
    const declined = await fillInstantForm({ custom_disclaimer_responses: [{ is_checked: '' }] });
    const withdrew = await fillInstantForm();
    await change(withdrew.leadId, { doNotContact: true });
    for (const { leadId } of [declined, withdrew]) await move(leadId, 'qualified').then(() => win(leadId));
    expect(meta.heard).toMatchObject([{ event_name: 'Lead', user_data: { lead_id: withdrew.id } }]);
  });

  test('has nothing sent that is over seven days old, and a refused stage sent later', async () => {
    const { leadId } = await fillInstantForm({ created_time: daysAgo(8) });
    meta.next = 'refuse';
    await move(leadId, 'qualified');
    expect([names(), await problem()]).toEqual([[], expect.stringContaining('Try again later')]);
    await chats.later();
    expect([names(), await problem()]).toEqual([['Qualified'], null]);
  });
});

describe('a visitor from an ad', () => {
  async function visit(more) {
    const phone = newPhone();
    const enquiry = { form: 'hero', name: 'Asha', phone, landingPage: '/courses?fbclid=IwAR1', ...more };
    await api.visitor.post('/api/enquiries', enquiry, { headers: { 'user-agent': 'A phone/1.0' } });
    return (
      await api.db.selectFrom('leads').select('id').where('phone', '=', phone).executeTakeFirstOrThrow()
    ).id;
  }

  test('is a website event at the win, once however many replicas ask', async () => {
    const leadId = await visit(CONSENT);
    await move(leadId, 'qualified');
    await change(leadId, { status: 'won', amount: 45_000 });
    await Promise.all([1, 2, 3].map(() => tellMeta.run(api.context, {})));
    expect(meta.heard).toEqual([
      {
        event_name: 'Purchase',
        event_id: expect.stringMatching(/^win-/),
        event_time: expect.any(Number),
        action_source: 'website',
        event_source_url: 'https://site.example/',
        user_data: { fbc: expect.stringMatching(/^fb\.1\.\d{13}\.IwAR1$/), client_user_agent: 'A phone/1.0' },
        custom_data: { value: 45_000, currency: 'INR' },
      },
    ]);
  });

  test('has their browser kept only with consent and a click, and erased with them', async () => {
    const kept = () => api.db.selectFrom('adBrowsers').selectAll().execute();
    for (const more of [{}, { offers: true }, { ...CONSENT, landingPage: '/' }]) await win(await visit(more));
    expect([await kept(), meta.heard]).toEqual([[], []]);
    const leadId = await visit(CONSENT);
    expect((await api.owner.get(`/api/leads/${String(leadId)}/export`)).json().advertising.browsers).toEqual([
      'A phone/1.0',
    ]);
    await api.owner.delete(`/api/leads/${String(leadId)}`);
    expect(await kept()).toEqual([]);
  });

  test('whose browser is unknown is still reported, as no website event', async () => {
    const leadId = await visit(CONSENT);
    await api.db.deleteFrom('adBrowsers').execute();
    await win(leadId);
    expect(meta.heard).toMatchObject([{ action_source: 'other' }]);
  });
});

describe('a chat from an ad', () => {
  const chat = (referral = AD) => chats.hear({ text: 'Fees?', referral });
  const askInAds = () =>
    api.db
      .updateTable('advertiserSettings')
      .set({ metaChatsAskSince: daysAgo(1) })
      .execute();

  test('is reported only with consent: from the ad, or from a tick on the site', async () => {
    await win((await chat()).leadId);
    expect(meta.heard).toEqual([]);
    const { from, leadId } = await chats.hear({
      name: 'Asha',
      text: 'Fees?',
      referral: { ...AD, ctwa_clid: 'Aff2' },
    });
    await enquire({ phone: from, ...CONSENT });
    await win(leadId);
    expect(meta.heard).toMatchObject([
      {
        action_source: 'business_messaging',
        messaging_channel: 'whatsapp',
        user_data: { ctwa_clid: 'Aff2', whatsapp_business_account_id: chats.meta.source.businessAccountId },
      },
    ]);
  });

  test('is not reported after STOP, or without a click', async () => {
    await askInAds();
    const { from, leadId } = await chat();
    await chats.hear({ from, text: 'STOP' });
    await win(leadId);
    await win((await chat({ ...AD, ctwa_clid: undefined })).leadId);
    expect(meta.heard).toEqual([]);
  });

  test('waits for the permission that it needs, and is not sent again after a lost answer', async () => {
    await askInAds();
    meta.mayManageEvents = false;
    await win((await chat()).leadId);
    expect(await problem()).toContain('whatsapp_business_manage_events');
    Object.assign(meta, { mayManageEvents: true, next: 'lose-answer' });
    await chats.later();
    await chats.later();
    expect(names()).toEqual(['Purchase']);
  });
});

test("Google's files hold the same wins, for 90 days from the click", async () => {
  for (const [gclid, clicked, won] of [
    ['recent', 89, 1],
    ['stale', 91, 30],
  ]) {
    const { leadId } = await enquire({ landingPage: `/?gclid=${gclid}`, ...CONSENT }, daysAgo(clicked));
    await win(leadId);
    await api.db
      .updateTable('admissions')
      .set({ admittedAt: daysAgo(won) })
      .where('leadId', '=', leadId)
      .execute();
  }
  const linesOf = async (name) =>
    (await api.owner.get(`/api/conversions/${name}.csv`)).body.trim().split('\n');
  const [headings, row, ...more] = await linesOf('google-data-manager');
  expect([headings, row, more]).toEqual([
    'Google Click ID,Conversion Name,Conversion Time,Conversion Value,Conversion Currency,Order ID',
    expect.stringMatching(/^recent,Enrolled,[\d-]{10}T[\d:]{8}\+05:30,45000,INR,win-\d+$/),
    [],
  ]);
  const time = row.split(',')[2];
  expect(Math.abs(Date.parse(time) - Date.parse(daysAgo(1)))).toBeLessThan(600_000);
  expect((await linesOf('google')).slice(2)).toEqual([
    `recent,Enrolled,${time.slice(0, 19).replace('T', ' ')},45000,INR`,
  ]);
});
