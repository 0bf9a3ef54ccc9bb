import { sql, type SqlBool } from 'kysely';
import type { Db } from '../../platform/db/schema';
import type { ChangeRow } from '../tables';
import { changeState } from './change-state';

export interface Undone {
  /** Oldest first. */
  changes: ChangeRow[];
  /** The columns that have their earlier values again, as the database spells them. */
  restored: Set<string>;
}

/** Oldest first. */
export function readChanges(db: Db, leadIds: number[]): Promise<ChangeRow[]> {
  return db
    .selectFrom('leadChanges')
    .selectAll()
    .where(sql<SqlBool>`lead_id = any(${leadIds}::int[])`)
    .orderBy('id')
    .execute();
}

/**
 * Leaves leads as if some of their changes had never been made. A column goes back to its value before, unless it was
 * changed again since: then the later change stands, and it is that one which now remembers the earlier value.
 */
export async function undoChanges(
  transaction: Db,
  leadIds: number[],
  isUndone: (change: ChangeRow) => boolean,
): Promise<Undone> {
  const changes: ChangeRow[] = [];
  const earliest = new Map<string, ChangeRow>();
  for (const change of await readChanges(transaction, leadIds)) {
    const column = `${change.leadId} ${change.field}`;
    const undone = earliest.get(column);
    if (isUndone(change)) {
      changes.push(change);
      earliest.set(column, undone ?? change);
    } else if (undone) {
      earliest.delete(column);
      await transaction
        .updateTable('leadChanges')
        .set({ before: JSON.stringify(undone.before) })
        .where('id', '=', change.id)
        .execute();
    }
  }

  const wanted = new Map<number, object>();
  for (const { leadId, field, before } of earliest.values())
    wanted.set(leadId, { ...wanted.get(leadId), [field]: before });
  await changeState(
    transaction,
    [...wanted].map(([id, columns]) => ({ ...columns, id })),
    null,
  );
  await transaction
    .deleteFrom('leadChanges')
    .where(sql<SqlBool>`id = any(${changes.map(({ id }) => id)}::int[])`)
    .execute();
  return { changes, restored: new Set([...earliest.values()].map(({ field }) => field)) };
}
