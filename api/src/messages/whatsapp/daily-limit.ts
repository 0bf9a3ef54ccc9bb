// Meta limits how many people a business may write to in a day without their having written first.
import { sql } from 'kysely';
import { z } from 'zod';
import type { Db } from '../../platform/db/schema';
import type { Site } from '../channel';
import { callMeta } from './call-meta';
import type { OwnNumber } from './numbers';

const OF_A_NEW_BUSINESS = 250;
const FIELD = 'whatsapp_business_manager_messaging_limit';

/** The phones, or else the ids, of those who have been sent a template outside a window in the last day. */
export async function readReachedToday(db: Db): Promise<Set<string>> {
  const { rows } = await sql<{ person: string }>`
    select distinct coalesce(address, user_id) as person from whatsapp_sends join messages sent on sent.id = message_id
    where (tried_at is null or tried_at > now() - interval '1 day') and template is not null and status <> 'failed'
      and not exists (
        select from messages where direction = 'in' and number_id = sent.number_id
          and (channel = 'whatsapp' and address = sent.address or user_id = sent.user_id)
          and created_at between sent.created_at - interval '1 day' and sent.created_at
      )
  `.execute(db);
  return new Set(rows.map(({ person }) => person));
}

/** Meta is asked only when so many more people could pass the lowest limit. */
export async function readDailyLimit({ config, db }: Site, number: OwnNumber, more: number): Promise<number> {
  if ((await readReachedToday(db)).size + more <= OF_A_NEW_BUSINESS) return OF_A_NEW_BUSINESS;
  const path = `${number.phoneNumberId}?fields=${FIELD}`;
  const answer = await callMeta(config, number, path, z.object({ [FIELD]: z.string() })).catch(
    () => undefined,
  );
  const [, size, thousands] = /^TIER_(\d+|UNLIMITED)(K?)$/.exec(answer?.[FIELD] ?? '') ?? [];
  if (size === 'UNLIMITED') return Infinity;
  return size ? Number(size) * (thousands ? 1000 : 1) : OF_A_NEW_BUSINESS;
}
