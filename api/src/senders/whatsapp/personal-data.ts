import { sql, type SqlBool } from 'kysely';
import { visibleLeads } from '../../leads/load-leads';
import type { PersonalData } from '../../leads/personal-data';
import { userIdsOf } from '../../messages/whatsapp/personal-data';
import { containing } from '../../platform/db/like';
import type { Db } from '../../platform/db/schema';
import { findOwner } from './find-lead';
import type { StoredUpdate } from './tables';

/** On a shared phone, a message may be for a relative's lead. A wish about offers, or a status, is for all who have the phone. */
async function isForAnother(db: Db, update: StoredUpdate, leadIds: number[]): Promise<boolean> {
  const { content, phone } = update;
  if (content.kind === 'message' || content.kind === 'echo') {
    const owner = await findOwner(db, update, content);
    return owner !== undefined && !leadIds.includes(owner.leadId);
  }
  const sharer = visibleLeads(db, 'system')
    .select('id')
    .where(sql<SqlBool>`contacts @> array[${phone}::text] and id <> all(${leadIds}::int[])`);
  return Boolean(await sharer.executeTakeFirst());
}

export const whatsappUpdateData: PersonalData = {
  tables: ['whatsappUpdates'],
  async erase(transaction, { leadIds, contacts }) {
    const userIds = await userIdsOf(transaction, leadIds);
    const updates = await transaction
      .selectFrom('whatsappUpdates')
      .selectAll()
      .where(sql<SqlBool>`phone = any(${contacts}::text[]) or user_id = any(${userIds}::text[])`)
      .execute();
    for (const update of updates) {
      if (!(await isForAnother(transaction, update, leadIds)))
        await transaction.deleteFrom('whatsappUpdates').where('id', '=', update.id).execute();
    }
    await sql`delete from held_calls where body like any(${userIds.map((id) => containing(`"${id}"`))}::text[])`.execute(
      transaction,
    );
  },
};
