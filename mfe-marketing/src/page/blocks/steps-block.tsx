import { Band, BandHeader, Split, Steps } from '@parkota/kit';
import type { ReactNode } from 'react';
import type { BlockProps } from '../block-views';

export function View({ block, tone }: BlockProps<'steps'>): ReactNode {
  return (
    <Band tone={tone}>
      <Split $columns="1fr 1.4fr">
        <div>
          <BandHeader {...block} />
        </div>
        <Steps steps={block.items} />
      </Split>
    </Band>
  );
}
