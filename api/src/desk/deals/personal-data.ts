import { buffer } from 'node:stream/consumers';
import type { PersonExport } from '@parkota/api-contract';
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { DEAL_TABLES } from '../../leads/deals/tables';
import type { PersonalData } from '../../leads/personal-data';
import { summariseSearch } from '../../leads/summarise-leads';
import { MOST_EXPORTED_BYTES } from '../../messages/whatsapp/personal-data';
import { privateKey } from '../../messages/whatsapp/private-files';
import type { Db } from '../../platform/db/schema';
import type { Storage } from '../../platform/storage/storage';
import { discardAttachments, readAttachments } from './attachments';

/** The same person as a further contact of another lead. A family shares a phone, so the first name must agree too. */
const isThem = (leadIds: number[]): RawBuilder<SqlBool> => sql`lead_id <> all(${leadIds}::int[]) and exists (
  select from leads where id = any(${leadIds}::int[])
    and contacts && array[lead_people.phone, lower(lead_people.email)] and name_likeness(leads.name, lead_people.name) >= 2
)`;

async function exportFiles(db: Db, leadId: number, storage: Storage): Promise<PersonExport['attachedFiles']> {
  const files: PersonExport['attachedFiles'] = [];
  let total = 0;
  for (const { id, name, bytes } of (await readAttachments(db, leadId)).toSorted(
    (a, b) => a.bytes - b.bytes,
  )) {
    const content = (total += bytes) <= MOST_EXPORTED_BYTES ? await storage.get(privateKey(id)) : undefined;
    files.push({ id, name, base64: content ? (await buffer(content)).toString('base64') : null });
  }
  return files;
}

export const dealData: PersonalData = {
  tables: [...DEAL_TABLES],
  export: async (db, leadId, storage) => ({
    attachedFiles: await exportFiles(db, leadId, storage),
    asContact: await db
      .selectFrom('leadPeople')
      .select(['name', 'role', 'phone', 'email'])
      .where(isThem([leadId]))
      .execute(),
  }),
  async erase(transaction, { leadIds }) {
    if (leadIds.length === 0) return;
    await discardAttachments(transaction, sql`lead_id = any(${leadIds}::int[])`);
    const named = await transaction.deleteFrom('leadPeople').where(isThem(leadIds)).returningAll().execute();
    for (const { leadId, name } of named) {
      await transaction
        .updateTable('leadHistory')
        .set({ note: null })
        .where('leadId', '=', leadId)
        .where(
          sql<SqlBool>`(kind = 'contact' or value like 'person-%') and (note = ${name} or starts_with(note, ${`${name} (`}))`,
        )
        .execute();
    }
    await summariseSearch(
      transaction,
      named.map(({ leadId }) => leadId),
    );
  },
};
