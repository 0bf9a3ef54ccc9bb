import { resetPassword } from '../people/reset-password';
import type { Bytes } from '../backup/archive';
import { makeBackup, requireSite } from '../backup/make-backup';
import type { ApiConfig } from '../platform/config';
import { createDb } from '../platform/db/database';
import { migrations } from '../migrations';
import type { Pool } from '../platform/db/pool';
import { StartError } from '../platform/start-error';
import { openStorage } from '../platform/storage/open-storage';

/** What the command line may do without a login, because whoever runs it can read the database anyway. */
export interface Operator {
  backup(): Bytes;
  /** Answers with the new password. */
  resetPassword(username: string): Promise<string>;
}

export function createOperator(config: ApiConfig, pool: Pool): Operator {
  return {
    backup: () => makeBackup({ pool, isEmbedded: !config.databaseUrl, storage: openStorage(config) }),
    async resetPassword(username) {
      if ((await requireSite(pool)).length < Object.keys(migrations).length) {
        throw new StartError('This database is from an older Parkota; start the site once to upgrade it.');
      }
      return resetPassword(createDb(pool), username);
    },
  };
}
