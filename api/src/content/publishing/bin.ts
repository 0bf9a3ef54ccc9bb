import type { Account } from '@parkota/api-contract';
import { DAYS_IN_BIN } from '@parkota/api-contract/rules/publishing';
import { sql } from 'kysely';
import { recordAudit } from '../../platform/audit/audit';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import type { Job } from '../../platform/jobs/job';
import { notFound, type Removable } from './kind';
import { ITEM_TABLES } from './tables';

/** Into the bin, or out of it and back to how it was: a draft stays a draft. */
export async function moveItem(db: Db, kind: Removable, id: number, to: 'bin' | 'back'): Promise<void> {
  const moved = await db
    .updateTable(kind.table)
    .set({ deletedAt: to === 'bin' ? sql`now()` : null })
    .where('id', '=', id)
    .where('deletedAt', to === 'bin' ? 'is' : 'is not', null)
    .returning('id')
    .executeTakeFirst();
  if (!moved) throw notFound(kind);
}

/** Only what is in the bin can be deleted for good. */
export async function eraseItem(
  context: Context,
  kind: Removable,
  id: number,
  account: Account,
): Promise<void> {
  await context.db.transaction().execute(async (transaction) => {
    const erased = await transaction
      .deleteFrom(kind.table)
      .where('id', '=', id)
      .where('deletedAt', 'is not', null)
      .returning('title')
      .executeTakeFirst();
    if (!erased) throw notFound(kind);
    await recordAudit(transaction, account, `erased-${kind.noun.replace(' ', '-')}`, erased.title);
  });
}

export const emptyBin: Job = {
  name: 'empty-bin',
  title: 'Emptying the bin',
  dailyAt: 3,
  async run(context) {
    const overdue = sql<Date>`now() - make_interval(days => ${DAYS_IN_BIN})`;
    const { db } = context;
    for (const table of [...ITEM_TABLES, 'documents', 'listItems'] as const) {
      // A delete that finds no row would still empty every shell's cache.
      if (await db.selectFrom(table).select('id').where('deletedAt', '<', overdue).executeTakeFirst()) {
        await db.deleteFrom(table).where('deletedAt', '<', overdue).execute();
      }
    }
  },
};
