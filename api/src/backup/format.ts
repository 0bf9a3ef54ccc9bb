// What a backup holds, in its order. docs/operator/backup.md describes it for other programs.
import { z } from 'zod';
import { StartError } from '../platform/start-error';

export const FORMAT = { format: 'parkota-backup', version: 1 } as const;

export const HEADER_ENTRY = 'backup.json';
export const FILES_FOLDER = 'files/';
export const DATABASE_ENTRY = 'database.json';
export const TABLES_FOLDER = 'tables/';
export const CHECKSUMS_ENTRY = 'SHA256SUMS';

export const versionSchema = z.object({ format: z.literal(FORMAT.format), version: z.int() });

export const headerSchema = versionSchema.extend({ migrations: z.array(z.string()).min(1) });

export const databaseSchema = z.object({
  takenAt: z.iso.datetime(),
  tables: z.record(z.string(), z.object({ columns: z.array(z.string()), rows: z.int() })),
  /** The last value that each sequence gave out. */
  sequences: z.record(z.string(), z.string().regex(/^-?\d+$/)),
  /** Files that a row names, but that the site's storage had lost. */
  missingFiles: z.array(z.string()),
  /** False for a backup of the database alone, whose `missingFiles` are all of them. */
  hasFiles: z.boolean().default(true),
});
export type DatabaseEntry = z.infer<typeof databaseSchema>;

export function rowsEntry(table: string, batch: number): string {
  return `${TABLES_FOLDER}${table}/${String(batch).padStart(6, '0')}.jsonl`;
}

export function newerBackup(): StartError {
  return new StartError('This backup was made by a newer Parkota; upgrade Parkota to restore it.');
}
