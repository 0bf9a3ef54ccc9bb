// The real desk of the model-based test, and the rules that hold after every operation on it.
import { expect } from '@jest/globals';
import { sql } from 'kysely';
import { forgetLeads } from '../spreadsheets';
import { checkDeals } from './deal-rules';
import { addClasses, checkClasses } from './classes';
import { checkFeeBook, sum, type Book } from './fee-book';
import { checkNextSteps } from './next-steps';

/** What the test knows without asking the desk. */
export interface Model {
  /** Every enquiry that was accepted, and not erased since. */
  enquiries: Set<string>;
  /** The ids of the admissions of people who were erased. Their seats and rupees stay. */
  erased: number[];
  book: Book;
  /** Meta's id of each message that came in, with the enquiries of the lead that last had it. */
  messages: Map<string, string[]>;
}

const CAPACITY = 3;
const sorted = (ids) => [...ids].toSorted((a, b) => String(a).localeCompare(String(b)));

export const contactsOf = ({ phone, email, otherContacts }) =>
  [phone, email?.toLowerCase(), ...otherContacts].filter(Boolean);

/** A lead without what tells of its neighbours, or of the operations themselves. */
export const factsOf = ({ similar: _similar, colleagues: _colleagues, spam: _spam, history, ...lead }) => ({
  ...lead,
  // A place that someone frees is meant to reach whoever waits.
  history: history.filter(
    ({ kind, value }) => !['merged', 'unmerged', 'restored'].includes(kind) && value !== 'promoted',
  ),
});

