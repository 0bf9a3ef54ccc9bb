import { Picture } from '@parkota/kit';
import type { ComponentProps, ReactNode } from 'react';

const TALLEST = 640;

/** Never cropped, since it may be a poster with words on it, and never stretched or taller than a screen. */
export function WholePicture(props: ComponentProps<typeof Picture>): ReactNode {
  const { width, height } = props.picture;
  const widest = Math.round(Math.min(width, (TALLEST * width) / height));
  return (
    <Picture {...props} style={{ aspectRatio: `${width} / ${height}`, width: widest, background: 'none' }} />
  );
}
