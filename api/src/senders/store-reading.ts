import { sql } from 'kysely';
import { readCatalogue } from '../content/documents/find-documents';
import type { Db } from '../platform/db/schema';
import { takeEnquiries } from '../leads/intake/take-enquiries';
import { keepUnreadable } from './held-calls';
import type { Reading } from './sender';
import { toEnquiry } from './sent-lead';
import type { SourceRow } from './tables';

/** Takes a call's leads in. One that cannot be reached by phone or email is kept for the owner to read. */
export async function storeReading(
  transaction: Db,
  source: SourceRow,
  { leads = [], isTest }: Reading,
): Promise<void> {
  const catalogue = leads.length > 0 ? await readCatalogue(transaction) : [];
  const read = leads.map((lead) => ({ lead, enquiry: toEnquiry(source.kind, lead, catalogue) }));
  // However long the sender took, nobody here has seen it yet: so it reopens a lead that was closed meanwhile.
  const arrivals = read.flatMap(({ enquiry }) => (enquiry ? { enquiry, reopens: true } : []));
  const taken = arrivals.length > 0 ? await takeEnquiries(transaction, arrivals) : [];

  for (const { lead } of read.filter(({ enquiry }) => !enquiry)) {
    const lines = lead.fields.filter(([, value]) => value).map((field) => field.join(': '));
    await keepUnreadable(
      transaction,
      source,
      lines.join('\n'),
      'It holds no phone number or email address that can be used.',
    );
  }
  const hasLead = taken.some(({ outcome }) => outcome !== 'repeat' && outcome !== 'opted-out');
  if (!hasLead && !isTest) return;
  await transaction
    .updateTable('sources')
    .set(hasLead ? { lastLeadAt: sql`now()` } : { lastTestAt: sql`now()` })
    .where('id', '=', source.id)
    .execute();
}
