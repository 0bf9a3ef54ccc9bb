import { buffer } from 'node:stream/consumers';
import type { PersonExport } from '@parkota/api-contract';
import { sql } from 'kysely';
import type { PersonalData } from '../../leads/personal-data';
import type { Db } from '../../platform/db/schema';
import { publish } from '../../platform/outbox/events';
import type { Storage } from '../../platform/storage/storage';
import { privateKey } from './private-files';

/** An export is made in memory. Past this, a file has only its message's `url`. */
export const MOST_EXPORTED_BYTES = 50 * 1024 * 1024;

async function exportFiles(db: Db, leadId: number, storage: Storage): Promise<PersonExport['files']> {
  const stored = await db
    .selectFrom('messageFiles')
    .innerJoin('messages', 'messages.id', 'messageId')
    .select(['messageFiles.id', 'messages.id as messageId', 'type', 'bytes'])
    .select(sql<string>`file ->> 'name'`.as('name'))
    .where('leadId', '=', leadId)
    .where('bytes', 'is not', null)
    .$narrowType<{ type: string; bytes: number }>()
    .orderBy('bytes')
    .execute();
  const files: PersonExport['files'] = [];
  let total = 0;
  for (const { id, bytes, ...file } of stored) {
    const content = (total += bytes) <= MOST_EXPORTED_BYTES ? await storage.get(privateKey(id)) : undefined;
    files.push({ ...file, base64: content ? (await buffer(content)).toString('base64') : null });
  }
  return files;
}

/** Meta's ids of a person, which are all that is known of someone without a phone. */
export async function userIdsOf(db: Db, leadIds: number[]): Promise<string[]> {
  const { rows } = await sql<{ userId: string }>`
    select distinct user_id from messages where lead_id = any(${leadIds}::int[]) and user_id is not null
  `.execute(db);
  return rows.map(({ userId }) => userId);
}

export const whatsappData: PersonalData = {
  tables: ['whatsappSends', 'whatsappStops', 'messageFiles'],
  export: async (db, leadId, storage) => ({
    files: await exportFiles(db, leadId, storage),
    whatsappIds: await userIdsOf(db, [leadId]),
  }),
  async erase(transaction, { leadIds, contacts }) {
    const theirs = sql`lead_id = any(${leadIds}::int[])`;
    const { rows: files } = await sql`
      update message_files set message_id = null, media_id = '' where message_id in (select id from messages where ${theirs})
      returning id
    `.execute(transaction);
    if (files.length > 0) await publish(transaction, 'files-orphaned', [{ count: files.length }]);
    // Meta repeats a call for up to a week, and a repeat must not bring them back.
    await sql`
      insert into erased_opt_outs (digest) select opt_out_digest('whatsapp:' || provider_id) from messages
      where ${theirs} and number_id is not null and provider_id is not null and created_at > now() - interval '8 days'
      on conflict do nothing
    `.execute(transaction);
    // The answer to a send holds its words, and names no phone if they have none.
    await sql`
      update remembered_writes set answer = null from messages
      where ${theirs} and number_id is not null and messages.created_at > now() - interval '25 hours'
        and starts_with(answer, '{"id":' || messages.id || ',"direction"')
    `.execute(transaction);
    // A phone that a relative's lead has too keeps its wish.
    await sql`
      delete from whatsapp_stops where contact = any(${[...contacts, ...(await userIdsOf(transaction, leadIds))]}::text[])
        and not exists (select from leads where contacts @> array[contact] and merged_into is null and id <> all(${leadIds}::int[]))
        and not exists (select from messages where user_id = contact and not ${theirs})
    `.execute(transaction);
  },
};
