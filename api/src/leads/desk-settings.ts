import type { Account, DeskSettings, OwnDesk } from '@parkota/api-contract';
import type { Db } from '../platform/db/schema';

export function readDeskSettings(db: Db): Promise<DeskSettings> {
  return db.selectFrom('deskSettings').selectAll().executeTakeFirstOrThrow();
}

export async function readOwnDesk(db: Db, { id, role }: Account): Promise<OwnDesk> {
  const found = await db
    .selectFrom(['deskSettings', 'accounts'])
    .select([
      'isAway',
      'counsellorsExport',
      'counsellorsSeeAll',
      'counsellorsSeeAllResults',
      'editorsSeeResults',
    ])
    .where('accounts.id', '=', id)
    .executeTakeFirstOrThrow();
  const ifCounsellor = (isAllowed: boolean): boolean =>
    role === 'owner' || (role === 'counsellor' && isAllowed);
  return {
    id,
    isAway: found.isAway,
    mayExport: ifCounsellor(found.counsellorsExport),
    seesAllLeads: ifCounsellor(found.counsellorsSeeAll),
    seesResults: role !== 'editor' || found.editorsSeeResults,
    seesAllResults:
      role === 'editor' ? found.editorsSeeResults : ifCounsellor(found.counsellorsSeeAllResults),
  };
}
