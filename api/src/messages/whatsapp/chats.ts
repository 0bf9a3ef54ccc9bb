import { sql, type Expression, type SqlBool } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { HAS_STOPPED_OFFERS } from './stops';
import type { Person } from './tables';

const WINDOW_MS = 24 * 3600_000;

export const WINDOW_CLOSED =
  'They have not written in the last 24 hours, so the window is closed. Send an approved template.';

/** Where a lead is reached on WhatsApp: where they last wrote from, or else at their phone. */
export interface Chat extends Person {
  leadId: number;
  /** The lead, since merged into this one, that began the chat. */
  mergedFrom: number | null;
  hasStoppedOffers: boolean;
}

/** Whether the row of `messages` in hand is from or to this person, on whichever lead it stands. */
export const isWith = ({ phone, userId }: Person): Expression<SqlBool> =>
  sql`(messages.channel = 'whatsapp' and messages.address = ${phone} or messages.user_id = ${userId})`;

/** Whether the row of `leads` in hand still has this phone. Staff may have found it to be someone else's. */
export const hasPhone = (phone: Expression<unknown>): Expression<SqlBool> =>
  sql`(${phone} = any(leads.contacts) or ${phone} = leads.phone)`;

export async function readChats(db: Db, leadIds: number[]): Promise<Chat[]> {
  const { rows } = await sql<Chat>`
    select leads.id as lead_id, case when theirs.id is null then leads.phone else address end as phone, user_id, merged_from,
      ${HAS_STOPPED_OFFERS} as has_stopped_offers
    from leads left join lateral (
      select id, address, user_id, merged_from from messages
      where lead_id = leads.id and direction = 'in' and number_id is not null and (address is null or ${hasPhone(sql`address`)})
      order by created_at desc, id desc limit 1
    ) theirs on true
    where leads.id = any(${leadIds}::int[])
  `.execute(db);
  return rows;
}

export interface OpenWindow {
  numberId: string;
  endsAt: Date;
}

/** It belongs to a phone, so a sister's message opens it for her brother too. A pasted reply opens none. */
export async function findOpenWindow(
  db: Db,
  person: Person,
  numberIds: string[],
): Promise<OpenWindow | undefined> {
  const last = await db
    .selectFrom('messages')
    .select(['numberId', 'createdAt'])
    .where(isWith(person))
    .where(sql<SqlBool>`direction = 'in' and number_id = any(${numberIds}::text[])`)
    .where('createdAt', '>', new Date(Date.now() - WINDOW_MS))
    .$narrowType<{ numberId: string }>()
    .orderBy('createdAt', 'desc')
    .limit(1)
    .executeTakeFirst();
  return last && { numberId: last.numberId, endsAt: new Date(last.createdAt.getTime() + WINDOW_MS) };
}
