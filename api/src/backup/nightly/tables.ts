import type { NightlyBackup } from '@parkota/api-contract';
import type { Generated } from 'kysely';

export interface BackupTables {
  /** A row for each try at a nightly backup. */
  backups: {
    id: Generated<number>;
    /** BACKUP_TO, as it was then. */
    destination: string;
    beganAt: Generated<Date>;
    state: Generated<NightlyBackup['state']>;
    name: string | null;
    bytes: number | null;
    problem: string | null;
  };
}
