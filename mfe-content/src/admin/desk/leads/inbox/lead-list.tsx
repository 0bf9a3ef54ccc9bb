import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { useRead } from '../../../shared/api/queries';
import { Aside } from '../../../shared/ui/parts';
import { POLL_MS } from '../parts';
import { useInboxAddress } from '../url-state';
import { LeadTable } from './lead-table';
import { PagedList, usePageQuery } from './paged-list';
import { TickedBar } from './ticked-bar';

const Help = styled(Aside)`
  margin-block: -6px;
  line-height: 1.2;
`;

/** Ticks last from page to page. Give it a new key with each view, search or filter, so that none is out of sight. */
export function LeadList(): ReactNode {
  const query = useRead('GET /api/leads', { query: usePageQuery(), everyMs: POLL_MS });
  const [ids, setIds] = useState<number[]>([]);
  const { view } = useInboxAddress();
  return (
    <>
      {view === 'quiet' && Boolean(query.data?.total) && (
        <Help>Tick leads to give them the follow-up plan.</Help>
      )}
      <PagedList query={query} noun={['lead', 'leads']}>
        {(leads) => <LeadTable leads={leads} selected={ids} onSelect={setIds} />}
      </PagedList>
      {ids.length > 0 && <TickedBar ids={ids} onTick={setIds} />}
    </>
  );
}
