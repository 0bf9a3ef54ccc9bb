// The last look at a message that the desk wrote by itself, since it may have waited in the queue for hours.
import type { DeliveryKind } from '@parkota/api-contract';
import { sql, type SqlBool } from 'kysely';
import { readDeskCalendar, readFollowUpPlan } from '../../leads/plan';
import type { Db } from '../../platform/db/schema';
import { Postponed } from '../../platform/jobs/job';
import type { StoredDelivery } from '../tables';
import { hasSaidStop, stillWantsOffers } from './offers';

const PLAN_KINDS: DeliveryKind[] = ['plan-step', 'plan-offer'];

/** These leave only while the desk is open. */
const KEEP_DESK_HOURS: DeliveryKind[] = [...PLAN_KINDS, 'class-reminder'];

export const PLAN_HAS_STOPPED =
  'Before it went, the plan or its sending was stopped, they said stop, or someone had been in touch.';

/** A desk with no hours may be given some. */
const LOOK_AGAIN_SECONDS = 600;

async function isStillWanted(db: Db, { kind, channel, messageId }: StoredDelivery): Promise<boolean> {
  const { sendsMail, sendsWhatsapp } = await readFollowUpPlan(db);
  const found = await db
    .selectFrom('messages')
    .innerJoin('leads', 'leads.id', 'leadId')
    .select('leadId')
    .where('messages.id', '=', messageId)
    // Whatever stops a plan sets its step back to the first.
    .where('planStep', '>', 0)
    .where(
      sql<SqlBool>`not exists (
        select from lead_history where lead_id = leads.id and kind = 'contact' and created_at > messages.created_at
      )`,
    )
    .executeTakeFirst();
  if (!found || !(channel === 'mail' ? sendsMail : sendsWhatsapp)) return false;
  return kind === 'plan-offer' ? stillWantsOffers(db, found.leadId) : !(await hasSaidStop(db, found.leadId));
}

/** False for one that is no longer wanted. While the desk is closed, it throws `Postponed`. */
export async function mayLeaveNow(db: Db, delivery: StoredDelivery): Promise<boolean> {
  if (PLAN_KINDS.includes(delivery.kind) && !(await isStillWanted(db, delivery))) return false;
  if (!KEEP_DESK_HOURS.includes(delivery.kind)) return true;
  const [calendar, now] = [await readDeskCalendar(db), new Date()];
  if (calendar.isOpen(now)) return true;
  const wait = Number(calendar.whenOpen(now)) - Number(now);
  throw new Postponed(Math.ceil(wait / 1000) || LOOK_AGAIN_SECONDS);
}
