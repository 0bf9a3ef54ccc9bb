import { Readable } from 'node:stream';
import type { Context } from '../../platform/context';
import type { Bytes } from '../archive';
import { checkBackup } from '../check-backup';
import { createCipher } from '../encryption';
import { makeBackup } from '../make-backup';
import { measureShare, SHARE_RULE } from './disk-share';
import type { Place } from './place';

type Site = Pick<Context, 'config' | 'pool' | 'storage'>;

export interface Stored {
  bytes: number;
  hasFiles: boolean;
  /** Files that the site's storage has lost. */
  lostFiles: string[];
}

class NoRoom extends Error {
  constructor(room: number) {
    super(
      `Not even the database fits in the ${(room / 1e6).toFixed(1)} MB that one backup may take. ${SHARE_RULE} Free some of the disk, or set BACKUP_TO.`,
    );
  }
}

async function storeWithin(
  { config, pool, storage }: Site,
  place: Place,
  name: string,
  { room, hasFiles }: { room: number; hasFiles: boolean },
): Promise<Stored> {
  const cipher = await createCipher(config.backup?.recipients ?? []);
  let bytes = 0;

  async function* limited(content: Bytes): AsyncGenerator<Uint8Array> {
    for await (const chunk of content) {
      bytes += chunk.length;
      if (bytes > room) throw new NoRoom(room);
      yield chunk;
    }
  }

  const stores = { pool, isEmbedded: !config.databaseUrl, storage };
  const content = limited(cipher.encrypt(makeBackup(stores, { hasFiles })));
  // A place that has refused may have stopped reading, and the backup holds the database's snapshot until it ends.
  await place.storage
    .put(name, Readable.from(content, { objectMode: false }))
    .finally(() => content.return(undefined));

  let stored: Readable | undefined;
  try {
    stored = await place.storage.get(name);
    if (!stored) throw new Error('The file was gone when it was read back.');
    const { missingFiles } = await checkBackup(cipher.decrypt(stored));
    return { bytes, hasFiles, lostFiles: hasFiles ? missingFiles : [] };
  } catch (error) {
    await place.storage.remove(name).catch(() => {});
    throw error;
  } finally {
    stored?.destroy();
  }
}

/** Stores a backup and reads it back whole. Where the files do not fit, it stores the database alone. */
export async function storeBackup(site: Site, place: Place, name: string): Promise<Stored> {
  const room = place.isInDataFolder ? (await measureShare(place.to)).room : Infinity;
  try {
    return await storeWithin(site, place, name, { room, hasFiles: true });
  } catch (error) {
    if (!(error instanceof NoRoom)) throw error;
    return storeWithin(site, place, name, { room, hasFiles: false });
  }
}
