import type { Account, LeadFilters } from '@parkota/api-contract';
import type { Selectable, SelectQueryBuilder } from 'kysely';
import type { Db, Tables } from '../../../platform/db/schema';
import { listAssignees } from '../../desk/assignees';
import { matchingEnquiries, matchingLeads } from '../../inbox/matching';
import { countRows } from '../../inbox/tallies';
import type { LeadRow } from '../../tables';
import { COLUMN_ORDER, headingOf, type Column } from '../columns';
import type { SiteTime } from '../site-time';

type EnquiryRow = Selectable<Tables['enquiries']>;
type Enquiries = SelectQueryBuilder<Tables, 'enquiries', object>;

const BATCH = 500;

function cellsOf(enquiry: EnquiryRow, time: SiteTime, lead?: LeadRow, assignee?: string): string[] {
  const { utm, extra } = enquiry;
  const corrected = lead?.corrected ? lead : undefined;
  const values: Record<Column, string | number | boolean | Date | null | undefined> = {
    ...enquiry,
    interests: enquiry.interests.join(', '),
    extra: Object.keys(extra).length > 0 ? JSON.stringify(extra) : '',
    utm_source: utm.source,
    utm_medium: utm.medium,
    utm_campaign: utm.campaign,
    utm_term: utm.term,
    utm_content: utm.content,
    status: lead?.status,
    lostReason: lead?.lostReason,
    followUpAt: lead?.followUpAt,
    assignee,
    doNotContact: lead?.doNotContact,
    firstContactAt: lead?.firstContactAt,
    wonAt: lead?.wonAt,
    correctedName: corrected?.name,
    correctedPhone: corrected?.phone,
    correctedEmail: corrected?.email,
  };
  return COLUMN_ORDER.map((column) => {
    const value = values[column];
    if (value instanceof Date) return time.write(value);
    if (typeof value === 'boolean') return value ? 'yes' : 'no';
    return String(value ?? '');
  });
}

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
function enquiriesOf(db: Db, filters: LeadFilters): Enquiries {
  return matchingEnquiries(
    db,
    filters.view === 'spam' ? { ...filters, spam: true } : { ...filters, q: undefined },
  );
}

export function countExport(db: Db, filters: LeadFilters, account: Account): Promise<number> {
  const enquiries = enquiriesOf(db, filters);
  const leadIds = matchingLeads(db, filters, account).select('id');
  return countRows(db, filters.view === 'spam' ? enquiries : enquiries.where('leadId', 'in', leadIds));
}

/**
 * The headings, then a row for each enquiry, newest lead first. A batch is read only when the last has been taken,
 * and no connection is held in between, so a slow download costs no memory and holds up no visitor.
 */
export async function* exportRows(
  db: Db,
  filters: LeadFilters,
  account: Account,
  time: SiteTime,
): AsyncGenerator<string[][]> {
  yield [COLUMN_ORDER.map(headingOf)];
  const enquiries = enquiriesOf(db, filters);
  if (filters.view === 'spam') {
    for await (const batch of inBatches(enquiries)) yield batch.map((enquiry) => cellsOf(enquiry, time));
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
        return cellsOf(enquiry, time, lead, lead && usernames.get(lead.assigneeId));
      });
    }
    leads = await matching.where('id', '<', Math.min(...ids)).execute();
  }
}
