import { Band, BandHeader, Testimonials } from '@parkota/kit';
import type { ReactNode } from 'react';
import type { BlockProps } from '../block-views';

export function View({ block, tone }: BlockProps<'testimonials'>): ReactNode {
  return (
    <Band tone={tone}>
      <BandHeader {...block} />
      <Testimonials testimonials={block.items} />
    </Band>
  );
}
