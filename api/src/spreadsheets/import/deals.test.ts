import { namesIn } from '@parkota/api-contract/rules/enquiry-fields';
import { beforeEach, expect, test } from '@jest/globals';
import { deskOf } from '../../testing/desk';
import { forgetLeads, importerOf } from '../../testing/spreadsheets';
import { useTestApi } from '../../testing/test-api';
import { COMPANY_HEADINGS } from '../reading/meanings';
import { NOTES } from './tally';

const api = useTestApi({ rateLimits: false });
const { send, begin, undo, preview } = importerOf(api);
const { enquire, read, list } = deskOf(api);
beforeEach(() => forgetLeads(api.db));

async function facts() {
  const leads = await Promise.all((await list()).items.map(({ id }) => read(id)));
  return leads
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .map(({ company, expectedValue, tags, people }) => [
      company,
      expectedValue,
      tags,
      people.map(({ id: _id, ...rest }) => rest),
    ]);
}

test('each heading for a company gives the lead its company, and so does a column that staff choose', async () => {
  const headings = [...namesIn(COMPANY_HEADINGS), 'COMPANY_NAME', "Student's company"];
  const rows = headings.map((_, at) => `Asha,${9414000100 + at},${','.repeat(at)}Acme`);
  await send([`Name,Phone,${headings.join()}`, ...rows].join('\n'));
  await begin('Name,Phone,Works at\nOm,9414000001,Acme', { columns: ['name', 'phone', 'company'] });
  expect((await list({ company: 'acme' })).total).toBe(headings.length + 1);
});

test('a file gives tags and a value, its city is found, and what cannot be used is kept as text', async () => {
  const file =
    'Name,Phone,City,Tags,Expected value\nAsha,9414000001,सीकर,"Fair; VIP","₹1,20,000"\nOm,9414000002,Kota,fair,about 2 lakh';
  await send(file);
  await send(file);
  expect(await facts()).toEqual([
    [null, 120_000, ['Fair', 'VIP'], []],
    [null, null, ['Fair'], []],
  ]);
  for (const q of ['सीकर', 'kota', '2 lakh', 'vip'])
    expect((await list({ q })).items).toMatchObject([{ enquiryCount: 1 }]);
});

test('a list whose tags were once kept as text doubles nothing when it comes again, and now gives them', async () => {
  const file = 'Name,Phone,Company,Tags\nAsha,9414000001,Acme,Fair';
  await begin(file, { columns: ['name', 'phone', 'other', 'other'] });
  await begin(file, { columns: ['name', 'phone', 'company', 'tags'] });
  expect((await list()).items).toMatchObject([{ enquiryCount: 1, company: 'Acme', tags: ['Fair'] }]);
});

test("a file leaves staff's work alone, and its undo takes back only its own", async () => {
  const { leadId } = await enquire({ phone: '9414000001' });
  await api.owner.patch(`/api/leads/${leadId}/deal`, { expectedValue: 500 });
  await api.owner.post('/api/leads/tags', { ids: [leadId], add: ['Own', 'Dropped'] });
  await api.owner.post('/api/leads/tags', { ids: [leadId], remove: ['Dropped'] });
  const file = 'Name,Phone,Company,Tags,Expected value\nAsha,9414000001,Filed,"own,dropped,New",900';
  const { conflicts, notes } = (await preview(file)).report;
  expect(conflicts.items).toEqual([{ row: 2, field: 'expectedValue', inFile: '₹900', atDesk: '₹500' }]);
  expect(JSON.stringify(notes)).toContain(NOTES.tagged);
  const id = await begin(file, { replacesStaffWork: true });
  expect(await facts()).toEqual([['Filed', 900, ['Own', 'New'], []]]);
  await undo(id);
  await api.runJobs();
  expect([await facts(), (await list({ q: 'filed' })).total]).toEqual([[[null, 500, ['Own'], []]], 0]);
});

test.each(['csv', 'xlsx'])(
  'an export as %s brings it all to another site, and changes nothing on its own',
  async (format) => {
    const asha = (await enquire({ name: 'Asha', phone: '9414000001', company: 'Typo' })).leadId;
    await enquire({ name: 'Asha', phone: '9414000001', message: 'Again' });
    const kabir = (await enquire({ name: 'Kabir', company: 'Cleared' })).leadId;
    await enquire({ name: 'Om', company: '=Typed' });
    await api.owner.patch(`/api/leads/${asha}/deal`, { company: 'Acme, "North"', expectedValue: 0 });
    await api.owner.patch(`/api/leads/${kabir}/deal`, { company: null });
    await api.owner.post('/api/leads/tags', { ids: [asha], add: ['+1', 'मेला'] });
    await api.owner.post(`/api/leads/${asha}/people`, { name: 'Ram', role: 'Father', phone: '9414000009' });
    const before = await facts();
    const { rawPayload } = await api.owner.get(`/api/leads/export?format=${format}`);
    expect(await send(rawPayload)).toMatchObject({ added: 0, merged: 0, skipped: 4 });
    expect(await facts()).toEqual(before);
    await forgetLeads(api.db);
    await send(rawPayload);
    expect(await facts()).toEqual(before);
    for (const q of ['north', '9414000009']) expect((await list({ q })).total).toBe(1);
  },
);
