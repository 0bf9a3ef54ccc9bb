// The desk's operations, for the model-based test. A new feature adds its own to COMMANDS.
import { expect } from '@jest/globals';
import fc from 'fast-check';
import { sendFile } from '../spreadsheets';
import { at, command, maybe, ok, pick, roundTrip } from './command';
import { contactsOf, type Desk, type Model } from './desk';
import { paidFor } from './fee-book';

const person = fc.record({
  name: fc.constantFrom(
    'Asha Meena',
    'Asha',
    'A. Meena',
    'Kabir Meena',
    'Dr Kabir',
    'Tara',
    'आशा',
    'No name given',
  ),
  phone: fc.constantFrom('+919414000001', '+919414000002', '+919414000003', '+919414000004'),
  email: maybe(undefined, 'asha@example.com', 'family@example.com'),
});
const sale = { amount: maybe(1000, 25_000), batch: maybe(0, 1) };
const status = fc.constantFrom('new', 'contacted', 'qualified', 'lost');
const SOON = '2031-01-01T05:00:00.000Z';

let sent = 0;

async function enquire({ who, isSpam }, { api, leads }: Desk, model: Model) {
  const fields = {
    ...who,
    message: `Enquiry ${++sent}`,
    utm_campaign: `c${sent % 3}`,
    pageLanguage: sent % 3 === 0 ? 'hi' : 'en',
    company: ['Acme Pvt. Ltd.', '', 'ACME pvt ltd', 'Birla Soft', ''][sent % 5],
    website: isSpam ? 'x' : '',
  };
  const { id } = ok(await api.visitor.post('/api/enquiries', fields));
  model.enquiries.add(id);
  const { leadId } = await api.db
    .selectFrom('enquiries')
    .select('leadId')
    .where('id', '=', id)
    .executeTakeFirst();
  const joined = leads.find((lead) => lead.id === leadId);
  if (joined) expect(contactsOf(joined).some((one) => one === who.phone || one === who.email)).toBe(true);
  return [leadId];
}

async function change({ api, leads }: Desk, place: number, body, ...refusals: number[]) {
  const lead = pick(leads, place);
  return lead && { was: lead, is: ok(await api.owner.patch(`/api/leads/${lead.id}`, body), ...refusals) };
}

function pair({ leads }: Desk, { lead, other }) {
  const kept = pick(leads, lead);
  const taken = pick(
    leads.filter((one) => one !== kept),
    other,
  );
  return taken && [kept, taken];
}

async function merge(given, desk: Desk) {
  const [kept, other] = pair(desk, given) ?? [];
  if (!kept) return undefined;
  const foreseen = ok(await desk.api.owner.get(`/api/leads/${kept.id}/merge?otherId=${other.id}`));
  const merged = ok(await desk.api.owner.post(`/api/leads/${kept.id}/merge`, { otherId: other.id }));
  expect(merged).toMatchObject({ ...foreseen, wins: { length: kept.wins.length + other.wins.length } });
  return [kept.id, other.id];
}

async function unmerge(given, { api, leads }: Desk) {
  const lead = pick(
    leads.filter(({ merges }) => merges.length > 0),
    given.lead,
  );
  if (lead)
    ok(await api.owner.post(`/api/leads/${lead.id}/unmerge`, { otherId: pick(lead.merges, given.other).id }));
  return lead && [lead.id];
}

async function importRows({ api }: Desk, rows, replacesStaffWork) {
  const lines = rows.map(({ who, says, course, deal }) =>
    [who.name, who.phone, who.email, says, course, deal].join(),
  );
  const file = ['Name,Phone,Email,Status,Course,Company,Tags,Expected value', ...lines].join('\n');
  const choices = { replacesStaffWork };
  const { report } = ok(await sendFile(api.owner, '/api/imports/preview', file, { choices }));
  const { id } = ok(await sendFile(api.owner, '/api/imports', file, { choices }));
  await api.runJobs();
  const [{ added, merged, skipped, notes }] = ok(await api.owner.get('/api/imports')).items;
  expect(report).toMatchObject({ added, merged, skipped, notes });
  return id;
}

const rows = fc.array(
  fc.record({
    who: person,
    says: maybe('Contacted', 'Won', 'Lost'),
    course: maybe('SOC', 'CEH'),
    deal: maybe('Acme,Fair,', ',VIP; fair,5000'),
  }),
  {
    minLength: 1,
    maxLength: 4,
  },
);

