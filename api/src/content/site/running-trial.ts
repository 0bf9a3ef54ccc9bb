import type { RunningTrial } from '@parkota/api-contract';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';

export function readRunningTrial(db: Db): Promise<RunningTrial | undefined> {
  return db
    .selectFrom('trials')
    .select(['id', sql<number>`coalesce(first_id, id)`.as('firstId'), 'section', 'version', 'share'])
    .where('endedAt', 'is', null)
    .executeTakeFirst();
}
