import { Notice } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { useRead } from '../../../shared/api/queries';
import { useInboxAddress } from '../url-state';
import { counted } from '../../../shared/ui/words';

const Details = styled.details`
  overflow-wrap: anywhere;
  summary {
    margin-block: -10px;
    padding-block: 10px;
  }
  li {
    margin-top: 12px;
  }
  a {
    display: inline-block;
    margin-block: -10px;
    padding-block: 10px;
  }
  small {
    display: block;
  }
`;

/** A lead leaves this list once someone has spoken or written to them, or marked them Lost. */
export function MissedMail(): ReactNode {
  const { linkTo } = useInboxAddress();
  const missed = useRead('GET /api/leads/missed', { everyMs: 30_000 }).data?.items ?? [];
  if (missed.length === 0) return null;
  const what = missed.every(({ address }) => address?.includes('@')) ? 'a mail' : 'a message';
  return (
    <Notice tone="error">
      <Details>
        <summary>
          {counted(missed.length, 'lead')} did not get {what}
        </summary>
        <ul>
          {missed.map(({ leadId, name, address, problem }) => (
            <li key={leadId}>
              <a href={linkTo({ lead: leadId })}>{name}</a>
              {address && `, ${address}`}
              <small>{problem}</small>
            </li>
          ))}
        </ul>
      </Details>
    </Notice>
  );
}
