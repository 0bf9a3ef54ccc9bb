import type { Picture } from '@parkota/api-contract';
import { FILE_ADDRESS, keyOfAddress } from '@parkota/api-contract/rules/uploads';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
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

function findAt(db: Db, keys: string[]): Promise<(Media & { address: string })[]> {
  return db
    .selectFrom('fileAddresses')
    .innerJoin('media', 'media.id', 'mediaId')
    .selectAll('media')
    .select('fileAddresses.key as address')
    .where('fileAddresses.key', '=', sql<string>`any(${keys})`)
    .orderBy('isCurrent', 'desc')
    .execute();
}

/** The file that an address leads to now, which may have replaced the one that it was given for. */
export async function findMedia(db: Db, key: string): Promise<Media | undefined> {
  return (await findAt(db, [key]))[0];
}

export async function requireMedia(db: Db, key: string): Promise<Media> {
  const media = await findMedia(db, key);
  if (!media) throw new HttpError(404, 'This file is not in the library.');
  return media;
}

/** The stored pictures whose addresses a text holds, by the keys in those addresses. */
export async function findPicturesIn(db: Db, text: string): Promise<Record<string, Picture>> {
  const keys = [...text.matchAll(new RegExp(FILE_ADDRESS, 'g'))].map(([, key = '']) => key);
  if (keys.length === 0) return {};
  const pictures = (await findAt(db, [...new Set(keys)])).filter(({ kind }) => kind === 'image');
  return Object.fromEntries(pictures.map((media) => [media.address, toPicture(media, '')]));
}

/** The stored picture behind an address. Undefined when there is none. */
export async function findPicture(db: Db, src: string, alt: string): Promise<Picture | undefined> {
  const key = keyOfAddress(src);
  const media = key ? await findMedia(db, key) : undefined;
  return media?.kind === 'image' ? toPicture(media, alt) : undefined;
}
