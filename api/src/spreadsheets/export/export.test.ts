import { beforeEach, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import * as fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { readSheet } from 'read-excel-file/node';
import { forgetLeads, importFile } from '../../testing/spreadsheets';
import { useTestApi } from '../../testing/test-api';
import { guardFormula, undoFormulaGuard } from '@parkota/api-contract/rules/formula-guard';

const api = useTestApi({ rateLimits: false });
beforeEach(() => forgetLeads(api.db));

const ASHA = {
  name: 'आशा मीणा',
  phone: '+919876543210',
  message: 'Fees, "all in"?\nAnd <b>dates</b> & times',
};
const enquire = async (fields) => (await api.visitor.post('/api/enquiries', fields)).json().id;
const exported = async (query) => (await api.owner.get(`/api/leads/export?${query}`)).rawPayload;
const csvRows = async (query = '') =>
  parse<Record<string, string>>(await exported(`format=csv&${query}`), { bom: true, columns: true });
const list = async (path) => (await api.owner.get(`${path}?limit=200`)).json().items;

test('a CSV is UTF-8 with a byte-order mark, a row for each enquiry, and nothing that would run', async () => {
  const id = await enquire({ ...ASHA, topic: '=1+1', utm_campaign: '@sum(A1)' });
  expect((await exported('format=csv')).toString('hex', 0, 3)).toBe('efbbbf');
  const rows = await csvRows();
  expect(rows).toMatchObject([
    {
      ID: id,
      Name: ASHA.name,
      Phone: "'+919876543210",
      Message: ASHA.message,
      Topic: "'=1+1",
      Status: 'new',
    },
  ]);
  expect(Object.values(rows[0]).filter((cell) => /^[=+\-@\t\r]/.test(cell))).toEqual([]);
});

test("each of a page's questions has a column, and comes back from an import once", async () => {
  const extra = { 'क्या laptop है?': 'हाँ', Phone: 'Android', '=Why?': '=Because' };
  const answers = Object.entries(extra).map(([question, answer]) => [`answer:${question}`, answer]);
  await enquire({ ...ASHA, form: 'page-demo', ...Object.fromEntries(answers) });
  await enquire({ name: 'Ravi', phone: '9000000002', company: 'Not a question' });
  const [ravi, asha] = await csvRows();
  expect(Object.entries(asha).slice(-3)).toEqual([
    ['क्या laptop है?', 'हाँ'],
    ['Answer: Phone', 'Android'],
    ["'=Why?", "'=Because"],
  ]);
  expect(ravi['क्या laptop है?']).toBe('');
  const file = await exported('format=csv');
  await forgetLeads(api.db);
  await importFile(api.owner, file);
  const back = (await list('/api/enquiries')).find(({ name }) => name === ASHA.name);
  expect([back.phone, Object.entries(back.extra)]).toEqual([ASHA.phone, Object.entries(extra)]);
});

test('an XLSX has only text cells', async () => {
  await enquire({ ...ASHA, topic: '=1+1' });
  const file = await exported('format=xlsx');
  const [, row] = await readSheet(file);
  expect(row.slice(0, 5)).toEqual([ASHA.name, ASHA.phone, null, '=1+1', ASHA.message]);
  const cells = strFromU8(unzipSync(file)['xl/worksheets/sheet1.xml']).match(/<[cf][ >][^>]*/g);
  expect(cells.filter((cell) => !cell.includes('t="inlineStr"'))).toEqual([]);
});

test('with dates=cells, its dates are date cells on the clocks of the site', async () => {
  await importFile(api.owner, 'Name,Phone,Date\nRavi,9000000002,2025-03-04T05:00Z');
  const [headings, row] = await readSheet(await exported('format=xlsx&dates=cells'));
  expect(row[headings.indexOf('Received')]).toEqual(new Date('2025-03-04T10:30Z'));
});

test.each(['csv', 'xlsx'])(
  'no cell of a %s is too long for Excel, and an import joins the parts again',
  async (format) => {
    const texts = [' a', '🙂', '"', '=', '🙂a'].map((unit) =>
      Array.from(unit.repeat(5000)).slice(0, 5000).join('').trim(),
    );
    const extra = Object.fromEntries(Array.from({ length: 20 }, (_, at) => [`field${at}`, texts[at % 5]]));
    await enquire({ ...ASHA, ...extra });
    const file = await exported(`format=${format}`);
    const rows = format === 'csv' ? parse(file, { bom: true }) : await readSheet(file);
    expect(rows.flat().filter((cell) => String(cell).length > 32_767)).toEqual([]);
    await forgetLeads(api.db);
    await importFile(api.owner, file);
    expect((await list('/api/enquiries'))[0].extra).toEqual(extra);
  },
);

test('a merged lead comes back under its own name and phone, and only the numbers that found it do', async () => {
  await enquire({ name: 'A. Meena', phone: '9000000002' });
  await enquire({ ...ASHA, email: 'mistyped@example.com' });
  const [kept, duplicate] = await list('/api/leads');
  await api.owner.put(`/api/leads/${kept.id}/details`, { name: ASHA.name, phone: ASHA.phone, email: null });
  await api.owner.post(`/api/leads/${kept.id}/merge`, { otherId: duplicate.id });
  const file = await exported('format=csv');
  await forgetLeads(api.db);
  await importFile(api.owner, file);
  expect(await list('/api/leads')).toMatchObject([
    { name: ASHA.name, phone: ASHA.phone, email: null, enquiryCount: 2 },
  ]);
  await enquire({ name: 'Asha', phone: '9000000002' });
  await enquire({ name: 'A stranger', email: 'mistyped@example.com' });
  expect((await list('/api/leads')).map(({ enquiryCount }) => enquiryCount)).toEqual([1, 3]);
});

test("takes the list's filters, and logs the export without the search", async () => {
  await enquire({ ...ASHA, form: 'hero' });
  await enquire({ ...ASHA, name: 'Asha M', form: 'syllabus' });
  await enquire({ name: 'Ravi', phone: '9000000002', form: 'hero' });
  await enquire({ name: 'Bot', phone: '9000000003', website: 'trap' });
  const names = async (query) => (await csvRows(query)).map(({ Name }) => Name);
  expect(await names('')).toEqual(['Ravi', 'Asha M', ASHA.name]);
  expect(await names('view=spam')).toEqual(['Bot']);
  expect(await names('status=won')).toEqual([]);
  expect(await names('form=syllabus')).toEqual(['Asha M']);
  expect(await names('q=asha')).toEqual(['Asha M', ASHA.name]);
  expect((await list('/api/audit'))[0]).toMatchObject({
    action: 'exported-leads',
    detail: '2 rows as CSV, view "all", filtered',
  });
});

test('misses and repeats no row across its batches, also of one very busy lead', async () => {
  const rows = Array.from({ length: 1700 }, (_, at) => `Person ${at},${9000000000 + Math.min(at, 1100)}`);
  await importFile(api.owner, ['Name,Phone', ...rows].join('\n'));
  const names = (await csvRows()).map(({ Name }) => Name);
  expect([names.length, new Set(names).size]).toEqual([1700, 1700]);
});

test.each(['csv', 'xlsx', 'xlsx&dates=cells'])(
  'importing the %s export adds no duplicate, and on an empty site restores every value',
  async (format) => {
    await enquire({
      ...ASHA,
      email: 'asha@example.com',
      topic: "'=quoted",
      interests: 'ceh,soc',
      offers: true,
      company: '-Acme',
      utm_source: 'Instagram',
      page: '/ceh',
    });
    await enquire({
      ...ASHA,
      name: 'Line\nbreak',
      email: 'asha@example.com',
      message: '=1+1 _x000A_ \f\u0001 a\rb 🙂',
    });
    await enquire({ name: 'Her brother', phone: ASHA.phone, message: '"Urgent"\nplease' });
    const [brother, asha] = await list('/api/leads');
    await api.owner.patch(`/api/leads/${asha.id}`, {
      status: 'lost',
      lostReason: 'Too far',
      doNotContact: true,
    });
    await api.owner.patch(`/api/leads/${brother.id}`, {
      status: 'qualified',
      assigneeId: 1,
    });
    await enquire({ name: 'A friend', phone: '9414000007' });
    await api.owner.patch(`/api/leads/${brother.id + 1}`, { followUpAt: '2031-01-15T05:30:00.000Z' });
    const everything = async () => ({
      enquiries: (await list('/api/enquiries')).map((enquiry) => ({ ...enquiry, leadId: 0 })),
      leads: (await list('/api/leads')).map((lead) => ({ ...lead, id: 0 })),
    });
    const before = await everything();
    expect(before.leads.map(({ status }) => status)).toEqual(['new', 'qualified', 'lost']);
    const file = await exported(`format=${format}`);

    expect((await importFile(api.owner, file)).json()).toMatchObject({
      added: 0,
      merged: 0,
      skipped: 4,
      rejected: [],
    });
    expect(await everything()).toEqual(before);

    await forgetLeads(api.db);
    expect((await importFile(api.owner, file)).json()).toMatchObject({
      added: 3,
      merged: 1,
      rejected: [],
      notes: [],
    });
    expect(await everything()).toEqual(before);
  },
);

test('any text is harmless once guarded, and the same once the guard is undone', () => {
  const texts = fc.string({ unit: fc.constantFrom("'", '=', '+', '-', '@', ' ', '\t', 'a') });
  const holds = (text) =>
    !/^\s*[=+\-@]/.test(guardFormula(text)) && undoFormulaGuard(guardFormula(text)) === text;
  expect(fc.check(fc.property(texts, holds), { seed: 5, numRuns: 1000 }).counterexample).toBeNull();
});
