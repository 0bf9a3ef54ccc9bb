import type { Picture } from '@parkota/api-contract';
import { sql, type RawBuilder } from 'kysely';
import type { Media, Part } from './tables';

export function storageKey({ key }: Pick<Media, 'key'>, part: Pick<Part, 'name' | 'storedUnder'>): string {
  return `media/${part.storedUnder ?? key}-${part.name}`;
}

/** Parts that name their own objects, whatever key they are put under. */
export function pinnedParts({ key, parts }: Media): Part[] {
  return parts.map((part) => ({ storedUnder: key, ...part }));
}

/** Each use of a picture keeps its own alt text. */
export function toPicture({ key, parts }: Media, alt: string): Picture {
  const sizes = parts.flatMap(({ name, size }) => (size ? [{ src: `/files/${key}/${name}`, ...size }] : []));
  const widest = sizes.at(-1);
  if (!widest) throw new Error(`The file ${key} is not a picture.`);
  return { ...widest, alt, sources: sizes.map(({ src, width }) => ({ src, width })) };
}

/** Where a file is served. For a picture, that is its widest WebP. */
export function pathOf(media: Media): string {
  return media.kind === 'image'
    ? toPicture(media, '').src
    : `/files/${media.key}/${encodeURIComponent(media.name)}`;
}

/** Selects the key of the address that a bulletin or a topic has of its own for a PDF or a video. */
export function ownKey(
  table: 'bulletins' | 'topics',
  field: 'pdf_id' | 'media_id',
): RawBuilder<string | null> {
  const owner = sql.ref(table === 'bulletins' ? 'bulletin_id' : 'topic_id');
  return sql`(select key from file_addresses where ${owner} = ${sql.table(table)}.id and field = ${field} and is_current)`;
}

/** A file as one item has it: under the name that it was uploaded by, and at that item's address. */
export function ownFile(
  media: Media | undefined,
  name: string | null,
  key?: string | null,
): Media | undefined {
  return media && { ...media, name: name ?? media.name, key: key ?? media.key, parts: pinnedParts(media) };
}
