import { resetPassword } from '../people/reset-password';
import { announce, INCOMPLETE, lackOf } from '../backup/announce';
import type { Bytes } from '../backup/archive';
import { makeBackup, requireSite } from '../backup/make-backup';
import type { ApiConfig } from '../platform/config';
import { createDb } from '../platform/db/database';
import { migrations } from '../migrations';
import type { Pool } from '../platform/db/pool';
import type { Db } from '../platform/db/schema';
import { createJobs } from '../platform/jobs/jobs';
import { StartError } from '../platform/start-error';
import { openStorage } from '../platform/storage/open-storage';
import { rollBackUntried } from '../releases/change-live';
import { readRecords, type Records } from './check-up';

/** What the command line may do without a login, because whoever runs it can read the database anyway. */
export interface Operator {
  backup(): Bytes;
  records(): Promise<Records>;
  /** Answers with the new password. */
  resetPassword(username: string): Promise<string>;
  /** Answers with the version that is live now. */
  rollBack(section: string): Promise<string>;
}

export function createOperator(config: ApiConfig, pool: Pool): Operator {
  async function currentDb(): Promise<Db> {
    if ((await requireSite(pool)).length < Object.keys(migrations).length) {
      throw new StartError('This database is from an older Parkota; start the site once to upgrade it.');
    }
    return createDb(pool);
  }

  /** A database that is older, or read-only, cannot tell the owner. The command's exit code still tells its caller. */
  const announceLack = (missing: string[]): Promise<void> =>
    announce({ db: createDb(pool), jobs: createJobs() }, INCOMPLETE, lackOf(missing)).catch(() => {});

  return {
    backup: () =>
      makeBackup(
        { pool, isEmbedded: !config.databaseUrl, storage: openStorage(config) },
        { onLack: announceLack },
      ),
    records: async () => readRecords(await currentDb()),
    resetPassword: async (username) => resetPassword(await currentDb(), username),
    rollBack: async (section) =>
      rollBackUntried({ db: await currentDb(), jobs: createJobs() }, { section, by: 'the operator' }),
  };
}
