import type { LibraryFile } from '@parkota/api-contract';
import { keyOfAddress } from '@parkota/api-contract/rules/uploads';
import { Icon } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { useRead } from '../api/queries';
import { FILE_ICONS } from './file-preview';
import { formatBytes } from '../ui/words';

const Frame = styled.span`
  display: grid;
  grid-template: 100% / 100%;
  place-items: center;
  width: 100%;
  aspect-ratio: 16 / 10;
  overflow: hidden;
  border-radius: 8px;
  /* Chequered, so that a white logo shows as well as a dark one. */
  background: repeating-conic-gradient(#c9c6c0 0 25%, #dedbd5 0 50%) 0 0 / 16px 16px;
  color: var(--sandstone);
  &:not([data-kind='image']) {
    background: var(--dune);
  }
  img {
    width: 100%;
    height: 100%;
    object-fit: scale-down;
  }
`;

/** A picture itself, at about this width, or the icon of a PDF or a video. */
export function FileFace({ file, width }: { file: LibraryFile; width: number }): ReactNode {
  const { picture, kind } = file;
  const src = picture?.sources.find((source) => source.width >= width)?.src ?? picture?.src;
  return (
    <Frame data-kind={kind}>
      {src ? <img src={src} alt="" loading="lazy" /> : <Icon icon={FILE_ICONS[kind]} size={40} />}
    </Frame>
  );
}

/** A picture's size in pixels, or another file's in bytes. */
export function measureOf({ picture, kind, bytes }: LibraryFile): string {
  if (picture) return `${picture.width} × ${picture.height}`;
  const size = formatBytes(bytes);
  return `${kind === 'pdf' ? 'PDF' : 'Video'}, ${size}`;
}

/** The file that an address leads to now, once that is known. */
export function useLibraryFile(src: string | undefined): LibraryFile | undefined {
  const key = keyOfAddress(src ?? '');
  const query = useRead('GET /api/media', { query: { q: `/files/${key}/` }, enabled: key !== undefined });
  return key && !query.isPlaceholderData ? query.data?.items[0] : undefined;
}
