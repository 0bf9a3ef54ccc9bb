import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';

/**
 * A chat is with a phone, whichever enquiry was waiting. So where only the other lead has that phone, the message and its
 * line of history go there. `among` limits this to some messages.
 */
export async function followPhones(
  transaction: Db,
  fromId: number,
  toId: number,
  among?: number[],
): Promise<void> {
  await sql`
    with moved as (
      update messages set lead_id = ${toId}
      where lead_id = ${fromId} and merged_from is null and number_id is not null and enquiry_id is null
        and (${!among} or id = any(${among ?? []}::int[]))
        and address in (
          select unnest(contacts) from leads where id = ${toId} except select unnest(contacts) from leads where id = ${fromId}
        )
      returning id
    )
    update lead_history set lead_id = ${toId} where lead_id = ${fromId} and message_id in (select id from moved)
  `.execute(transaction);
}
