// STOP and Meta's own opt-out end offers, on every channel. Answers still go.
import { sql, type SqlBool } from 'kysely';
import { recordHistory } from '../../leads/history';
import type { Db } from '../../platform/db/schema';
import type { Person } from './tables';

/** Of the row of `leads` in hand. */
export const HAS_STOPPED_OFFERS = sql<boolean>`(
  exists (select from whatsapp_stops where is_stopped and contact = any(leads.contacts))
  or exists (
    select from messages chat join whatsapp_stops on contact = chat.user_id
    where is_stopped and chat.lead_id = leads.id
  )
)`;

export async function stoppedOffersAmong(db: Db, leadIds: number[]): Promise<Set<number>> {
  const stopped = await db
    .selectFrom('leads')
    .select('id')
    .where(sql<SqlBool>`id = any(${leadIds}::int[]) and ${HAS_STOPPED_OFFERS}`)
    .execute();
  return new Set(stopped.map(({ id }) => id));
}

/** The latest wish holds, in whichever order they arrive. */
export async function noteWish(
  transaction: Db,
  { phone, userId }: Person,
  isStopped: boolean,
  decidedAt: Date,
  note = `They asked on WhatsApp for ${isStopped ? 'no more offers' : 'offers again'}.`,
): Promise<void> {
  // Meta may name only one of the two, and the wish holds for both.
  const { rows } = await sql<{ contact: string }>`
    select distinct contact from (
      select ${phone}::text, ${userId}::text
      union select address, user_id from messages
      where direction = 'in' and (channel = 'whatsapp' and address = ${phone} or user_id = ${userId})
    ) known (phone, user_id), unnest(array[phone, user_id]) contact where contact is not null order by 1
  `.execute(transaction);
  const contacts = rows.map(({ contact }) => contact);
  if (contacts.length === 0) return;
  const theirLeads = transaction.selectFrom('leads').select(['id', HAS_STOPPED_OFFERS.as('hasStopped')])
    .where(sql<SqlBool>`merged_into is null and id = any(array(
      select id from leads where contacts && ${contacts}::text[] union select lead_id from messages where user_id = any(${contacts}::text[])
    ))`);
  const before = new Map((await theirLeads.execute()).map(({ id, hasStopped }) => [id, hasStopped]));
  await transaction
    .insertInto('whatsappStops')
    .values(contacts.map((contact) => ({ contact, isStopped, decidedAt })))
    .onConflict((conflict) =>
      conflict
        .column('contact')
        .doUpdateSet({ isStopped, decidedAt })
        .where('whatsappStops.decidedAt', '<=', decidedAt),
    )
    .execute();
  const changed = (await theirLeads.execute()).filter(({ id, hasStopped }) => hasStopped !== before.get(id));
  const kind = isStopped ? 'unsubscribed' : 'resubscribed';
  await recordHistory(
    transaction,
    'system',
    changed.map(({ id }) => ({ leadId: id, kind, detail: kind, note })),
  );
}
