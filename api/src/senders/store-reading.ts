import type { SourceLabel } from '@parkota/api-contract';
import { CATALOGUE_VIEW } from '@parkota/api-contract/rules/enquiry';
import { sql } from 'kysely';
import { readCatalogue } from '../content/documents/find-documents';
import type { Db } from '../platform/db/schema';
import { takeEnquiries } from '../leads/intake/take-enquiries';
import { pathOf } from './fields/read-label';
import { readPerson, type Person } from './fields/read-person';
import { keepUnreadable } from './held-calls';
import type { Reading } from './sender';
import { toEnquiry, type SentLead } from './sent-lead';
import type { SourceRow } from './tables';

const MOST_SEEN_LABELS = 60;
/** Some senders use a person's email or phone as a key, and erasure does not reach a source's labels. */
const COULD_BE_PERSONAL = /@|\d{10}/;

/** A source as it is now. Its calls, and a change of its labels, wait until the transaction ends. */
export async function lockSource(transaction: Db, source: SourceRow): Promise<SourceRow> {
  const row = transaction.selectFrom('sources').selectAll().where('id', '=', source.id).forNoKeyUpdate();
  return (await row.executeTakeFirst()) ?? source;
}

function withLabelsOf(people: Person[], seen: SourceLabel[]): SourceLabel[] {
  const labels = new Map<string, SourceLabel>();
  for (const one of [...people.flatMap((person) => person.labels), ...seen]) {
    if (one.label && !labels.has(one.label) && !COULD_BE_PERSONAL.test(one.label)) labels.set(one.label, one);
  }
  return [...labels.values()].slice(0, MOST_SEEN_LABELS);
}

/** Takes leads in, and gives back those that cannot be reached by phone or email. */
export async function takeLeads(transaction: Db, source: SourceRow, leads: SentLead[]): Promise<SentLead[]> {
  if (leads.length === 0) return [];
  const catalogue = await readCatalogue(transaction);
  const read = leads.map((lead) => {
    const person = readPerson(lead.fields, source.chosenLabels);
    return { lead, person, enquiry: toEnquiry(source.kind, lead, person, catalogue) };
  });
  // However long the sender took, nobody here has seen it yet: so it reopens a lead that was closed meanwhile.
  const arrivals = read.flatMap(({ enquiry }) =>
    enquiry ? { enquiry, reopens: enquiry.form !== CATALOGUE_VIEW } : [],
  );
  const taken = arrivals.length > 0 ? await takeEnquiries(transaction, arrivals) : [];
  const hasLead = taken.some(({ outcome }) => outcome !== 'repeat' && outcome !== 'opted-out');

  const seenLabels = withLabelsOf(
    read.map(({ person }) => person),
    source.seenLabels,
  );
  const knowsName = [...seenLabels, ...source.chosenLabels].some(({ meaning }) =>
    /^(?:name|firstName)$/.test(meaning),
  );
  const lacksName = !knowsName && read.some(({ enquiry, person }) => enquiry && person.answers.length > 0);
  await transaction
    .updateTable('sources')
    .set({ seenLabels: JSON.stringify(seenLabels), ...(hasLead && { lastLeadAt: sql`now()`, lacksName }) })
    .where('id', '=', source.id)
    .execute();
  return read.filter(({ enquiry }) => !enquiry).map(({ lead }) => lead);
}

/** Takes a call's leads in. One that cannot be reached is kept for the owner to read. */
export async function storeReading(
  transaction: Db,
  source: SourceRow,
  { leads = [], isTest }: Reading,
): Promise<void> {
  for (const lead of await takeLeads(transaction, source, leads)) {
    const lines = lead.fields.filter(([, value]) => value).map((field) => `${pathOf(field)}: ${field[1]}`);
    const problem = 'It holds no phone number or email address that can be used.';
    await keepUnreadable(transaction, source, lines.join('\n'), problem, lead);
  }
  if (!isTest) return;
  await transaction
    .updateTable('sources')
    .set({ lastTestAt: sql`now()` })
    .where('id', '=', source.id)
    .execute();
}
