import { asError } from '@parkota/api-contract/rules/errors';
import type { Updateable } from 'kysely';
import type { Context } from '../../platform/context';
import { announce, INCOMPLETE, lackOf } from '../announce';
import { SHARE_RULE } from './disk-share';
import type { Stored } from './store-backup';
import type { BackupTables } from './tables';

/** How a try at a backup ended, as its row has it. */
export type Outcome = Pick<Updateable<BackupTables['backups']>, 'state' | 'bytes' | 'hasFiles' | 'problem'>;

const NO_FILES = `It holds the database alone, because the uploads and releases did not fit. ${SHARE_RULE} Free some of the disk, or set BACKUP_TO.`;

export function outcomeOf(storing: Promise<Stored>): Promise<Outcome> {
  return storing.then(
    ({ bytes, hasFiles, lostFiles }): Outcome =>
      lostFiles.length > 0
        ? { state: 'incomplete', bytes, problem: lackOf(lostFiles) }
        : { state: 'whole', bytes, hasFiles, problem: hasFiles ? null : NO_FILES },
    (error: unknown) => ({ state: 'failed', problem: asError(error).message }),
  );
}

/** Tells the owner of a backup that fell short. */
export async function announceOutcome(
  context: Context,
  { state, problem }: Outcome,
  titleOfFailure: string,
): Promise<void> {
  if (!problem) return;
  if (state === 'failed') await announce(context, titleOfFailure, problem);
  else if (state === 'incomplete') await announce(context, INCOMPLETE, problem);
  // It stays so from night to night, so once a month is enough.
  else await announce(context, 'The backup has no files', problem, new Date().toISOString().slice(0, 7));
}
