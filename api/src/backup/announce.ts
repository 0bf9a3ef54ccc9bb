import { tellOwner } from '../messages/tell-owner';
import type { Context } from '../platform/context';

export function lackOf(missingFiles: string[]): string {
  const count = missingFiles.length === 1 ? '1 file' : `${missingFiles.length} files`;
  return `It lacks ${count} that the site's storage has lost, such as ${missingFiles[0]}.`;
}

/** Each kind of trouble is told once a day, or once for each `occasion`. */
export function announce(
  { db, jobs }: Pick<Context, 'db' | 'jobs'>,
  title: string,
  problem: string,
  occasion = new Date().toISOString().slice(0, 10),
): Promise<void> {
  const text = `${problem}\n\nThe older backups are kept. Please pass this on to whoever runs the server.`;
  return tellOwner(db, jobs, {
    key: `backup:${title}:${occasion}`,
    title,
    text,
    path: '/admin/server',
    isTrouble: true,
  });
}

export const INCOMPLETE = 'The backup is incomplete';
