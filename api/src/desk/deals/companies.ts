import type { LeadPage, OpenValue } from '@parkota/api-contract';
import { sql, type RawBuilder, type SelectQueryBuilder, type SqlBool } from 'kysely';
import { visibleLeads } from '../../leads/load-leads';
import type { Viewer } from '../../leads/viewer';
import type { Db, Tables } from '../../platform/db/schema';

const MOST_COLLEAGUES = 5;

export const isOfCompany = (company: string): RawBuilder<SqlBool> =>
  sql`leads.company_key = company_key(${company})`;

export const HAS_OPEN_VALUE = sql<SqlBool>`leads.expected_value is not null and leads.status in ('new', 'contacted', 'qualified')`;

export function sumOpenValue(leads: SelectQueryBuilder<Tables, 'leads', object>): Promise<OpenValue> {
  return leads
    .select([sql<number>`coalesce(sum(expected_value), 0)`.as('value'), sql<number>`count(*)`.as('leads')])
    .where(HAS_OPEN_VALUE)
    .executeTakeFirstOrThrow();
}

/** Neither the list nor the count tells of a lead that the viewer may not see. */
export async function readColleagues(
  db: Db,
  { id, company }: Pick<LeadPage, 'id' | 'company'>,
  viewer: Viewer,
): Promise<LeadPage['colleagues']> {
  if (!company) return { items: [], total: 0 };
  const items = await visibleLeads(db, viewer)
    .select(['id', 'name', 'status', 'topic', 'expectedValue', sql<number>`count(*) over ()`.as('total')])
    .where(isOfCompany(company))
    .where('id', '<>', id)
    .orderBy('lastEnquiryAt', 'desc')
    .orderBy('id', 'desc')
    .limit(MOST_COLLEAGUES)
    .execute();
  return { items, total: items[0]?.total ?? 0 };
}
