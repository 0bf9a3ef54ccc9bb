import type { Lead } from '@parkota/api-contract';
import { sql } from 'kysely';
import type { LeadRow } from '../tables';

/** What is shown of a lead besides its own columns. */
export const LEAD_EXTRAS = [
  sql<number>`(select count(*) from enquiries where lead_id = leads.id)`.as('enquiryCount'),
  sql<string | null>`(select username from accounts where id = leads.assignee_id)`.as('assigneeName'),
] as const;

export function toLead(row: LeadRow & Pick<Lead, 'enquiryCount' | 'assigneeName'>): Lead {
  const {
    search: _search,
    corrected: _corrected,
    wonAt: _wonAt,
    removedContacts: _removed,
    remindedOf: _remindedOf,
    lateAt: _lateAt,
    contacts,
    ...shown
  } = row;
  return {
    ...shown,
    otherContacts: contacts.filter((one) => one !== row.phone && one !== row.email?.toLowerCase()),
    followUpAt: row.followUpAt?.toISOString() ?? null,
    firstContactAt: row.firstContactAt?.toISOString() ?? null,
    lastEnquiryAt: row.lastEnquiryAt.toISOString(),
    createdAt: row.createdAt.toISOString(),
  };
}
