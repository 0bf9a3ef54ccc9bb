import { sql } from 'kysely';
import { DEAL_TABLES } from '../../leads/deals/tables';
import type { Db } from '../../platform/db/schema';
import type { Turn } from '../merging/turn';

/** The tags, contacts and attachments that were added during an enquiry's turn go where it goes. */
export async function moveDealRows(transaction: Db, leadId: number, toId: number, turn: Turn): Promise<void> {
  for (const table of DEAL_TABLES) {
    const { rows } = await sql<{ id: string | number; importId?: string | null; createdAt: Date }>`
      select * from ${sql.table(table)} where lead_id = ${leadId} and merged_from is null
    `.execute(transaction);
    const ids = rows
      .filter(({ importId = null, createdAt }) => turn.isAbout({ enquiryId: null, importId, createdAt }))
      .map(({ id }) => String(id));
    if (ids.length === 0) continue;
    await sql`
      update ${sql.table(table)} set lead_id = ${toId} where lead_id = ${leadId} and id::text = any(${ids}::text[])
    `.execute(transaction);
  }
}
