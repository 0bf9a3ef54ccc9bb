import type { ReleaseName } from '@parkota/api-contract';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';

/** Answers with the release that was staged, if the section had one. Call it inside `changeSite`. */
export async function endTrial(db: Db, section: string): Promise<ReleaseName | undefined> {
  const staged = await db
    .updateTable('trials')
    .set({ endedAt: sql`now()` })
    .where('section', '=', section)
    .where('endedAt', 'is', null)
    .returning(['section', 'version'])
    .executeTakeFirst();
  if (!staged) return undefined;
  // Tabs that are open on it need its files from now on.
  await db
    .updateTable('releases')
    .set({ lastUsedAt: sql`now()` })
    .where((eb) => eb.and(staged))
    .execute();
  return staged;
}
