import type { UploadedPicture } from '@parkota/contract';
import { ArchArt, media, Picture, type Palette } from '@parkota/kit';
import type { IconNode } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';

interface ArtProps {
  of: { photo: UploadedPicture | null; icon: IconNode };
  palette: Palette;
  className?: string;
}

/** The owner's photograph, or until there is one, the icon in an arch. */
export function Art({ of: { photo, icon }, palette, className }: ArtProps): ReactNode {
  if (photo) return <Picture picture={photo} sizes="(min-width: 768px) 400px, 100vw" />;
  return <ArchArt icon={icon} palette={palette} className={className} />;
}

/** A phone goes without the arch, and reaches the page's substance a screen sooner. */
export const BannerArt = styled(Art)`
  aspect-ratio: 3 / 2;
  ${media.belowWide} {
    display: none;
  }
`;
