// The real desk of the model-based test, and the rules that hold after every operation on it.
import { expect } from '@jest/globals';
import { sql } from 'kysely';
import { forgetLeads } from '../spreadsheets';

/** What the test knows without asking the desk. */
export interface Model {
  /** Every enquiry that was accepted, and not erased since. */
  enquiries: Set<string>;
  /** The admissions of people who were erased. Their seats and rupees stay. */
  erasedWins: { amount: number | null; batchId: number | null }[];
}

const CAPACITY = 3;
const sum = (rows, what) => rows.reduce((all, row) => all + (row[what] ?? 0), 0);
const sorted = (ids) => [...ids].toSorted((a, b) => String(a).localeCompare(String(b)));

export const contactsOf = ({ phone, email, otherContacts }) =>
  [phone, email?.toLowerCase(), ...otherContacts].filter(Boolean);

/** A lead without what tells of its neighbours, or of the operations themselves. */
export const factsOf = ({ similar: _similar, spam: _spam, history, ...lead }) => ({
  ...lead,
  history: history.filter(({ kind }) => !['merged', 'unmerged', 'restored'].includes(kind)),
});

export async function openDesk(api) {
  const read = async (path) => (await api.owner.get(path)).json();
  const batchIds = [];
  for (const interest of ['soc-analyst', 'ethical-hacking']) {
    const batch = { course: interest, interest, date: '2199-01-01', capacity: CAPACITY };
    batchIds.push((await api.owner.post('/api/lists/batches', batch)).json().id);
  }
  const counsellorId = (await (await api.staff('counsellor')).get('/api/me')).json().id;

  async function readLeads() {
    const { items, counts } = await read('/api/leads?view=all&limit=200');
    expect([counts.all, counts.new]).toEqual([
      items.length,
      items.filter(({ status }) => status === 'new').length,
    ]);
    const leads = [];
    for (const { id } of items.toSorted((a, b) => a.id - b.id)) leads.push(await read(`/api/leads/${id}`));
    return leads;
  }

  async function checkEnquiries({ enquiries }: Model) {
    desk.spam = (await read('/api/enquiries?spam=true&limit=200')).items;
    const placed = [...desk.leads.flatMap((lead) => lead.enquiries), ...desk.spam];
    expect(sorted(placed.map(({ id }) => id))).toEqual(sorted(enquiries));
  }

  function checkLeads() {
    for (const lead of desk.leads) {
      expect(lead.enquiries.length).toBeGreaterThan(0);
      expect([lead.id, lead.status === 'won' && lead.wins.length === 0]).toEqual([lead.id, false]);
      expect([lead.id, lead.status === 'lost']).toEqual([lead.id, lead.lostReason !== null]);
      expect(lead.doNotContact && lead.followUpAt).toBeFalsy();
      expect(lead.enquiries.map(({ id }) => id)).toEqual(
        expect.arrayContaining(lead.wins.map((win) => win.enquiryId)),
      );
    }
  }

  async function checkLedger({ erasedWins }: Model) {
    const wins = [...desk.leads.flatMap((lead) => lead.wins), ...erasedWins];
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
  }

  let ledger;
  const desk = {
    api,
    batchIds,
    counsellorId,
    leads: [],
    spam: [],
    carriedOut: new Set<string>(),
    readLeads,

    async reset(): Promise<Model> {
      await forgetLeads(api.db);
      await sql`delete from outbox; delete from erased_opt_outs`.execute(api.db);
      Object.assign(desk, { leads: [], spam: [] });
      return { enquiries: new Set(), erasedWins: [] };
    },

    /** Reads the desk again, and holds it to the rules. */
    async check(model: Model) {
      desk.leads = await readLeads();
      await checkEnquiries(model);
      checkLeads();
      // The report is slow, and its rupees can only go wrong while there are some.
      const wins = JSON.stringify([desk.leads.flatMap((lead) => lead.wins), model.erasedWins]);
      if (wins !== '[[],[]]' || wins !== ledger) await checkLedger(model);
      ledger = wins;
    },
  };
  return desk;
}

export type Desk = Awaited<ReturnType<typeof openDesk>>;
