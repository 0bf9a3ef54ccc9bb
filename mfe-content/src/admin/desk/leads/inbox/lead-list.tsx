import { useState, type ReactNode } from 'react';
import { useRead } from '../../../shared/api/queries';
import { POLL_MS } from '../parts';
import { LeadTable } from './lead-table';
import { PagedList, usePageQuery } from './paged-list';
import { TickedBar } from './ticked-bar';

/** Ticks last from page to page. Give it a new key with each view, search or filter, so that none is out of sight. */
export function LeadList(): ReactNode {
  const query = useRead('GET /api/leads', { query: usePageQuery(), everyMs: POLL_MS });
  const [ids, setIds] = useState<number[]>([]);
  return (
    <>
      <PagedList query={query} noun={['lead', 'leads']}>
        {(leads) => <LeadTable leads={leads} selected={ids} onSelect={setIds} />}
      </PagedList>
      {ids.length > 0 && <TickedBar ids={ids} onTick={setIds} />}
    </>
  );
}