/** One that stands here several times is chosen more often, since others need what it leaves. */
export const COMMANDS = [
  ...Array(4).fill(command('enquire', { who: person }, enquire)),
  command('spring the trap', { who: person, isSpam: fc.constant(true) }, enquire),

  command('walk in', { who: person }, async ({ who }, { api }, model) => {
    const { id, enquiries } = ok(
      await api.owner.post('/api/leads', { ...who, message: `Walk-in ${++sent}` }),
    );
    model.enquiries.add(enquiries[0].id);
    return [id];
  }),

  command(
    'choose a language',
    { lead: at, language: fc.constantFrom('en', 'hi') },
    async ({ lead, language }, desk) => {
      const done = await change(desk, lead, { language });
      if (done) expect(done.is.language).toBe(language);
      return done && [done.was.id];
    },
  ),

  command('set a status', { lead: at, status }, async (given, desk, { book }) => {
    const done = await change(desk, given.lead, { status: given.status, lostReason: 'Fees' }, 409);
    if (!done) return undefined;
    const cancels = done.was.status === 'won';
    expect(done.is === false).toBe(cancels && paidFor(book, done.was.wins[0]) > 0);
    if (done.is) expect(done.is.wins).toEqual(done.was.wins.slice(cancels ? 1 : 0));
    return done.is ? [done.was.id] : [];
  }),

  command('win', { lead: at, ...sale }, async ({ lead, amount, batch }, desk) => {
    const batchId = desk.batchIds[batch];
    const done = await change(desk, lead, { status: 'won', amount, batchId }, 400, 409);
    if (!done?.is) return done && [];
    const isSeated = done.was.wins.some((win) => batchId === undefined || win.batchId === batchId);
    if (isSeated) expect(done.is.wins).toHaveLength(done.was.wins.length);
    const fees = ({ wins }) => wins.flatMap((win) => win.amount ?? []);
    if (done.was.status !== 'won') expect(fees(done.is)).toEqual(expect.arrayContaining(fees(done.was)));
    return [done.was.id];
  }),

  command('take a win back', { lead: at, win: at }, async (given, { api, leads }, { book }) => {
    const lead = pick(
      leads.filter(({ wins }) => wins.length > 0),
      given.lead,
    );
    if (!lead) return undefined;
    const win = pick(lead.wins, given.win);
    const { statusCode } = await api.owner.delete(`/api/leads/${lead.id}/wins/${win.id}`);
    expect(statusCode).toBe(paidFor(book, win) > 0 ? 409 : 200);
    return [lead.id];
  }),

  command(
    'follow up',
    {
      lead: at,
      followUpAt: maybe(SOON),
      isAssigned: fc.boolean(),
      doNotContact: maybe(undefined, true, false),
    },
    async ({ lead, isAssigned, ...fields }, desk) => {
      const assigneeId = isAssigned ? desk.counsellorId : null;
      const done = await change(desk, lead, { ...fields, assigneeId, note: `Note ${++sent}` }, 400);
      if (!done?.is) return done && [];
      const sharers = desk.leads.filter((one) =>
        contactsOf(one).some((contact) => contactsOf(done.was).includes(contact)),
      );
      // Lifting it is written in the history of whoever had asked for it.
      return [done.was.id, ...(fields.doNotContact === false ? sharers.map(({ id }) => id) : [])];
    },
  ),

  command('change many', { status }, async (given, { api, leads }) => {
    if (leads.length === 0) return undefined;
    ok(await api.owner.patch('/api/leads', { ids: leads.map(({ id }) => id), ...given, lostReason: 'Fees' }));
    return leads.filter((lead) => lead.status !== 'won').map(({ id }) => id);
  }),

  command('correct', { lead: at, who: person }, async (given, { api, leads }) => {
    const lead = pick(leads, given.lead);
    if (lead)
      expect(ok(await api.owner.put(`/api/leads/${lead.id}/details`, given.who)).name).toBe(given.who.name);
    return lead && [lead.id];
  }),

  ...Array(2).fill(command('merge', { lead: at, other: at }, merge)),
  ...Array(2).fill(command('unmerge', { lead: at, other: at }, unmerge)),

  command('move an enquiry out', { lead: at, enquiry: at }, async (given, { api, leads }) => {
    const lead = pick(
      leads.filter(({ enquiries }) => enquiries.length > 1),
      given.lead,
    );
    if (!lead) return undefined;
    const { id } = pick(lead.enquiries, given.enquiry);
    const { moving } = ok(await api.owner.get(`/api/enquiries/${id}/split`));
    const own = ok(await api.owner.post(`/api/enquiries/${id}/split`));
    expect(own).toMatchObject({
      name: moving.name,
      status: moving.status,
      wins: moving.wins,
      enquiries: [{ id }],
    });
    return [lead.id];
  }),

  command('mark as spam', { lead: at }, async (given, { api, leads, admissions }) => {
    const lead = pick(leads, given.lead);
    if (!lead) return undefined;
    const { marked } = ok(await api.owner.post('/api/leads/spam', { ids: [lead.id] }));
    const hasPaid = admissions.some(({ leadId, payments }) => leadId === lead.id && payments.length > 0);
    expect(marked).toBe(lead.wins.length > 0 || hasPaid ? 0 : 1);
    return marked ? [lead.id] : [];
  }),

  command('restore', { enquiry: at }, async (given, { api, spam }) => {
    const enquiry = pick(spam, given.enquiry);
    return enquiry && [ok(await api.owner.post(`/api/enquiries/${enquiry.id}/restore`)).id];
  }),

  command('erase', { lead: at }, async (given, { api, leads }, model) => {
    const lead = pick(leads, given.lead);
    if (!lead) return undefined;
    const theirs = await api.db
      .selectFrom('admissions')
      .innerJoin('enquiries', 'enquiries.leadId', 'admissions.leadId')
      .select('admissions.id')
      .distinct()
      .where(
        'enquiries.id',
        'in',
        [...lead.enquiries, ...lead.spam].map(({ id }) => id),
      )
      .execute();
    ok(await api.owner.delete(`/api/leads/${lead.id}`));
    for (const { id } of [...lead.enquiries, ...lead.spam]) model.enquiries.delete(id);
    model.erased.push(...theirs.map(({ id }) => id));
    return [lead.id];
  }),

  command('import', { rows }, async (given, desk, model) => {
    const importId = await importRows(desk, given.rows, false);
    const stored = await desk.api.db
      .selectFrom('enquiries')
      .select('id')
      .where('importId', '=', importId)
      .execute();
    for (const { id } of stored) model.enquiries.add(id);
    const listed = given.rows.flatMap(({ who }) => [who.phone, who.email]);
    const hasListed = (holder) => contactsOf(holder).some((contact) => listed.includes(contact));
    return desk.leads.filter((lead) => [lead, ...lead.enquiries].some(hasListed)).map(({ id }) => id);
  }),

  roundTrip('merge and undo', { lead: at, other: at }, async (given, desk) => {
    const [kept, other] = pair(desk, given) ?? [];
    if (!kept) return undefined;
    for (const action of ['merge', 'unmerge'])
      ok(await desk.api.owner.post(`/api/leads/${kept.id}/${action}`, { otherId: other.id }));
    return [];
  }),

  roundTrip('merge and move out', { lead: at, other: at }, async (given, desk) => {
    const [kept, other] = pair(desk, given) ?? [];
    const lone = kept && [other, kept].find(({ enquiries }) => enquiries.length === 1);
    if (!lone) return undefined;
    ok(await desk.api.owner.post(`/api/leads/${kept.id}/merge`, { otherId: other.id }));
    expect(ok(await desk.api.owner.post(`/api/enquiries/${lone.enquiries[0].id}/split`)).id).toBe(lone.id);
    return [];
  }),

  roundTrip('mark as spam and restore', { lead: at }, async (given, { api, leads }) => {
    const lead = pick(leads, given.lead);
    if (!lead) return undefined;
    ok(await api.owner.post('/api/leads/spam', { ids: [lead.id] }));
    return ok(await api.owner.post(`/api/enquiries/${lead.enquiries[0].id}/restore`));
  }),

  roundTrip('import and undo', { rows, replacesStaffWork: fc.boolean() }, async (given, desk) => {
    ok(
      await desk.api.owner.post(
        `/api/imports/${await importRows(desk, given.rows, given.replacesStaffWork)}/undo`,
      ),
    );
    await desk.api.runJobs();
    return [];
  }),
];