export async function openDesk(api) {
  const read = async (path) => (await api.owner.get(path)).json();
  const batchIds = [];
  for (const interest of ['soc-analyst', 'ethical-hacking']) {
    const batch = { course: interest, interest, date: '2199-01-01', capacity: CAPACITY };
    batchIds.push((await api.owner.post('/api/lists/batches', batch)).json().id);
  }
  const classIds = await addClasses(api);
  const counsellorId = (await (await api.staff('counsellor')).get('/api/me')).json().id;

  async function readLeads() {
    const { items, counts } = await read('/api/leads?view=all&limit=200');
    expect([counts.all, counts.new]).toEqual([
      items.length,
      items.filter(({ status }) => status === 'new').length,
    ]);
    const waiting = items.filter(({ waitingSince }) => waitingSince).map(({ id }) => id);
    expect(counts.waiting).toBe(waiting.length);
    if (waiting.length > 0)
      expect(sorted((await read('/api/leads/ids?view=waiting')).ids)).toEqual(sorted(waiting));
    const leads = [];
    for (const { id } of items.toSorted((a, b) => a.id - b.id)) leads.push(await read(`/api/leads/${id}`));
    const messages = await api.db.selectFrom('messages').select(['id', 'leadId']).orderBy('id').execute();
    const bookings = await api.db.selectFrom('bookings').selectAll().orderBy('id').execute();
    return leads.map((lead) => ({
      ...lead,
      isExpected: bookings.some(
        ({ leadId, status }) => leadId === lead.id && ['booked', 'waiting'].includes(status),
      ),
      bookings: bookings
        .filter(({ leadId }) => leadId === lead.id)
        .map(({ id, eventId }) => ({ id, eventId })),
      thread: messages.filter(({ leadId }) => leadId === lead.id).map(({ id }) => id),
    }));
  }

  /** A message is on a lead of the desk or under Spam, until that lead is erased. */
  async function checkMessages({ messages, enquiries }: Model) {
    const { rows } = await sql<{ providerId: string; enquiryIds: string[] }>`
      select provider_id, array(select id::text from enquiries where lead_id = messages.lead_id) as enquiry_ids
      from messages where direction = 'in' and number_id is not null`.execute(api.db);
    const kept = [...messages].filter(([, ids]) => ids.length === 0 || ids.some((id) => enquiries.has(id)));
    expect(sorted(rows.map(({ providerId }) => providerId))).toEqual(sorted(kept.map(([id]) => id)));
    expect(rows.filter(({ enquiryIds }) => enquiryIds.length === 0)).toEqual([]);
    for (const { providerId, enquiryIds } of rows) messages.set(providerId, enquiryIds);
  }

  async function checkEnquiries({ enquiries }: Model) {
    desk.spam = (await read('/api/enquiries?spam=true&limit=200')).items;
    const placed = [...desk.leads.flatMap((lead) => lead.enquiries), ...desk.spam];
    expect(sorted(placed.map(({ id }) => id))).toEqual(sorted(enquiries));
  }

  async function checkLeads() {
    const rows = await api.db.selectFrom('leads').select(['id', 'chosenLanguage']).execute();
    for (const lead of desk.leads) {
      const told = lead.enquiries.find(({ language }) => language)?.language;
      expect(lead.language).toBe(rows.find(({ id }) => id === lead.id).chosenLanguage ?? told ?? 'en');
      expect(lead.enquiries.length).toBeGreaterThan(0);
      expect([lead.id, lead.status === 'won' && lead.wins.length === 0]).toEqual([lead.id, false]);
      expect([lead.id, lead.status === 'lost']).toEqual([lead.id, lead.lostReason !== null]);
      expect(lead.doNotContact && lead.followUpAt).toBeFalsy();
      expect(lead.waitingSince && lead.thread.length === 0).toBeFalsy();
      expect(lead.enquiries.map(({ id }) => id)).toEqual(
        expect.arrayContaining(lead.wins.map((win) => win.enquiryId)),
      );
    }
  }

  async function readAdmissions({ erased }: Model) {
    const admissions = erased.length > 0 ? (await read('/api/admissions?erased=true')).items : [];
    expect(sorted(admissions.map(({ id }) => id))).toEqual(sorted(erased));
    for (const { id, wins, history } of desk.leads) {
      if (wins.length === 0 && history.length === 0) continue;
      const { items } = await read(`/api/admissions?leadId=${Number(id)}`);
      expect(items.filter(({ status }) => status === 'active')).toMatchObject(
        wins.map((win) => ({ id: win.id, amount: win.amount })),
      );
      admissions.push(...items);
    }
    return admissions;
  }

  async function checkLedger({ book }: Model) {
    await checkFeeBook(read, book, desk.admissions);
    const wins = desk.admissions.filter(({ status }) => status === 'active');
    const { items } = await read('/api/leads/batches');
    for (const id of batchIds) {
      const seated = wins.filter(({ batchId }) => batchId === id);
      expect(seated.length).toBeLessThanOrEqual(CAPACITY);
      expect(items.find((batch) => batch.id === id)).toMatchObject({
        taken: seated.length,
        revenue: sum(seated, 'amount'),
      });
    }
    const results = await read('/api/results');
    const tables = ['overTime', 'byCampaign', 'bySource', 'byPage', 'byInterest', 'byPerson'];
    expect([results.total.revenue, ...tables.map((name) => sum(results[name], 'revenue'))]).toEqual(
      Array(tables.length + 1).fill(sum(wins, 'amount')),
    );
    expect([results.total.collected, ...tables.map((name) => sum(results[name], 'collected'))]).toEqual(
      Array(tables.length + 1).fill(sum(desk.admissions, 'paid')),
    );
  }

  let checked;
  const desk = {
    api,
    batchIds,
    classIds,
    counsellorId,
    leads: [],
    spam: [],
    admissions: [],
    carriedOut: new Set<string>(),
    readLeads,

    async reset(): Promise<Model> {
      await forgetLeads(api.db);
      await sql`delete from outbox; delete from erased_opt_outs; delete from whatsapp_stops`.execute(api.db);
      Object.assign(desk, { leads: [], spam: [], admissions: [] });
      return { enquiries: new Set(), messages: new Map(), erased: [], book: { paid: new Map(), moves: [] } };
    },

    /** Reads the desk again, and holds it to the rules. */
    async check(model: Model) {
      desk.leads = await readLeads();
      await checkEnquiries(model);
      await checkMessages(model);
      await checkLeads();
      await checkClasses(api, classIds, desk.leads);
      await checkNextSteps(read, desk.leads);
      await checkDeals(api, desk.leads);
      desk.admissions = await readAdmissions(model);
      // The reports are slow, so they are read only when something that they count has changed.
      const students = desk.leads.filter(({ wins }) => wins.length > 0);
      const counted = students.map(({ assigneeId, wins }) => [assigneeId, wins]);
      const now = JSON.stringify([desk.admissions, counted, model.book.moves, [...model.book.paid]]);
      if (now !== checked) await checkLedger(model);
      checked = now;
    },
  };
  return desk;
}

export type Desk = Awaited<ReturnType<typeof openDesk>>;
