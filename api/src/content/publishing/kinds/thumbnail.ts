import type { Thumbnailed, ThumbnailInput } from '@parkota/api-contract';
import { sharePathOf } from '@parkota/api-contract/rules/uploads';
import type { Updateable } from 'kysely';
import { toPicture, type Media } from '../../media';
import type { StoredFiles } from '../kind';
import type { ThumbnailColumns } from '../tables';

export function toThumbnail(media: Media | undefined, alt: string): Thumbnailed {
  const picture = media ? toPicture(media, alt) : null;
  return {
    picture,
    thumbnail: picture?.src ?? null,
    thumbnailName: media?.name ?? null,
    socialImage: picture && sharePathOf(picture),
  };
}

/** Without a new file the old thumbnail stays, unless the write asks to remove it. */
export function thumbnailColumns(
  input: ThumbnailInput,
  { thumbnail }: StoredFiles,
): Updateable<ThumbnailColumns> {
  if (thumbnail)
    return {
      thumbnailId: thumbnail.id,
      thumbnailName: thumbnail.name,
      thumbnailAlt: input.thumbnailAlt ?? thumbnail.alt ?? '',
    };
  return input.removeThumbnail
    ? { thumbnailId: null, thumbnailAlt: '' }
    : { thumbnailAlt: input.thumbnailAlt };
}
