// Backups in the data folder must never be what fills the disk.
import { mkdir, readdir, stat, statfs } from 'node:fs/promises';
import { join } from 'node:path';

export const SHARE_RULE =
  'Backups in the data folder take at most a quarter of its disk, and leave at least as much free as they take.';

export interface DiskShare {
  /** Bytes that must go before the largest backup that is allowed would fit. */
  excess: number;
  /** Bytes that the next backup may take. */
  room: number;
}

/** One backup may take a third of the share, so that there is room to write one beside the last two. */
export function shareOf(total: number, free: number, used: number): DiskShare {
  const share = Math.min(total / 4, (free + used) / 2);
  return {
    excess: Math.max(0, used - (share * 2) / 3),
    room: Math.max(0, Math.min(share / 3, share - used)),
  };
}

export async function measureShare(folder: string): Promise<DiskShare> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const { blocks, bavail, bsize } = await statfs(folder);
  let used = 0;
  for (const name of await readdir(folder)) used += (await stat(join(folder, name))).size;
  return shareOf(blocks * bsize, bavail * bsize, used);
}
