import type { Lead } from '@parkota/api-contract';
import { useSite } from '@parkota/kit';
import type { ReactNode } from 'react';
import { describeStep } from '../../plan/words';
import { useInboxAddress } from '../url-state';
import { StatusTags } from '../parts';
import { formatWait } from '../times';
import { useNow, When } from '../when';
import { contactOf } from '../words';
import { dealLineOf } from '../deal/deal-line';
import { LeadGrid } from './lead-grid';

/** Lets a closing lead hand the focus back to its row. */
export const rowLinkId = (leadId: number): string => `lead-${leadId}`;

function NextStep({
  lead: { status, followUpAt, lastEnquiryAt, waitingSince, plan, isQuiet },
  now,
}: {
  lead: Lead;
  now: number;
}): ReactNode {
  const { view } = useInboxAddress();
  const { timeZone } = useSite();
  if (waitingSince && (view === 'waiting' || !followUpAt))
    return formatWait((now - Date.parse(waitingSince)) / 60_000);
  if (followUpAt) {
    const isOverdue = Date.parse(followUpAt) < now;
    return (
      <span data-overdue={isOverdue}>
        {isOverdue && 'Overdue: '}
        <When at={followUpAt} />
      </span>
    );
  }
  if (plan) return describeStep(plan, timeZone, now);
  if (isQuiet) return 'No next step';
  return status === 'new' && formatWait((now - Date.parse(lastEnquiryAt)) / 60_000);
}

interface LeadTableProps {
  leads: Lead[];
  selected: number[];
  onSelect: (ids: number[]) => void;
}

export function LeadTable({ leads, selected, onSelect }: LeadTableProps): ReactNode {
  const { leadId, linkTo } = useInboxAddress();
  const now = useNow();

  function tick(label: string, ids: number[]): ReactNode {
    const others = selected.filter((id) => !ids.includes(id));
    return (
      <label>
        <input
          type="checkbox"
          aria-label={label}
          checked={ids.every((id) => selected.includes(id))}
          onChange={({ target }) => onSelect(target.checked ? [...others, ...ids] : others)}
        />
      </label>
    );
  }

  return (
    <LeadGrid data-beside-lead={leadId !== undefined}>
      <thead>
        <tr>
          <td>
            {tick(
              'Select this page',
              leads.map(({ id }) => id),
            )}
          </td>
          <th>Lead</th>
          <th>Asked about</th>
          <th>Came from</th>
          <th>Status</th>
          <th>Waiting or due</th>
        </tr>
      </thead>
      <tbody>
        {leads.map((lead) => (
          <tr key={lead.id}>
            <td>{tick(`Select ${lead.name}`, [lead.id])}</td>
            <th scope="row">
              <a
                id={rowLinkId(lead.id)}
                href={linkTo({ lead: lead.id })}
                aria-current={lead.id === leadId || undefined}
                data-clamp
              >
                {lead.name}
              </a>
              <small data-clamp>{contactOf(lead)}</small>
            </th>
            <td data-source={lead.source}>
              <div data-clamp>{lead.topic ?? 'General enquiry'}</div>
              {dealLineOf(lead) && <small data-clamp>{dealLineOf(lead)}</small>}
            </td>
            <td>
              <div data-whole-words title={lead.source ?? undefined}>
                {lead.source}
              </div>
            </td>
            <td>
              <StatusTags lead={lead} />
              <small data-clamp>{lead.assigneeName}</small>
            </td>
            <td>
              <NextStep lead={lead} now={now} />
            </td>
          </tr>
        ))}
      </tbody>
    </LeadGrid>
  );
}
