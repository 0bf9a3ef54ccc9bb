// Rows as the API shows them.
import type { Enquiry, Lead } from '@parkota/api-contract';
import { FIRST_NOTICE, wordsOfNotice } from '@parkota/api-contract/rules/notice';
import { sql } from 'kysely';
import { LEAD_TAGS } from './deals/tags';
import { LEAD_LANGUAGE } from './language';
import type { EnquiryRow, LeadRow } from './tables';

/** What is shown of a lead besides its own columns. */
export const LEAD_EXTRAS = [
  sql<number>`(select count(*) from enquiries where lead_id = leads.id)`.as('enquiryCount'),
  sql<string | null>`(select username from accounts where id = leads.assignee_id)`.as('assigneeName'),
  LEAD_LANGUAGE.as('language'),
  LEAD_TAGS.as('tags'),
] as const;

export function otherContactsOf({ contacts, phone, email }: LeadRow): string[] {
  return contacts.filter((one) => one !== phone && one !== email?.toLowerCase());
}

export type ShownRow = LeadRow & Pick<Lead, 'enquiryCount' | 'assigneeName' | 'language' | 'tags'>;

export function toLead(row: ShownRow): Omit<Lead, 'hasUnsubscribed' | 'waitingSince' | 'plan' | 'isQuiet'> {
  const { id, name, email, phone, status, lostReason, enquiryCount, topic, source } = row;
  const { assigneeId, assigneeName, doNotContact, isLate } = row;
  return {
    id,
    name,
    email,
    phone,
    otherContacts: otherContactsOf(row),
    company: row.company,
    expectedValue: row.expectedValue,
    tags: row.tags,
    status,
    lostReason,
    enquiryCount,
    topic,
    source,
    language: row.language,
    assigneeId,
    assigneeName,
    // Where a relative has opted out, the follow-up waits unseen until that is lifted.
    followUpAt: (!doNotContact && row.followUpAt?.toISOString()) || null,
    doNotContact,
    isLate,
    firstContactAt: row.firstContactAt?.toISOString() ?? null,
    lastEnquiryAt: row.lastEnquiryAt.toISOString(),
    createdAt: row.createdAt.toISOString(),
  };
}

export function toEnquiry(row: EnquiryRow): Enquiry {
  const {
    serial: _serial,
    key: _key,
    fingerprint: _fingerprint,
    importId: _importId,
    addedBy: _addedBy,
    mergedFrom: _mergedFrom,
    ...shown
  } = row;
  const spam = row.spamReason !== null;
  const notice =
    row.notice ?? (row.noticeVersion === FIRST_NOTICE.noticeVersion ? wordsOfNotice(FIRST_NOTICE) : null);
  return { ...shown, leadId: spam ? null : row.leadId, notice, spam, createdAt: row.createdAt.toISOString() };
}
