import type { Lead, LeadStatus } from '@parkota/api-contract';
import { Tag } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { inWords } from './words';

export const ALARM = '#a1231a';

/** How often the desk looks for what colleagues and visitors have done. */
export const POLL_MS = 5000;

/** From here up, a lead opens beside the list and not in its place. */
export const SIDE_BY_SIDE = '@media (min-width: 1280px)';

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
      {lead.isLate && <Tag style={{ background: '#fdebe8', color: ALARM }}>Late</Tag>}
      {lead.doNotContact && <Tag style={{ background: ALARM, color: '#fff' }}>Do not contact</Tag>}
    </Tags>
  );
}

export const Pills = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  a,
  button {
    display: inline-flex;
    align-items: center;
    gap: 6px;
    min-width: 44px;
    min-height: 44px;
    padding: 0 14px;
    border: 0;
    border-radius: 22px;
    background: var(--dune);
    color: var(--ink);
    font-size: 14px;
    font-weight: 600;
    line-height: 1.2;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  a:hover,
  button:hover {
    background: var(--edge);
  }
  :is(a, button)[aria-current] {
    background: var(--ink);
    color: #fff;
  }
`;

/** A lesser action, which reads as a link. */
export const TextButton = styled.button.attrs({ type: 'button' })`
  display: inline-flex;
  align-items: center;
  gap: 8px;
  min-width: 44px;
  min-height: 44px;
  padding: 0;
  border: 0;
  background: none;
  color: var(--accent);
  font-size: 15px;
  font-weight: 600;
  text-align: start;
  &:hover {
    text-decoration: underline;
  }
`;

export const Aside = styled.p`
  color: var(--soft);
  font-size: 14px;
  line-height: 1.45;
`;

/** Two fields side by side, where both fit. */
export const Pair = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(140px, 1fr));
  gap: 12px;
  &:has([type='date']) {
    grid-template-columns: repeat(auto-fit, minmax(165px, 1fr));
  }
`;

export function Suggestions({ id, values }: { id: string; values: string[] }): ReactNode {
  return (
    <datalist id={id}>
      {values.map((value) => (
        <option key={value}>{value}</option>
      ))}
    </datalist>
  );
}
