import type { Enquiry, LeadEvent, LeadPage } from '@parkota/api-contract';
import { Stack } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { payloadOf, roleOf, useToken } from '../../../../session/session';
import { Aside, TextButton } from '../../../shared/ui/parts';
import { Heading } from '../parts';
import { When } from '../when';
import { wayOf } from '../words';
import { Answers, EnquiryFacts } from './enquiry-facts';
import { EventEntry } from './event-entry';
import { MoveDialog } from './move-dialog';

const Timeline = styled.ol`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 14px;
  padding-left: 14px;
  border-left: 2px solid var(--blush);
  font-size: 15px;
  line-height: 1.45;
  blockquote {
    margin-top: 4px;
    padding: 8px 12px;
    border-radius: var(--radius-control);
    background: var(--sand);
    white-space: pre-wrap;
  }
  li > dl {
    margin-top: 6px;
  }
  summary {
    width: fit-content;
    margin-bottom: -10px;
    padding-block: 11px;
    color: var(--accent);
    font-weight: 600;
  }
  [open] summary {
    margin-bottom: 0;
  }
`;

interface EnquiryEntryProps {
  enquiry: Enquiry;
  isAlone: boolean;
  hasThread: boolean;
}

function EnquiryEntry({ enquiry, isAlone, hasThread }: EnquiryEntryProps): ReactNode {
  const [isMoving, setIsMoving] = useState(false);
  return (
    <li>
      <Aside>
        <When at={enquiry.createdAt} /> · {enquiry.name}
      </Aside>
      <strong>{enquiry.topic ?? 'General enquiry'}</strong> ({wayOf(enquiry)})
      {enquiry.message && !hasThread && <blockquote>{enquiry.message}</blockquote>}
      <Answers enquiry={enquiry} />
      <details>
        <summary>Details</summary>
        <EnquiryFacts enquiry={enquiry} />
        {!isAlone && <TextButton onClick={() => setIsMoving(true)}>Move to a lead of its own</TextButton>}
      </details>
      {isMoving && <MoveDialog enquiry={enquiry} onClose={() => setIsMoving(false)} />}
    </li>
  );
}

/** The enquiries and all that was done about them, newest first. What was said is left to the thread, once there is one. */
export function History({ lead, hasThread }: { lead: LeadPage; hasThread: boolean }): ReactNode {
  const { id, enquiries } = lead;
  const history = lead.history.filter(({ messageId }) => !hasThread || messageId === null);
  const token = useToken() ?? '';
  const mayRemove = ({ kind, author, authorId }: LeadEvent): boolean =>
    kind === 'note' &&
    author !== null &&
    (roleOf(token) === 'owner' || authorId === Number(payloadOf(token).sub));
  const entries = [...history, ...enquiries].sort(
    (a, b) => Date.parse(b.createdAt) - Date.parse(a.createdAt),
  );
  return (
    <Stack $gap={12}>
      <Heading>History</Heading>
      <Timeline aria-label="History">
        {entries.map((entry) =>
          'form' in entry ? (
            <EnquiryEntry
              key={entry.id}
              enquiry={entry}
              isAlone={enquiries.length === 1}
              hasThread={hasThread}
            />
          ) : (
            <EventEntry key={entry.id} leadId={id} event={entry} mayRemove={mayRemove(entry)} />
          ),
        )}
      </Timeline>
    </Stack>
  );
}
