// What holds of companies, values and the search after every operation of the model-based test.
import { expect } from '@jest/globals';

/** Words that only notes, tags, contacts and companies of the test have. */
export const SEARCHED = ['zebra', 'vip', 'gopal'];

const keyOf = ({ company }) => company?.toLowerCase().split(' ')[0];
const idsOf = (leads) => leads.map(({ id }) => id).toSorted((a, b) => a - b);

const textOf = ({ history, tags, people }) =>
  JSON.stringify([
    history.filter(({ kind }) => kind === 'note').map(({ note }) => note),
    tags,
    people,
  ]).toLowerCase();

export async function checkDeals(api, leads) {
  const read = async (path) => (await api.owner.get(path)).json();
  for (const lead of leads) {
    const others = leads.filter((one) => one !== lead && lead.company && keyOf(one) === keyOf(lead));
    expect(lead.colleagues.total).toBe(others.length);
    expect(idsOf(others)).toEqual(expect.arrayContaining(idsOf(lead.colleagues.items)));
  }
  const rows = await api.db.selectFrom('leads').select(['id', 'search', 'chosenCompany']).execute();
  for (const lead of leads) {
    const { search, chosenCompany } = rows.find(({ id }) => id === lead.id);
    expect(SEARCHED.filter((word) => search.includes(word))).toEqual(
      SEARCHED.filter((word) => textOf(lead).includes(word)),
    );
    const named = lead.enquiries.flatMap(({ extra }) => extra.company ?? extra.Company ?? []);
    if (chosenCompany !== null) expect(lead.company).toBe(chosenCompany || null);
    else expect(named.length > 0 ? named : [null]).toContain(lead.company);
  }
  const open = leads.filter(
    ({ status, expectedValue }) => expectedValue !== null && !['won', 'lost'].includes(status),
  );
  expect(await read('/api/leads/open-value')).toEqual({
    value: open.reduce((sum, { expectedValue }) => sum + expectedValue, 0),
    leads: open.length,
  });
}
