import type { Lead, LeadPage } from '@parkota/api-contract';
import { ApiError } from '@parkota/api-contract/client';
import { Checkbox } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { useRead } from '../../api/queries';
import { Loaded } from '../../ui/states';
import { FormDialog } from '../../ui/form-dialog';
import { SearchBox } from '../inbox/search-box';
import { call } from '../../api/call';
import { Aside } from '../parts';
import { contactOf, counted } from '../words';

function Candidates({ leads, empty }: { leads: Lead[]; empty: string }): ReactNode {
  if (leads.length === 0) return <Aside role="status">{empty}</Aside>;
  return (
    <fieldset aria-label="The other lead">
      {leads.map((lead) => (
        <Checkbox
          key={lead.id}
          type="radio"
          name="otherId"
          value={lead.id}
          label={
            <span>
              {lead.name}
              <Aside as="small" style={{ display: 'block' }}>
                {contactOf(lead)} · {counted(lead.enquiryCount, 'enquiry', 'enquiries')} · {lead.status}
              </Aside>
            </span>
          }
        />
      ))}
    </fieldset>
  );
}

export function MergeDialog({ lead, onClose }: { lead: LeadPage; onClose: () => void }): ReactNode {
  const [words, setWords] = useState('');
  const found = useRead('GET /api/leads', { query: { q: words || lead.name, limit: 6, countUpTo: 1 } });
  // Before a search, the likely ones: those with the same phone, email or name.
  const likely = words ? [] : lead.similar;
  const isListed = ({ id }: Lead): boolean => id === lead.id || likely.some((other) => other.id === id);

  async function merge({ otherId }: Record<string, string>): Promise<void> {
    if (!otherId) throw new ApiError(400, 'Choose the lead to merge with.');
    await call('POST /api/leads/{id}/merge', { params: { id: lead.id }, body: { otherId: Number(otherId) } });
  }

  return (
    <FormDialog title="Merge two leads" action="Merge" onSubmit={merge} onClose={onClose}>
      {() => (
        <>
          <p>The other lead's enquiries and notes move to {lead.name}, and that lead is removed.</p>
          <SearchBox label="Find the other lead" words={words} onSearch={setWords} />
          <Loaded query={found}>
            {({ items }) => (
              <Candidates
                leads={[...likely, ...items.filter((item) => !isListed(item))]}
                empty={
                  words
                    ? 'No other lead matches.'
                    : 'No other lead has this name, phone or email. Search for one.'
                }
              />
            )}
          </Loaded>
        </>
      )}
    </FormDialog>
  );
}
