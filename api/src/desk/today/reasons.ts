// Why a lead is in Today. Every expression is about the row of `leads` in hand.
import type { TodayReason } from '@parkota/api-contract';
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { endOfDay, startOfDay, TODAY } from '../../content/site/site-days';
import type { Viewer } from '../../leads/viewer';
import { DUE_CLASS_AT, HAS_DUE_BOOKING } from '../demos/in-today';
import { IS_WAITING, WAITING_SINCE } from '../thread/waiting';
import { FEE_DETAIL, FEE_DUE_ON, OWES_FEE } from './fees';
import { anyOf } from './next-steps';

export interface Reason {
  name: TodayReason;
  /** Unless it is by `standing`, it begins with `leads.id = any(array(…))`, so that it does not read every lead. */
  holds: RawBuilder<SqlBool>;
  /** Never null where it holds. The earliest comes first. */
  at: RawBuilder<Date>;
  /** A few words for the row. */
  detail?: RawBuilder<string | null>;
  /** `standing` alone decides it, so it may hold for thousands, and is counted from a tally or an index. */
  isByStanding?: true;
}

export const IS_NEW = sql<SqlBool>`leads.standing = 'new'`;
export const IS_DUE_TODAY = sql<SqlBool>`leads.standing = 'planned' and leads.next_step_at < ${endOfDay(TODAY)}`;

const THEIR_WORDS = sql<string | null>`(
  select left(coalesce(nullif(text, ''), file ->> 'name'), 300) from messages
  where lead_id = leads.id and direction = 'in' order by created_at desc, id desc limit 1
)`;

/**
 * Most urgent first. A lead is listed once, under the first that holds. A new one also needs its name in the contract's
 * `todayReason`, and its words in the admin's `desk/today/reasons.tsx`.
 */
export const REASONS: Reason[] = [
  {
    name: 'new',
    holds: IS_NEW,
    at: sql`leads.asked_at`,
    detail: sql`(select left(message, 300) from enquiries where lead_id = leads.id order by serial desc limit 1)`,
    isByStanding: true,
  },
  {
    name: 'waiting',
    holds: sql`${IS_WAITING} and not leads.do_not_contact`,
    at: sql`${WAITING_SINCE}`,
    detail: THEIR_WORDS,
  },
  { name: 'demo', holds: HAS_DUE_BOOKING, at: DUE_CLASS_AT },
  {
    name: 'follow-up',
    holds: sql`leads.standing = 'planned' and leads.next_step_at <= now()`,
    at: sql`leads.next_step_at`,
    isByStanding: true,
  },
  { name: 'fee', holds: OWES_FEE, at: startOfDay(FEE_DUE_ON), detail: FEE_DETAIL },
  {
    name: 'later',
    holds: sql`${IS_DUE_TODAY} and leads.next_step_at > now()`,
    at: sql`leads.next_step_at`,
    isByStanding: true,
  },
];

export const IS_IN_TODAY = anyOf(REASONS.map(({ holds }) => holds));

/** The owner's Today has everyone's leads. A counsellor's has their own, and those that are nobody's. */
export function isTheirsToday({ role, id }: Viewer): RawBuilder<SqlBool> {
  return role === 'owner' ? sql`true` : sql`coalesce(leads.assignee_id, ${id}) = ${id}`;
}
