import type { LeadFilters } from '@parkota/api-contract';
import { sql, type SelectQueryBuilder } from 'kysely';
import type { Db, Tables } from '../../platform/db/schema';
import { listAssignees } from '../../leads/assignees';
import { LEAD_TAGS } from '../../leads/deals/tags';
import { matchingEnquiries, matchingLeads } from '../../desk/views/matching';
import { readLists } from '../../content/site/lists';
import type { EnquiryRow } from '../../leads/tables';
import type { Viewer } from '../../leads/viewer';
import { readHeld } from '../import/fees/standings';
import { cellsOf, headingsOf, type ExportedLead, type ExportLook } from './export-cells';
import type { SheetCell } from './write-xlsx';

type Enquiries = SelectQueryBuilder<Tables, 'enquiries', object>;

const BATCH = 500;
const MOST_QUESTIONS = 50;

const LEAD_PEOPLE = sql<ExportedLead['people']>`(
  select coalesce(json_agg(json_build_object('name', name, 'role', role, 'phone', phone, 'email', email) order by id), '[]')
  from lead_people where lead_id = leads.id
)`;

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
function enquiriesOf(db: Db, filters: LeadFilters, viewer: Viewer): Enquiries {
  return matchingEnquiries(
    db,
    filters.view === 'spam' ? { ...filters, spam: true } : { ...filters, q: undefined },
    viewer,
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
  viewer: Viewer,
): Promise<{ rows: number; longestExtra: number; lastSerial: number; questions: string[] }> {
  const enquiries = enquiriesOf(db, filters, viewer);
  const leadIds = matchingLeads(db, filters, viewer).select('id');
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

async function describeLeads(
  db: Db,
  leads: Omit<ExportedLead, 'wins'>[],
): Promise<Map<number | null, ExportedLead>> {
  const usernames = new Map<number | null, string>(
    (await listAssignees(db)).map(({ id, username }) => [id, username]),
  );
  const described = new Map<number | null, ExportedLead>(
    leads.map((lead) => [lead.id, { ...lead, assignee: usernames.get(lead.assigneeId), wins: [] }]),
  );
  const admissions = (
    await readHeld(
      db,
      leads.map(({ id }) => id),
    )
  )
    .filter(({ cancelledAt }) => !cancelledAt)
    .toSorted((a, b) => Number(b.admittedAt) - Number(a.admittedAt) || b.id - a.id);
  const batches = admissions.some(({ batchId }) => batchId) ? (await readLists(db)).batches : [];
  for (const {
    leadId,
    amount,
    interest,
    batchId,
    admittedAt,
    earnerId,
    enquiryId,
    isUndated,
    standing,
  } of admissions) {
    described.get(leadId)?.wins.push({
      amount,
      course: interest,
      batch: batches.find(({ id }) => id === batchId)?.date ?? null,
      wonAt: admittedAt.toISOString(),
      by: usernames.get(earnerId) ?? null,
      enquiry: enquiryId,
      ...(isUndated && { isUndated }),
      ...(standing.paid !== null && { paid: standing.paid, instalments: standing.plan }),
    });
  }
  return described;
}

/**
 * The headings, then a row for each enquiry, newest lead first. A batch is read only when the last has been taken,
 * and no connection is held in between, so a slow download costs no memory and holds up no visitor.
 */
export async function* exportRows(
  db: Db,
  filters: LeadFilters,
  viewer: Viewer,
  look: ExportLook & { lastSerial: number },
): AsyncGenerator<SheetCell[][]> {
  yield [headingsOf(look)];
  const enquiries = enquiriesOf(db, filters, viewer).where('serial', '<=', look.lastSerial);
  if (filters.view === 'spam') {
    for await (const batch of inBatches(enquiries)) yield batch.map((enquiry) => cellsOf(enquiry, look));
    return;
  }

  const matching = matchingLeads(db, filters, viewer)
    .selectAll()
    .select([LEAD_TAGS.as('tags'), LEAD_PEOPLE.as('people')])
    .orderBy('id', 'desc')
    .limit(BATCH);
  let leads = await matching.execute();
  while (leads.length > 0) {
    const ids = leads.map(({ id }) => id);
    const byId = await describeLeads(db, leads);
    for await (const batch of inBatches(enquiries.where('leadId', 'in', ids))) {
      yield batch.map((enquiry) => cellsOf(enquiry, look, byId.get(enquiry.leadId)));
    }
    leads = await matching.where('id', '<', Math.min(...ids)).execute();
  }
}
