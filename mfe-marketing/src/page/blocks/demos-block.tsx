import { Band, BandHeader, Split } from '@parkota/kit';
import type { ReactNode } from 'react';
import type { BlockProps } from '../block-views';
import type { PageData } from '../load-page.server';
import { FormSheet } from '../page-form';

export function View({ block, id, tone, page: { demoForm } }: BlockProps<'demos', PageData>): ReactNode {
  return (
    demoForm && (
      <Band tone={tone}>
        <Split>
          <div>
            <BandHeader {...block} />
          </div>
          <FormSheet id={id} form={demoForm} heading={block.title ? 'h3' : 'h2'} />
        </Split>
      </Band>
    )
  );
}
