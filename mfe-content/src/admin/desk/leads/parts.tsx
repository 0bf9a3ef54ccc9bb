import type { Lead, LeadStatus } from '@parkota/api-contract';
import { Tag } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { ALARM } from '../../shared/ui/parts';
import { inWords } from '../../shared/ui/words';

/** How often the desk looks for what colleagues and visitors have done. */
export const POLL_MS = 5000;

/** From here up, a lead opens beside the list and not in its place. */
export const SIDE_BY_SIDE = '@media (min-width: 1280px)';

/** Of a part of a lead's panel. */
export const Heading = styled.h3`
  margin-top: 8px;
  color: var(--accent);
  font:
    700 13px system-ui,
    sans-serif;
  letter-spacing: 0.1em;
  text-transform: uppercase;
`;

const TINTS: Record<LeadStatus, string> = {
  new: '#ffdfd3',
  contacted: '#fdebc4',
  qualified: '#dfe1f8',
  won: 'var(--mint)',
  lost: '#e8e8ec',
};

const Tags = styled.span`
  display: inline-flex;
  flex-wrap: wrap;
  gap: 4px;
  white-space: nowrap;
`;

export function StatusTags({ lead }: { lead: Lead }): ReactNode {
  return (
    <Tags>
      <Tag style={{ background: TINTS[lead.status] }}>{inWords(lead.status)}</Tag>
      {lead.waitingSince && <Tag style={{ background: 'var(--ink)', color: '#fff' }}>Waiting</Tag>}
      {lead.language === 'hi' && <Tag>Hindi</Tag>}
      {lead.isLate && <Tag style={{ background: '#fdebe8', color: ALARM }}>Late</Tag>}
      {lead.doNotContact && <Tag style={{ background: ALARM, color: '#fff' }}>Do not contact</Tag>}
      {lead.hasUnsubscribed && !lead.doNotContact && (
        <Tag style={{ background: TINTS.lost }}>Unsubscribed</Tag>
      )}
    </Tags>
  );
}
