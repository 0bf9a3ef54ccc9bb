import type { Lead, LeadPage } from '@parkota/api-contract';
import { ApiError } from '@parkota/api-contract/client';
import { useState, type ReactNode } from 'react';
import { call } from '../../../shared/api/call';
import { useRead } from '../../../shared/api/queries';
import { FormDialog } from '../../../shared/ui/form-dialog';
import { Loaded } from '../../../shared/ui/states';
import { SearchBox } from '../../../shared/ui/search-box';
import { LeadChoice } from '../lead-choice';
import { Aside } from '../../../shared/ui/parts';
import { ForeseenLead } from './foreseen-lead';

function Result({ id, otherId }: { id: number; otherId: number }): ReactNode {
  const query = useRead('GET /api/leads/{id}/merge', { params: { id }, query: { otherId } });
  return <Loaded query={query}>{(merged) => <ForeseenLead title="After the merge" lead={merged} />}</Loaded>;
}

export function MergeDialog({ lead, onClose }: { lead: LeadPage; onClose: () => void }): ReactNode {
  const [words, setWords] = useState('');
  const [otherId, setOtherId] = useState<number>();
  const found = useRead('GET /api/leads', { query: { q: words || lead.name, limit: 6, countUpTo: 1 } });
  // Before a search, the likely ones: those with the same phone, email or name.
  const likely = words ? [] : lead.similar;
  const isListed = ({ id }: Lead): boolean => id === lead.id || likely.some((other) => other.id === id);
  const candidates = [...likely, ...(found.data?.items.filter((item) => !isListed(item)) ?? [])];
  const chosen = candidates.find(({ id }) => id === otherId);

  async function merge(): Promise<void> {
    if (!chosen) throw new ApiError(400, 'Choose the lead to merge with.');
    await call('POST /api/leads/{id}/merge', { params: { id: lead.id }, body: { otherId: chosen.id } });
  }

  function search(typed: string): void {
    setWords(typed);
    setOtherId(undefined);
  }

  return (
    <FormDialog title="Merge two leads" action="Merge" onSubmit={merge} onClose={onClose}>
      {() => (
        <>
          <p>
            The other lead's enquiries, notes and wins will show under {lead.name}. You can undo this later.
          </p>
          <SearchBox label="Find the other lead" words={words} onSearch={search} />
          <Loaded query={found}>
            {() =>
              candidates.length > 0 ? (
                <fieldset key={words} aria-label="The other lead">
                  {candidates.map((other) => (
                    <LeadChoice
                      key={other.id}
                      lead={other}
                      name="otherId"
                      onChoose={() => setOtherId(other.id)}
                    />
                  ))}
                </fieldset>
              ) : (
                <Aside role="status">
                  {words
                    ? 'No other lead matches.'
                    : 'No other lead has this name, phone or email. Search for one.'}
                </Aside>
              )
            }
          </Loaded>
          {chosen && <Result key={chosen.id} id={lead.id} otherId={chosen.id} />}
        </>
      )}
    </FormDialog>
  );
}
