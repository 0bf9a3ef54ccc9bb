// Who waits for an answer is worked out from the thread as it stands, so no merge, move or failed send can leave it wrong.
import type { WaitingChange } from '@parkota/api-contract';
import { sql, type SqlBool } from 'kysely';
import { lockLead } from '../../leads/load-leads';
import type { Viewer } from '../../leads/viewer';
import type { Db } from '../../platform/db/schema';
import type { Job } from '../../platform/jobs/job';

/** One that is about to leave counts. One that is stuck, has failed or may not have left does not. */
const LAST_ANSWER = sql`
  select id, created_at, author_id is null as is_from_app from messages
  where lead_id = leads.id and direction = 'out' and author is not null and not is_to_many and (
    status in ('opened', 'sent', 'delivered', 'read')
    or status = 'queued' and problem is null and created_at > now() - interval '5 minutes'
  ) order by created_at desc, id desc limit 1`;

/** Staff called or opened a chat, or closed the matter. */
const LAST_DEED_AT = sql`
  select max(created_at) from lead_history where lead_id = leads.id and message_id is null and (
    kind = 'contact' and detail is distinct from 'no-answer'
    or kind = 'status' and value = 'lost' and leads.status = 'lost'
    or kind = 'do-not-contact' and value = 'true' and leads.do_not_contact
  )`;

/**
 * Since when the row of `leads` in hand has waited, or null. An answer from the desk covers what had reached the desk by
 * then, since Meta may hand a message over late. One from the WhatsApp app covers all that was written before it.
 */
export const WAITING_SINCE = sql<Date | null>`(
  select (
    select min(awaits_since) from messages theirs
    where theirs.lead_id = leads.id
      and awaits_since > greatest(deed.at, case when not is_from_app then answer.created_at end, '-infinity')
      and (is_from_app is not true or (theirs.created_at, theirs.id) > (answer.created_at, answer.id))
  ) from (${LAST_DEED_AT}) deed (at) left join (${LAST_ANSWER}) answer on true
)`;

/** Only the few leads who have written lately are looked at, however many there are. */
const HAS_WRITTEN = sql`leads.id = any(array(select distinct lead_id from messages where awaits_since is not null))`;

export const IS_WAITING = sql<SqlBool>`${HAS_WRITTEN} and ${WAITING_SINCE} is not null`;

export async function readWaits(db: Db, leadIds: number[]): Promise<Map<number, Date | null>> {
  const { rows } = await sql<{ id: number; since: Date | null }>`
    select id, ${WAITING_SINCE} as since from leads where id = any(array(
      select id from unnest(${leadIds}::int[]) asked (id)
      where exists (select from messages where lead_id = asked.id and awaits_since is not null)
    ))
  `.execute(db);
  return new Map(rows.map(({ id, since }) => [id, since]));
}

/** Says that what they wrote needs no answer, or that their last message does after all. */
export async function setWaiting(
  transaction: Db,
  leadId: number,
  { isWaiting, seenId }: WaitingChange,
  viewer: Viewer,
): Promise<void> {
  await lockLead(transaction, leadId, viewer);
  const theirs = sql`lead_id = ${leadId} and direction = 'in'`;
  const change = isWaiting
    ? sql`set awaits_since = clock_timestamp()
        where id = (select id from messages where ${theirs} order by created_at desc, id desc limit 1)`
    : sql`set awaits_since = null
        where ${theirs} and awaits_since is not null and id <= coalesce(${seenId ?? null}::int, id)`;
  await sql`update messages ${change}`.execute(transaction);
}

/** Keeps `HAS_WRITTEN` to a few leads. It allows a week, in which an answer may still turn out to have failed. */
export const closeAnsweredChats: Job = {
  name: 'close-answered-chats',
  title: 'Noting which chats have been answered',
  dailyAt: 3,
  async run({ db }) {
    await sql`
      update messages set awaits_since = null where awaits_since < now() - interval '7 days' and lead_id = any(array(
        select id from leads where ${HAS_WRITTEN} and ${WAITING_SINCE} is null
          and not exists (select from messages where lead_id = leads.id and created_at > now() - interval '7 days')
      ))
    `.execute(db);
  },
};
