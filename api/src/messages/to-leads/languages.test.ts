import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { leadLanguages } from '../../migrations/064-lead-languages';
import { languageOfText } from '../../leads/language';
import { useWhatsapp } from '../../testing/chats';
import { deskOf, newPhone } from '../../testing/desk';
import { day, feesOf } from '../../testing/fees';
import { startMailServer } from '../../testing/receivers';
import { forgetLeads, importFile } from '../../testing/spreadsheets';
import { studentsOf } from '../../testing/students';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi({ rateLimits: false });
const chats = useWhatsapp(api);
const { enquire, read, change, story } = deskOf(api);
const { addBatch } = feesOf(api);
const { admit } = studentsOf(api);

const HINDI = { pageLanguage: 'hi' };
const COURSE = 'एसओसी एनालिस्ट';
const languageOf = async ({ leadId }) => (await read(leadId)).language;
const asking = (fields = {}) => enquire({ interests: ['soc-analyst'], offers: true, ...fields });
const desk = { name: '', address: 'desk@example.com' };
let smtp;
const mailTo = (email) => smtp.mails.find(({ recipients }) => recipients.includes(email));

async function translate(subject, id, texts) {
  const address = `/api/languages/hi/${subject}/${id}`;
  const { version } = (await api.owner.get(address)).json();
  const saved = await api.owner.put(address, {
    version,
    texts: Object.entries(texts).map(([key, text]) => ({ key, text })),
  });
  expect(saved.statusCode).toBe(200);
}

beforeAll(async () => {
  smtp = await startMailServer();
  api.context.config.mail = { smtpUrl: smtp.url, from: desk, to: [desk] };
  await translate('documents', 'course.soc-analyst', { title: COURSE, fee: '₹20,000 से' });
  await translate('lists', await addBatch({ date: '2199-03-01', timing: 'Evenings' }), { timing: 'शाम को' });
});
afterAll(() => smtp.stop());

describe("a lead's language", () => {
  test('is that of their latest form, which a walk-in does not change, until staff choose', async () => {
    const first = await enquire();
    const { phone, leadId } = first;
    expect(await languageOf(first)).toBe('en');
    const second = await enquire({ ...HINDI, phone, message: 'फ़ीस?' });
    await api.owner.post('/api/leads', { name: 'Asha', phone });
    expect([second.extra, await languageOf(first)]).toEqual([{}, 'hi']);

    await change(leadId, { language: 'en' });
    await enquire({ ...HINDI, phone, message: 'बैच?' });
    expect(await languageOf(first)).toBe('en');
    expect(await story(leadId)).toContain('corrected language English');
    expect((await change(leadId, { language: 'fr' })).json().message).toBe('The language must be en or hi');
  });

  test("is not a form's own question about languages", async () => {
    expect(await enquire({ language: 'Python' })).toMatchObject({
      language: 'en',
      extra: { language: 'Python' },
    });
  });

  test('passes to the kept lead of a merge, and goes back when that is undone', async () => {
    const [other, kept] = [await enquire({ name: 'Tara' }), await enquire()];
    await change(other.leadId, { language: 'hi' });
    await api.owner.post(`/api/leads/${kept.leadId}/merge`, { otherId: other.leadId });
    expect(await languageOf(kept)).toBe('hi');
    await api.owner.post(`/api/leads/${kept.leadId}/unmerge`, { otherId: other.leadId });
    expect([await languageOf(kept), await languageOf(other)]).toEqual(['en', 'hi']);
  });

  test('survives an export and an import', async () => {
    await forgetLeads(api.db);
    await enquire({ ...HINDI, name: 'Form' });
    await change((await enquire({ name: 'Chosen' })).leadId, { language: 'hi' });
    await change((await enquire({ ...HINDI, name: 'Overruled' })).leadId, { language: 'en' });
    const file = (await api.owner.get('/api/leads/export?format=csv&view=all')).rawPayload;
    await forgetLeads(api.db);
    await importFile(api.owner, file);
    const { items } = (await api.owner.get('/api/leads?view=all')).json();
    expect(Object.fromEntries(items.map(({ name, language }) => [name, language]))).toEqual({
      Form: 'hi',
      Chosen: 'hi',
      Overruled: 'en',
    });
  });

  test('is known after an upgrade, from the notice that their latest form showed', async () => {
    const parent = await enquire({ noticeVersion: '2026-12-hi-ads', notice: 'सूचना' });
    const [student, both] = [
      await enquire({ noticeVersion: '2026-12' }),
      await enquire({ noticeVersion: '2026-12-hi' }),
    ];
    await enquire({ phone: both.phone, message: 'Again', noticeVersion: '2026-12' });
    await sql
      .raw(`
      alter table enquiries drop language; alter table leads drop chosen_language;
      alter table message_templates drop hindi; alter table acknowledgement drop hindi; ${leadLanguages}`)
      .execute(api.db);
    expect(await Promise.all([parent, student, both].map(languageOf))).toEqual(['hi', 'en', 'en']);
    expect((await read(parent.leadId)).enquiries).toMatchObject([
      { notice: 'सूचना', noticeVersion: '2026-12-hi-ads' },
    ]);
  });

  test("comes with the course from a Hindi page's WhatsApp sentence", async () => {
    const chatCode = `नमस्ते, मुझे इस कोर्स के बारे में पूछना है: ${COURSE}.`;
    expect(
      (await api.owner.post('/api/leads', { name: 'सीमा', phone: newPhone(), chatCode })).json(),
    ).toMatchObject({
      language: 'hi',
      enquiries: [{ topic: 'SOC Analyst', interests: ['soc-analyst'] }],
    });
  });
});

