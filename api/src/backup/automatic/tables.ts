import type { AutomaticBackup } from '@parkota/api-contract';
import type { Generated } from 'kysely';

export interface BackupTables {
  /** A row for each try at a backup that the site makes by itself. */
  backups: {
    id: Generated<number>;
    /** BACKUP_TO as it was then, or the place in the data folder. */
    destination: string;
    beganAt: Generated<Date>;
    state: Generated<AutomaticBackup['state']>;
    kind: Generated<AutomaticBackup['kind']>;
    hasFiles: Generated<boolean>;
    /** False for a row that came with a restore. Its file is the original's, and is never removed. */
    isOwn: Generated<boolean>;
    name: string | null;
    bytes: number | null;
    problem: string | null;
  };
}
