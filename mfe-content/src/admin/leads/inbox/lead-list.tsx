import type { Lead } from '@parkota/api-contract';
import { Button, onInk, useSite } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { ChangeFields, changeOf, type Draft } from '../change-fields';
import { FormDialog } from '../../ui/form-dialog';
import { call } from '../../api/call';
import { useRead } from '../../api/queries';
import { POLL_MS } from '../parts';
import { counted } from '../words';
import { LeadTable } from './lead-table';
import { PagedList, usePageQuery } from './paged-list';

const Bar = styled.div`
  ${onInk}
  position: sticky;
  bottom: 12px;
  z-index: 2;
  display: flex;
  align-items: center;
  padding: 8px 8px 8px 16px;
  border-radius: var(--radius-card);
  background: var(--ink);
  box-shadow: var(--shadow);
  p {
    flex: 1;
    font-weight: 600;
    line-height: 1.2;
  }
  button {
    min-height: 44px;
    padding-inline: 12px;
  }
`;

interface BulkDialogProps {
  ids: number[];
  onDone: () => void;
  onClose: () => void;
}

function BulkDialog({ ids, onDone, onClose }: BulkDialogProps): ReactNode {
  const { timeZone } = useSite();
  const [draft, setDraft] = useState<Draft>({});
  // Here an empty field means "no change", also when it was filled and emptied again.
  const body = { ids, ...changeOf({ ...draft, followUp: draft.followUp || undefined }, timeZone) };
  return (
    <FormDialog
      title={`Change ${counted(ids.length, 'lead')}`}
      action="Apply"
      onSubmit={() => call('PATCH /api/leads', { body }).then(onDone)}
      onClose={onClose}
    >
      {(faults) => <ChangeFields draft={draft} onChange={setDraft} faults={faults} />}
    </FormDialog>
  );
}

function Selectable({ leads }: { leads: Lead[] }): ReactNode {
  const [ticked, setTicked] = useState<number[]>([]);
  const [changing, setChanging] = useState<number[]>();
  // Never a lead that has left the screen.
  const ids = ticked.filter((id) => leads.some((lead) => lead.id === id));
  return (
    <>
      <LeadTable leads={leads} selected={ids} onSelect={setTicked} />
      {ids.length > 0 && (
        <Bar>
          <p role="status">{ids.length} selected</p>
          {ids.length < leads.length && (
            <Button
              $look="quiet"
              aria-label="Select all"
              onClick={() => setTicked(leads.map(({ id }) => id))}
            >
              All
            </Button>
          )}
          <Button $look="quiet" onClick={() => setTicked([])}>
            Clear
          </Button>
          <Button onClick={() => setChanging(ids)}>Change</Button>
        </Bar>
      )}
      {changing && (
        <BulkDialog ids={changing} onDone={() => setTicked([])} onClose={() => setChanging(undefined)} />
      )}
    </>
  );
}

export function LeadList(): ReactNode {
  const query = useRead('GET /api/leads', { query: usePageQuery(), everyMs: POLL_MS });
  return (
    <PagedList query={query} noun={['lead', 'leads']}>
      {(leads) => <Selectable leads={leads} />}
    </PagedList>
  );
}
