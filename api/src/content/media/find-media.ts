import type { Picture } from '@parkota/api-contract';
import { FILE_ADDRESS, keyOfAddress } from '@parkota/api-contract/rules/uploads';
import type { Db } from '../../platform/db/schema';
import { toPicture } from './addresses';
import type { Media } from './tables';

/** Reads the files of a page of items in one query. The function that it returns gives one of them by its id. */
export async function loadMedia(
  db: Db,
  ids: readonly (number | null)[],
): Promise<(id: number | null) => Media | undefined> {
  const wanted = ids.filter((id) => id !== null);
  const rows =
    wanted.length > 0 ? await db.selectFrom('media').selectAll().where('id', 'in', wanted).execute() : [];
  const byId = new Map<number | null, Media>(rows.map((row) => [row.id, row]));
  return (id) => byId.get(id);
}

export function findMedia(db: Db, key: string): Promise<Media | undefined> {
  return db.selectFrom('media').selectAll().where('key', '=', key).executeTakeFirst();
}

/** The stored pictures whose addresses a text holds, by their keys. */
export async function findPicturesIn(db: Db, text: string): Promise<Record<string, Picture>> {
  const keys = [...text.matchAll(new RegExp(FILE_ADDRESS, 'g'))].map(([, key = '']) => key);
  if (keys.length === 0) return {};
  const rows = await db
    .selectFrom('media')
    .selectAll()
    .where('kind', '=', 'image')
    .where('key', 'in', [...new Set(keys)])
    .execute();
  return Object.fromEntries(rows.map((media) => [media.key, toPicture(media, '')]));
}

/** The stored picture behind an address. Undefined when there is none. */
export async function findPicture(db: Db, src: string, alt: string): Promise<Picture | undefined> {
  const key = keyOfAddress(src);
  const media = key ? await findMedia(db, key) : undefined;
  return media?.kind === 'image' ? toPicture(media, alt) : undefined;
}
