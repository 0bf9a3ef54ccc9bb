import type { LeadEvent, LeadEventKind } from '@parkota/api-contract';
import { useState, type ReactNode } from 'react';
import { call } from '../../../shared/api/call';
import { Confirm } from '../../../shared/ui/confirm';
import { Aside, TextButton } from '../../../shared/ui/parts';
import { wordsOfDeal } from '../deal/words';
import { When } from '../when';

const CONTACTS = new Map([
  ['call', 'Called'],
  ['whatsapp', 'Opened a WhatsApp chat'],
  ['email', 'Began an email'],
]);

const WHY_ASSIGNED = new Map([
  ['rule', ', in turn'],
  ['shared-phone', ', who has another lead on this phone'],
]);

const ADMISSIONS = new Map([
  ['added', 'Admitted'],
  ['changed', 'Changed the admission'],
  ['cancelled', 'Cancelled an admission'],
  ['combined', 'Made two admissions one'],
  ['payment', 'Recorded a payment'],
  ['opening', 'Said what was paid earlier'],
  ['refund', 'Gave a refund'],
  ['reversal', 'Reversed a mistake'],
]);

const BOOKINGS = new Map([
  ['booked', 'Booked a class'],
  ['waiting', 'Joined a waiting list'],
  ['promoted', 'Got a place from the waiting list'],
  ['moved', 'Moved to another class'],
  ['cancelled', 'Cancelled a booking'],
  ['came', 'Came to a class'],
  ['absent', 'Did not come to a class'],
  ['told', 'Told them about their class'],
]);

/** How a message from the desk is doing. */
const SENDING = new Map([
  ['sending', 'Sending'],
  ['sent', 'Sent'],
  ['not-sent', 'Could not send'],
  ['unknown', 'May have sent'],
]);

const AUTOMATIC = new Map([
  ['acknowledgement', 'the automatic acknowledgement'],
  ['plan-step', 'an automatic step of the plan'],
  ['plan-offer', 'an automatic step of the plan'],
  ['fee-reminder', 'an automatic reminder of fees'],
  ['booking', 'an automatic mail about their booking'],
  ['class-reminder', 'an automatic reminder of their class'],
]);

const WORDS: Record<LeadEventKind, (event: LeadEvent) => ReactNode> = {
  note: () => 'Note',
  late: () => 'Late',
  unsubscribed: () => 'Unsubscribed',
  resubscribed: () => 'Subscribed again',
  admission: ({ value }) => ADMISSIONS.get(value ?? ''),
  booking: ({ value }) => BOOKINGS.get(value ?? ''),
  status: ({ value, detail }) =>
    detail === 'still-a-student'
      ? 'Still a student'
      : `${detail === 'imported' ? 'Imported' : 'Marked'} as ${value}`,
  'follow-up': ({ value }) =>
    value ? (
      <>
        Follow-up set: <When at={value} />
      </>
    ) : (
      'Follow-up cleared'
    ),
  plan: ({ value }) => (value === 'started' ? 'Started the follow-up plan' : 'Stopped the follow-up plan'),
  assignee: ({ value, detail }) =>
    value ? `Assigned to ${value}${WHY_ASSIGNED.get(detail ?? '') ?? ''}` : 'No longer assigned',
  contact: ({ value, detail }) =>
    SENDING.has(detail ?? '')
      ? `${SENDING.get(detail ?? '')} ${value === 'whatsapp' ? 'a WhatsApp message' : 'an email'}`
      : [CONTACTS.get(value ?? ''), detail?.replaceAll('-', ' ')].filter(Boolean).join(': '),
  'do-not-contact': ({ value }) => (value === 'true' ? 'Marked do-not-contact' : 'May be contacted again'),
  corrected: ({ value }) => `Corrected the ${value}`,
  deal: wordsOfDeal,
  reopened: () => 'Reopened by a new enquiry',
  merged: () => 'Merged with another lead',
  unmerged: ({ value }) => (
    <>
      Undid the merge with <a href={`/admin?lead=${value}`}>another lead</a>
    </>
  ),
  split: ({ value }) => (
    <>
      Separated from <a href={`/admin?lead=${value}`}>another lead</a>
    </>
  ),
  restored: () => 'Restored from Spam',
  notified: ({ value, detail }) =>
    AUTOMATIC.has(value ?? '')
      ? `${SENDING.get(detail ?? '')} ${AUTOMATIC.get(value ?? '')}`
      : 'Team notified by email',
};

interface EventEntryProps {
  leadId: number;
  event: LeadEvent;
  mayRemove: boolean;
}

export function EventEntry({ leadId, event, mayRemove }: EventEntryProps): ReactNode {
  const [isRemoving, setIsRemoving] = useState(false);
  const params = { id: leadId, noteId: event.id };
  return (
    <li>
      <Aside>
        <When at={event.createdAt} />
        {event.author && ` · ${event.author}`}
      </Aside>
      {WORDS[event.kind](event)}
      {event.problem && <Aside>{event.problem}</Aside>}
      {event.note && <blockquote>{event.note}</blockquote>}
      {mayRemove && (
        <TextButton style={{ marginBottom: -10 }} onClick={() => setIsRemoving(true)}>
          Remove note
        </TextButton>
      )}
      {isRemoving && (
        <Confirm
          title="Remove this note?"
          action="Remove"
          onConfirm={() => call('DELETE /api/leads/{id}/notes/{noteId}', { params })}
          onClose={() => setIsRemoving(false)}
        >
          Its words will be gone for everyone. This cannot be undone.
        </Confirm>
      )}
    </li>
  );
}
