import type { ListItem } from '@parkota/api-contract';
import { Picture, useWords } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { sceneFor } from './scenes/names';
import { SCENE_WORDS } from './words';

export type GalleryItem = ListItem<'gallery'>;

/** A photograph is never cropped. */
const Photograph = styled(Picture)`
  height: 100%;
  aspect-ratio: auto;
  border-radius: 0;
  background: var(--night);
  object-fit: contain;
`;

/** A scene is drawn with its subject in the middle, so it can fill a frame of any shape. */
const Drawing = styled.img`
  display: block;
  width: 100%;
  height: 100%;
  object-fit: cover;
`;

interface GalleryPictureProps {
  item: GalleryItem;
  sizes: string;
  loading: 'eager' | 'lazy';
}

/** Fills its parent. */
export function GalleryPicture({ item, sizes, loading }: GalleryPictureProps): ReactNode {
  const alts = useWords(SCENE_WORDS);
  const { picture, caption } = item;
  if (picture)
    return <Photograph picture={picture} sizes={sizes} loading={loading} alt={picture.alt || caption} />;
  const { name } = sceneFor({ id: item.id, caption: item.englishTitle ?? caption });
  return <Drawing src={`/gallery/scenes/${name}.svg`} alt={alts[name]} loading={loading} />;
}
