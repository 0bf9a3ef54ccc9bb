import { Band, BandHeader, BatchList, Split } from '@parkota/kit';
import type { ReactNode } from 'react';
import type { BlockProps } from '../block-views';
import type { PageData } from '../load-page.server';
import { formProps } from '../page-form';

export function View({ block, id, tone, page: { form } }: BlockProps<'batches', PageData>): ReactNode {
  return (
    <Band tone={tone}>
      <Split $columns="1fr 2fr">
        <div>
          <BandHeader {...block} />
        </div>
        <BatchList
          batches={block.items}
          button={block.label}
          formTitle={form.title}
          form={formProps(id, form)}
        />
      </Split>
    </Band>
  );
}