test('a phone number may be typed in Devanagari digits', async () => {
  expect((await enquire({ ...HINDI, phone: '+९१ ९८२९०-१२३४५' })).phone).toBe('+919829012345');
});

test.each([
  ['नमस्ते {name}, your {course} batch begins on {batch}.', 'en'],
  ['Ethical Hacking Diploma का बैच {batch} से है।', 'hi'],
  ['फ़ीस: {fee}\nhttps://example.com/a/long/address/of/many/words', 'hi'],
  ['{course}', 'en'],
])('"%s" is written in %s', (text, language) => expect(languageOfText(text)).toBe(language));

describe('a Hindi version', () => {
  const FACTS = { subject: '', text: 'For you: {course}, {batch}, {fee}', isOffer: false };
  const hindi = { subject: '', text: 'आपके लिए: {course}, {batch}, {fee}' };
  const IN_ENGLISH = 'For you: SOC Analyst, 1 March 2199 (Evenings), From ₹20,000';
  const IN_HINDI = `आपके लिए: ${COURSE}, 1 मार्च 2199 (शाम को), ₹20,000 से`;
  const preview = async (leads, message) =>
    (
      await api.owner.post('/api/leads/messages/preview', {
        ids: leads.map(({ leadId }) => leadId),
        channel: 'whatsapp',
        ...message,
      })
    )
      .json()
      .items.map(({ text }) => text);

  test('is chosen for each lead, and facts are in the language of the words round them', async () => {
    const leads = [await asking(), await asking(HINDI)];
    expect(await preview(leads, { ...FACTS, hindi })).toEqual([IN_ENGLISH, IN_HINDI]);
    expect(await preview(leads, FACTS)).toEqual([IN_ENGLISH, IN_ENGLISH]);
    expect(await preview(leads, { ...FACTS, ...hindi })).toEqual([IN_HINDI, IN_HINDI]);
  });

  test('comes with each first template, is checked like the English, and stays until it is removed', async () => {
    const { items } = (await api.owner.get('/api/templates')).json();
    expect(items.map((one) => languageOfText(one.hindi.text))).toEqual(['hi', 'hi', 'hi']);
    const [{ id, hindi: first, ...english }] = items;
    const save = async (more) =>
      (await api.owner.put(`/api/templates/${id}`, { ...english, ...more })).json();
    expect((await save({ hindi: { subject: '', text: '{fees}' } })).fields).toEqual({
      'hindi.text': expect.stringContaining('{fees} cannot'),
    });
    expect((await save({})).hindi).toEqual(first);
    expect((await save({ hindi })).hindi).toEqual(hindi);
    expect((await save({ hindi: null })).hindi).toBeNull();
  });

  test('is mailed among many, with a way to stop the mails that is Hindi too', async () => {
    const leads = [
      await asking({ email: 'en@example.com' }),
      await asking({ ...HINDI, email: 'hi@example.com' }),
    ];
    await api.owner.post('/api/leads/mail', { ...FACTS, hindi, ids: leads.map(({ leadId }) => leadId) });
    await api.runJobs();
    expect(mailTo('en@example.com').text).toContain(IN_ENGLISH);
    const { text, subject } = mailTo('hi@example.com');
    expect([subject, text]).toEqual(['Parkota Cyber का जवाब', expect.stringContaining(IN_HINDI)]);
    const [link] = /\/api\/unsubscribe\S+/.exec(text);
    expect(text).not.toContain('no more mail');
    expect((await api.visitor.get(link)).body).toMatch(/lang="hi".*ईमेल बंद करें/s);
  });

  test('of the acknowledgement answers a Hindi form', async () => {
    const stored = (await api.owner.get('/api/acknowledgement')).json();
    await api.owner.put('/api/acknowledgement', { ...stored, isOn: true });
    await asking({ ...HINDI, email: 'ack-hi@example.com' });
    await asking({ email: 'ack-en@example.com' });
    await api.runJobs();
    await api.owner.put('/api/acknowledgement', stored);
    expect(mailTo('ack-hi@example.com')).toMatchObject({
      subject: stored.hindi.subject,
      text: expect.stringContaining(COURSE),
    });
    expect(mailTo('ack-en@example.com')).toMatchObject({
      subject: stored.subject,
      text: expect.stringContaining('SOC Analyst'),
    });
  });

  test('of a reminder names the course, the amount and the day', async () => {
    const instalments = [{ dueOn: day(5), amount: 10_000 }];
    const { id } = await admit({ amount: 10_000, interest: 'soc-analyst', instalments }, HINDI);
    const { text } = (await api.owner.post(`/api/admissions/${id}/remind`, { channel: 'whatsapp' })).json();
    expect(text).toMatch(
      new RegExp(`^नमस्ते.*${COURSE} की फ़ीस के ₹10,000 \\d+ \\p{sc=Deva}+ \\d{4} तक जमा करने हैं`, 'su'),
    );
  });

  test("is chosen among Meta's templates, if it takes the same values under the same consent", async () => {
    const approve = (name, language, text, category = 'UTILITY') =>
      chats.meta.templates.push({
        name,
        language,
        status: 'APPROVED',
        category,
        components: [{ type: 'BODY', text }],
      });
    approve('starts', 'en', 'It begins on {{batch}}');
    approve('starts', 'hi', 'बैच {{batch}} से है');
    approve('other_blanks', 'en', 'Hello {{1}}');
    approve('other_blanks', 'hi', 'नमस्ते {{1}}, {{2}}');
    approve('other_consent', 'en', 'Welcome');
    approve('other_consent', 'hi', 'स्वागत है', 'MARKETING');
    const ids = [(await asking()).leadId, (await asking(HINDI)).leadId];
    const texts = async (template) =>
      (await api.owner.post('/api/leads/whatsapp/preview', { ids, template }))
        .json()
        .items.map(({ text }) => text);
    const [english, inHindi] = ['It begins on 1 March 2199 (Evenings)', 'बैच 1 मार्च 2199 (शाम को) से है'];
    expect(await texts({ name: 'starts' })).toEqual([english, inHindi]);
    expect(await texts({ name: 'starts', language: 'en', orHindi: true })).toEqual([english, inHindi]);
    expect(await texts({ name: 'starts', language: 'en' })).toEqual([english, english]);
    expect(await texts({ name: 'other_blanks' })).toEqual(['Hello Asha', 'Hello Asha']);
    expect(await texts({ name: 'other_consent' })).toEqual(['Welcome', 'Welcome']);
    expect((await chats.reply(ids[1], { template: { name: 'starts' } })).template.language).toEqual({
      code: 'hi',
    });
  });
});
