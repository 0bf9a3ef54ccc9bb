import type { LeadStatus } from '@parkota/api-contract';
import { sql } from 'kysely';
import { activeAdmissions } from '../../admissions/read-admissions';
import { enquiriesOf } from '../../leads/load-leads';
import { isClosed, type LeadState } from '../../leads/state/change-state';
import type { LeadRow } from '../../leads/tables';
import type { Db } from '../../platform/db/schema';

/** An open status comes before a closed one, so that a merge never buries someone who is waiting. */
const PRECEDENCE: LeadStatus[] = ['qualified', 'contacted', 'new', 'won', 'lost'];

const byTime = (...times: (Date | null)[]): Date[] =>
  times.filter((time) => time !== null).toSorted((a, b) => a.getTime() - b.getTime());

const liveFollowUpOf = (lead: LeadRow): Date | null => (lead.isFollowUpStale ? null : lead.followUpAt);

/** Which of the two gives the status. Nobody is waiting who was won after they last enquired. */
async function leadingOf(db: Db, kept: LeadRow, other: LeadRow): Promise<[ahead: LeadRow, behind: LeadRow]> {
  const [ahead, behind] =
    PRECEDENCE.indexOf(other.status) < PRECEDENCE.indexOf(kept.status) ? [other, kept] : [kept, other];
  if (isClosed(ahead.status) || behind.status !== 'won') return [ahead, behind];
  const [latest] = await activeAdmissions(db, [behind.id]);
  return latest && ahead.lastEnquiryAt <= latest.admittedAt ? [behind, ahead] : [ahead, behind];
}

async function nameOf(db: Db, kept: LeadRow, other: LeadRow): Promise<string> {
  const { isMissing } = await db
    .selectNoFrom(
      sql<boolean>`name_words(${kept.name}) = '{}' and name_words(${other.name}) <> '{}'`.as('isMissing'),
    )
    .executeTakeFirstOrThrow();
  return isMissing ? other.name : kept.name;
}

/** What a merge chooses for the kept lead. It keeps its own details where it has them. */
export async function mergedState(db: Db, kept: LeadRow, other: LeadRow): Promise<Partial<LeadState>> {
  const [leading, behind] = await leadingOf(db, kept, other);
  const optedOut = kept.optedOut || other.optedOut;
  const unlessRemoved = (detail: string | null): string | null =>
    detail && !kept.removedContacts.includes(detail.toLowerCase()) ? detail : null;
  const [followUpAt = null] = isClosed(leading.status)
    ? [leading.followUpAt]
    : [...byTime(liveFollowUpOf(kept), liveFollowUpOf(other)), ...byTime(kept.followUpAt, other.followUpAt)];
  const isFollowUpStale = [kept, other].some(
    (lead) => lead.followUpAt === followUpAt && lead.isFollowUpStale,
  );
  const { planStep, planDueAt } = kept.planDueAt || !other.planDueAt ? kept : other;
  // Someone who had been closed is waiting again because of the open lead, so that one has the next win's credit.
  const comesBack = isClosed(behind.status) && !isClosed(leading.status);
  // One person has one deal, so the values are not added up. That of a closed lead is not open again.
  const valued = [kept, other].filter(({ status }) => !isClosed(status) || status === leading.status);
  return {
    name: await nameOf(db, kept, other),
    phone: kept.phone ?? unlessRemoved(other.phone),
    email: kept.email ?? unlessRemoved(other.email),
    chosenCompany: kept.chosenCompany ?? (kept.company ? null : other.chosenCompany),
    expectedValue: valued.find(({ expectedValue }) => expectedValue !== null)?.expectedValue ?? null,
    removedContacts: [
      ...new Set([
        ...kept.removedContacts,
        ...other.removedContacts.filter((one) => !kept.contacts.includes(one)),
      ]),
    ],
    status: leading.status,
    lostReason: leading.lostReason,
    reopenedBy:
      leading.reopenedBy ?? (comesBack ? (await enquiriesOf(db, leading.id))[0]?.id : behind.reopenedBy),
    optedOut,
    chosenLanguage: kept.chosenLanguage ?? other.chosenLanguage,
    isLate: leading.isLate,
    lateAt: byTime(kept.lateAt, other.lateAt).at(-1) ?? null,
    assigneeId: kept.assigneeId ?? other.assigneeId,
    followUpAt: optedOut ? null : followUpAt,
    isFollowUpStale,
    askedAt: byTime(kept.askedAt, other.askedAt)[0] ?? null,
    planStep,
    planDueAt,
    firstContactAt: byTime(kept.firstContactAt, other.firstContactAt)[0] ?? null,
  };
}
