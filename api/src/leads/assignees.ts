import type { Assignee } from '@parkota/api-contract';
import type { Db } from '../platform/db/schema';

/** Those who can open a lead. */
export function listAssignees(db: Db): Promise<Assignee[]> {
  return db
    .selectFrom('accounts')
    .select(['id', 'username', 'isAway'])
    .where('role', 'in', ['owner', 'counsellor'])
    .orderBy((eb) => eb.fn('lower', ['username']))
    .execute();
}
