import type { Enquiry, Lead, LeadMessage, LeadPage } from '@parkota/api-contract';
import { cutText, Icon } from '@parkota/kit';
import { Check, CheckCheck, CircleAlert, CircleQuestionMark, Clock, type IconNode } from 'lucide';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { call } from '../../../shared/api/call';
import { useRead } from '../../../shared/api/queries';
import { Confirm } from '../../../shared/ui/confirm';
import { ALARM, Aside, TextButton } from '../../../shared/ui/parts';
import { When } from '../when';
import { wayOf } from '../words';
import { MessageFile } from './message-file';

const Bubble = styled.li`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 2px;
  justify-self: start;
  max-width: 90%;
  padding: 8px 12px;
  border: 1px solid var(--line);
  border-radius: 14px 14px 14px 4px;
  background: #fff;
  font-size: 15px;
  line-height: 1.45;
  &[data-direction='out'] {
    justify-self: end;
    border-color: transparent;
    border-radius: 14px 14px 4px;
    background: var(--mint);
  }
  &[data-direction='out'] :is(a, button) {
    color: var(--ink);
    text-decoration: underline;
  }
  &[data-status='failed'] {
    background: #fdebe8;
  }
  &[data-status='unknown'] {
    background: #fdebc4;
  }
  > p {
    white-space: pre-wrap;
  }
  small {
    color: var(--soft);
    font-size: 13px;
  }
  small svg {
    display: inline;
    vertical-align: -3px;
  }
  small span {
    white-space: nowrap;
  }
  &[data-status='read'] small span {
    color: var(--teal);
    font-weight: 600;
  }
  &[data-status='failed'] small span {
    color: ${ALARM};
    font-weight: 600;
  }
  > button {
    margin-block: -8px;
    font-size: 14px;
  }
  > button + button {
    margin-top: 6px;
  }
`;

const STATUSES: Partial<Record<LeadMessage['status'], [string, IconNode]>> = {
  opened: ['Opened in your app', Check],
  queued: ['Sending', Clock],
  sent: ['Sent', Check],
  delivered: ['Delivered', CheckCheck],
  read: ['Read', CheckCheck],
  failed: ['Failed', CircleAlert],
  unknown: ['Not known if it went', CircleQuestionMark],
};

export function EnquiryBubble({ enquiry }: { enquiry: Enquiry }): ReactNode {
  return (
    <Bubble data-direction="in">
      <strong>{enquiry.topic ?? 'General enquiry'}</strong>
      {enquiry.message && <p dir="auto">{enquiry.message}</p>}
      <small>
        <When at={enquiry.createdAt} /> · {wayOf(enquiry)}
      </small>
    </Bubble>
  );
}

/** Moves their message to a relative on the same phone, or removes a reply that was pasted by mistake. */
function Corrections({ lead, message }: { lead: LeadPage; message: LeadMessage }): ReactNode {
  const [asked, setAsked] = useState<Lead | 'remove'>();
  const { id, address, enquiryId, author } = message;
  const sharers = lead.similar.filter(
    ({ phone, email, otherContacts }) =>
      !enquiryId && address && [phone, email, ...otherContacts].includes(address),
  );
  const me = useRead('GET /api/me', { enabled: author !== null }).data;
  const mayRemove = author !== null && (me?.role === 'owner' || author === me?.username);
  const close = (): void => setAsked(undefined);
  return (
    <>
      {sharers.map((other) => (
        <TextButton key={other.id} onClick={() => setAsked(other)}>
          Move to {cutText(other.name, 30)}
        </TextButton>
      ))}
      {mayRemove && <TextButton onClick={() => setAsked('remove')}>Remove</TextButton>}
      {asked === 'remove' && (
        <Confirm
          title="Remove this pasted reply?"
          action="Remove"
          onConfirm={() => call('DELETE /api/messages/{id}', { params: { id } })}
          onClose={close}
        >
          Its words will be gone for everyone.
        </Confirm>
      )}
      {typeof asked === 'object' && (
        <Confirm
          title={`Move this message to ${cutText(asked.name, 40)}?`}
          action="Move"
          onConfirm={() =>
            call('POST /api/messages/{id}/move', { params: { id }, body: { leadId: asked.id } })
          }
          onClose={close}
        >
          New messages from this phone go to whoever has its latest one. You can move it back from their
          thread.
        </Confirm>
      )}
    </>
  );
}

interface MessageBubbleProps {
  lead: LeadPage;
  message: LeadMessage;
  isRecent: boolean;
  /** Puts a failed message's words and file back into the reply. */
  onRewrite?: (message: LeadMessage) => void;
}

export function MessageBubble({ lead, message, isRecent, onRewrite }: MessageBubbleProps): ReactNode {
  const { id, direction, channel, subject, text, status, problem, file, author, createdAt } = message;
  const [state, icon] = STATUSES[status] ?? [];
  const by = direction === 'out' ? (author ?? 'Automatic') : author && `Pasted by ${author}`;
  return (
    <Bubble data-direction={direction} data-status={status}>
      {subject && <strong>{subject}</strong>}
      {file && <MessageFile {...{ id, file, isRecent }} />}
      {text && <p dir="auto">{text}</p>}
      <small>
        <When at={createdAt} />
        {channel === 'email' && ' · Email'}
        {by && ` · ${by}`}{' '}
        {icon && (
          <span>
            <Icon icon={icon} size={15} /> {state}
          </span>
        )}
      </small>
      {problem && <Aside>{problem}</Aside>}
      {status === 'failed' && channel === 'whatsapp' && onRewrite && (
        <TextButton onClick={() => onRewrite(message)}>Write it again</TextButton>
      )}
      {direction === 'in' && <Corrections lead={lead} message={message} />}
    </Bubble>
  );
}
