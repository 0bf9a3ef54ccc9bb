import type { Account, LeadFilters } from '@parkota/api-contract';
import { sql, type SelectQueryBuilder } from 'kysely';
import type { Db, Tables } from '../../../platform/db/schema';
import { listAssignees } from '../../desk/assignees';
import { matchingEnquiries, matchingLeads } from '../../inbox/matching';
import type { EnquiryRow, LeadRow } from '../../tables';
import { cellsOf, headingsOf, type ExportLook } from './export-cells';
import type { SheetCell } from './write-xlsx';

type Enquiries = SelectQueryBuilder<Tables, 'enquiries', object>;

const BATCH = 500;
const MOST_QUESTIONS = 50;

async function* inBatches(enquiries: Enquiries): AsyncGenerator<EnquiryRow[]> {
  let rest = enquiries;
  for (;;) {
    const batch = await rest
      .selectAll()
      .orderBy('createdAt', 'desc')
      .orderBy('serial', 'desc')
      .limit(BATCH)
      .execute();
    yield batch;
    const last = batch[BATCH - 1];
    if (!last) return;
    rest = enquiries.where((eb) =>
      eb(eb.refTuple('createdAt', 'serial'), '<', eb.tuple(last.createdAt, last.serial)),
    );
  }
}

/** The search finds leads, and all their enquiries go; the other filters also choose among the enquiries. */
function enquiriesOf(db: Db, filters: LeadFilters, account: Account): Enquiries {
  return matchingEnquiries(
    db,
    filters.view === 'spam' ? { ...filters, spam: true } : { ...filters, q: undefined },
    account,
  );
}

/** Of the owner's own pages: the most answered, page by page and in the order that they are asked. */
async function listQuestions(db: Db, enquiries: Enquiries): Promise<string[]> {
  const { rows } = await sql<{ question: string }>`
    select question from (
      select question, min(form) as form, max(place) as place
      from ${enquiries.select(['form', 'extra']).where('form', 'like', 'page-%').as('sent')},
        json_object_keys(extra) with ordinality as asked (question, place)
      group by question order by count(*) desc, question limit ${MOST_QUESTIONS}
    ) most order by form, place, question`.execute(db);
  return rows.map(({ question }) => question);
}

/** The headings go out first, and depend on the longest row. So enquiries that come after `lastSerial` are left out. */
export async function measureExport(
  db: Db,
  filters: LeadFilters,
  account: Account,
): Promise<{ rows: number; longestExtra: number; lastSerial: number; questions: string[] }> {
  const enquiries = enquiriesOf(db, filters, account);
  const leadIds = matchingLeads(db, filters, account).select('id');
  const exported = filters.view === 'spam' ? enquiries : enquiries.where('leadId', 'in', leadIds);
  const size = await exported
    .select([
      sql<number>`count(*)`.as('rows'),
      sql<number>`coalesce(max(octet_length(extra::text)), 0)`.as('longestExtra'),
      sql<number>`coalesce(max(serial), 0)`.as('lastSerial'),
    ])
    .executeTakeFirstOrThrow();
  return { ...size, questions: await listQuestions(db, exported) };
}

/**
 * The headings, then a row for each enquiry, newest lead first. A batch is read only when the last has been taken,
 * and no connection is held in between, so a slow download costs no memory and holds up no visitor.
 */
export async function* exportRows(
  db: Db,
  filters: LeadFilters,
  account: Account,
  look: ExportLook & { lastSerial: number },
): AsyncGenerator<SheetCell[][]> {
  yield [headingsOf(look)];
  const enquiries = enquiriesOf(db, filters, account).where('serial', '<=', look.lastSerial);
  if (filters.view === 'spam') {
    for await (const batch of inBatches(enquiries)) yield batch.map((enquiry) => cellsOf(enquiry, look));
    return;
  }

  const usernames = new Map<number | null, string>(
    (await listAssignees(db)).map(({ id, username }) => [id, username]),
  );
  const matching = matchingLeads(db, filters, account).selectAll().orderBy('id', 'desc').limit(BATCH);
  let leads = await matching.execute();
  while (leads.length > 0) {
    const ids = leads.map(({ id }) => id);
    const byId = new Map<number | null, LeadRow>(leads.map((lead) => [lead.id, lead]));
    for await (const batch of inBatches(enquiries.where('leadId', 'in', ids))) {
      yield batch.map((enquiry) => {
        const lead = byId.get(enquiry.leadId);
        return cellsOf(enquiry, look, lead, lead && usernames.get(lead.assigneeId));
      });
    }
    leads = await matching.where('id', '<', Math.min(...ids)).execute();
  }
}
