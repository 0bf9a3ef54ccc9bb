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

/** Politeness, and the words for what is to stop. */
const PADDING = new Set(
  `please pls plz kindly sir madam mam ji all the this these your me mujhe ye yeh sab now sending thanks
  message messages msg msgs messaging offer offers promotion promotions marketing
  कृपया प्लीज प्लीज़ जी सर मुझे ये यह सब सभी अब मैसेज मेसेज संदेश सन्देश ऑफर ऑफ़र भेजना bhejna`
    .normalize('NFKC')
    .split(/\s+/),
);
const DO =
  '(?: (?:kar|kr|kar ?do|karo|kro|kare|karen|karein|kar de|kijiye|करो|करें|करे|कर दो|कर दें|कर दीजिए|कीजिए|कीजिये))?';
const SEND = '(?:bhejo|bheje|bhejen|bhejein|bhejiye|karo|भेजो|भेजें|भेजे|भेजिए|भेजिये|करो|करें)';
const STOP = new RegExp(
  `^(?:(?:stop|stopall|unsubscribe|opt ?out|bandh?|स्टॉप|स्टाप|स्टोप|बंद|बन्द|अनसब्सक्राइब)${DO}|(?:mat|मत|न|ना) ${SEND}|roko|रोको|रोकें|रोके|रोकिए|रोकिये|रोक दो|रुको)$`,
);
const START = new RegExp(`^(?:start|unstop|subscribe|shuru|स्टार्ट|शुरू|शुरु|चालू)${DO}$`);

/** True for a stop and false for a start. Only a message that says nothing else is either: "Which bus stop?" is not. */
export function wishIn(text: string): boolean | undefined {
  if (text.length > 100) return undefined;
  const words =
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  const said = words.filter((word) => !PADDING.has(word)).join(' ');
  if (STOP.test(said)) return true;
  // "Start?" asks when a batch begins.
  return START.test(said) && !text.includes('?') ? false : undefined;
}

/** The latest wish holds, in whichever order they arrive. */
export async function noteWish(
  transaction: Db,
  { phone, userId }: Person,
  isStopped: boolean,
  decidedAt: Date,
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
  const [kind, note] = isStopped
    ? (['unsubscribed', 'They asked on WhatsApp for no more offers.'] as const)
    : (['resubscribed', 'They asked on WhatsApp for offers again.'] as const);
  await recordHistory(
    transaction,
    'system',
    changed.map(({ id }) => ({ leadId: id, kind, detail: kind, note })),
  );
}
