import type { Picture } from '@parkota/api-contract';
import type { Media, Part } from './tables';

export function storageKey({ key }: Pick<Media, 'key'>, part: Pick<Part, 'name'>): string {
  return `media/${key}-${part.name}`;
}

/** Alt text belongs to the place where a picture is used, so the item keeps it. */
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
