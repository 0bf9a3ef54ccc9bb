import type { TodayItem } from '@parkota/api-contract';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Aside } from '../../shared/ui/parts';
import { TodayBooking } from '../demos/today-booking';
import { rowLinkId } from '../leads/inbox/lead-table';
import { useInboxAddress } from '../leads/url-state';
import { contactOf } from '../leads/words';
import { theirWords, Why } from './reasons';
import { RowActions } from './row-actions';

const Row = styled.li`
  position: relative;
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 10px 24px;
  padding: 12px 14px 14px;
  & + & {
    border-top: 1px solid var(--line);
  }
  &:hover {
    background: var(--sand);
  }
  &:has([aria-current]) {
    background: rgb(var(--sandstone-rgb) / 7%);
  }
  > :first-child {
    display: grid;
    flex: 999 1 300px;
    gap: 3px;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  > :last-child {
    flex: 1 1 290px;
  }
  && > div > h2 {
    font-size: 19px;
    line-height: 1.25;
  }
  h2 a {
    color: inherit;
    text-decoration: none;
    &::after {
      content: '';
      position: absolute;
      inset: 0;
    }
  }
  [data-clamp] {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  p[data-clamp],
  details {
    font-size: 14px;
    line-height: 1.45;
  }
  details {
    position: relative;
    white-space: pre-line;
  }
  summary {
    margin-block: -6px;
    padding-block: 12px;
    color: var(--accent);
    font-weight: 600;
    cursor: pointer;
  }
`;

export function TodayRow({ item, onCall }: { item: TodayItem; onCall: () => void }): ReactNode {
  const { lead, lastNote, message } = item;
  const { leadId, linkTo } = useInboxAddress();
  const said = theirWords(item);
  const facts = [
    lead.topic,
    contactOf(lead),
    item.reason === 'new' && `from ${lead.source}`,
    lead.assigneeName,
  ];
  return (
    <Row>
      <div>
        <Why item={item} />
        <h2>
          <a
            id={rowLinkId(lead.id)}
            href={linkTo({ lead: lead.id })}
            aria-current={lead.id === leadId || undefined}
            data-clamp
          >
            {lead.name}
          </a>
        </h2>
        <Aside data-clamp>{facts.filter(Boolean).join(' · ')}</Aside>
        {said && <p data-clamp>“{said}”</p>}
        {lastNote && (
          <p data-clamp>
            <b>Note:</b> {lastNote.text}
          </p>
        )}
        {item.booking && <TodayBooking booking={item.booking} />}
        {message?.refusal && (
          <Aside>
            {message.refusal}, so “{message.name}” cannot go.
          </Aside>
        )}
        {message && !message.refusal && (
          <details>
            <summary>Message: {message.name}</summary>
            {message.text}
          </details>
        )}
      </div>
      <RowActions item={item} onCall={onCall} />
    </Row>
  );
}
