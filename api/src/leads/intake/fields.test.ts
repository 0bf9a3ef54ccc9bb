// Every field in the table, through every way in and out. A new field is tested here as soon as it is in the table.
import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import {
  FIELD_NAMES,
  fieldOf,
  mapFields,
  namesIn,
  TEXT_FIELDS,
} from '@parkota/api-contract/rules/enquiry-fields';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { startMailServer, startWebhookReceiver } from '../../testing/receivers';
import { forgetLeads, importerOf } from '../../testing/spreadsheets';
import { useTestApi } from '../../testing/test-api';
import { readEnquiry } from './read-enquiry';
import { fingerprintOf } from './take-enquiries';

const api = useTestApi({ rateLimits: false });
const { send, enquiries, enquire, recent, undo } = importerOf(api);
let smtp, hook, senderPath;

beforeAll(async () => {
  [smtp, hook] = await Promise.all([startMailServer(), startWebhookReceiver()]);
  const { url } = (await api.owner.post('/api/sources', { kind: 'generic', name: 'A directory' })).json();
  senderPath = new URL(url).pathname;
});
afterAll(() => Promise.all([smtp.stop(), hook.stop()]));
beforeEach(() => forgetLeads(api.db));

const PERSON = { name: 'Asha Rao', phone: '+919414000001', email: 'asha@example.com' };
const ALL = { ...PERSON, ...mapFields(TEXT_FIELDS, ({ label }) => `Her ${label}, हिंदी में`) };

const labelled = (values) =>
  Object.fromEntries(
    FIELD_NAMES.filter((name) => name in values).map((name) => [fieldOf(name).label, values[name]]),
  );
const importRow = (row) => send(stringify([row], { header: true }));
const fromSender = (row) => api.visitor.post(senderPath, row);

/** Each enquiry's answers are a list, so that a test sees one too many. */
const stored = async () =>
  (await enquiries()).map(({ extra, ...fields }) => ({ ...fields, answers: Object.entries(extra) }));
const only = (fields, answers = {}) => [{ ...fields, answers: Object.entries(answers) }];

test.each([
  ['a form', () => enquire(ALL)],
  ['a walk-in', () => api.owner.post('/api/leads', ALL)],
  ['a sender', () => fromSender(labelled(ALL))],
  ['a file', () => importRow(labelled(ALL))],
])('%s fills in every field, and the desk is given each', async (_way, give) => {
  await give();
  expect(await stored()).toMatchObject(only(ALL));
  const [{ leadId }] = await enquiries();
  expect((await api.owner.get(`/api/leads/${leadId}`)).json().enquiries).toMatchObject([ALL]);
});

test("every field is in the staff's mail and in the webhook", async () => {
  const [from, to] = ['site', 'desk'].map((name) => ({ name, address: `${name}@example.com` }));
  Object.assign(api.context.config, {
    mail: { smtpUrl: smtp.url, from, to: [to] },
    webhook: { url: hook.url, secret: 'a shared secret' },
  });
  await enquire(ALL);
  await api.runJobs();
  for (const value of Object.values(ALL)) expect(smtp.mails[0].text).toContain(value);
  expect(JSON.parse(hook.calls[0].body).enquiry).toMatchObject(ALL);
});

test.each(['csv', 'xlsx'])('every field comes back from an export as %s', async (format) => {
  await enquire(ALL);
  const { rawPayload } = await api.owner.get(`/api/leads/export?format=${format}`);
  await forgetLeads(api.db);
  await send(rawPayload);
  expect(await stored()).toMatchObject(only(ALL));
});

describe.each(FIELD_NAMES)('%s', (name) => {
  const { label, max, aliases, formNames, inFiles, fromSenders } = fieldOf(name);
  const { [name]: value, ...others } = ALL;

  test('is known by each of its names', async () => {
    const ways = [
      [enquire, others, namesIn(formNames)],
      [fromSender, labelled(others), namesIn(aliases, formNames, fromSenders)],
      [importRow, labelled(others), namesIn(aliases, inFiles)],
    ] as const;
    for (const [give, rest, names] of ways) {
      for (const alias of names) {
        await forgetLeads(api.db);
        await give({ ...rest, [alias]: value });
        expect([alias, await stored()]).toMatchObject([alias, only(ALL)]);
      }
    }
  });

  test('is refused by a form and by the desk when it is too long', async () => {
    const sent = { ...ALL, [name]: 'a'.repeat(max + 1) };
    for (const answer of [await enquire(sent), await api.owner.post('/api/leads', sent)])
      expect(answer.json().fields).toEqual({ [name]: expect.stringContaining(`${label} must be at most`) });
  });
});

describe.each(TEXT_FIELDS)('%s', (name) => {
  const { label, max } = fieldOf(name);

  test('has its own column in an export', async () => {
    await enquire(ALL);
    const { body } = await api.owner.get('/api/leads/export?format=csv');
    expect(parse(body, { bom: true, columns: true })).toMatchObject([{ [label]: ALL[name] }]);
  });

  test('is filled in when a list comes again with that column, and emptied by an undo', async () => {
    await importRow(labelled(PERSON));
    await importRow({ ...labelled(PERSON), [label]: ALL[name] });
    expect(await stored()).toMatchObject(only({ [name]: ALL[name] }));
    await undo((await recent())[0].id);
    await api.runJobs();
    expect(await stored()).toMatchObject(only({ [name]: null }));
  });

  test('makes another enquiry when a form or a list changes it', async () => {
    for (const value of ['One', 'Two']) await enquire({ ...PERSON, [name]: value });
    for (const value of ['Three', 'Four']) await importRow(labelled({ ...PERSON, [name]: value }));
    expect((await enquiries()).map((enquiry) => enquiry[name])).toEqual(['One', 'Two', 'Three', 'Four']);
  });

  test("is cut to fit when a sender's is too long", async () => {
    await fromSender({ ...PERSON, [label]: 'a'.repeat(max + 1) });
    expect(await stored()).toMatchObject(only({ [name]: 'a'.repeat(max) }));
  });
});

test("a form's other fields stay its own answers, whatever a sender or a file would mean by them", async () => {
  const own = { company: 'Acme', remarks: 'Evenings', mobile: '9414000002', नाम: 'आशा' };
  await enquire({ ...PERSON, ...own, 'answer:Topic': 'Any' });
  expect(await stored()).toMatchObject(
    only({ ...PERSON, topic: null, message: null }, { ...own, Topic: 'Any' }),
  );
});

test("a sender's form name, numbers and yes-or-no answers are not taken for fields", async () => {
  const own = { form_name: 'Footer', student: 'yes', enquiry_no: '17' };
  await fromSender({ ...own, first_name: 'Asha', उपनाम: 'Rao', 'Your mobile no.': PERSON.phone });
  expect(await stored()).toMatchObject(
    only({ name: PERSON.name, phone: PERSON.phone, topic: null, message: null }, own),
  );
});

test('an enquiry has the fingerprint that it was stored with, also once an answer has become a field', () => {
  const sent = {
    ...PERSON,
    course: 'SOC',
    message: 'Fees?',
    city: 'Kota',
    company: 'Acme',
    notice: 'We call.',
  };
  expect(fingerprintOf(readEnquiry(sent))).toBe('vrwW4HEBaGEfxUAzbkBXtNGHUxsDSzRwi0zKuwXGbgA');
});
