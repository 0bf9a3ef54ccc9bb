import type { Picture as UploadedPicture } from '@parkota/api-contract';
import { ArchArt, Picture, type Palette } from '@parkota/kit';
import type { IconNode } from 'lucide';
import type { ReactNode } from 'react';

interface ArtProps {
  picture: UploadedPicture | null;
  icon: IconNode;
  palette: Palette;
  sizes?: string;
}

/** The owner's picture, or a symbol in an arch until there is one. */
export function Art({
  picture,
  icon,
  palette,
  sizes = '(min-width: 768px) 400px, 100vw',
}: ArtProps): ReactNode {
  return picture ? <Picture picture={picture} sizes={sizes} /> : <ArchArt icon={icon} palette={palette} />;
}
