import type { Enquiry, LeadMessage } from '@parkota/api-contract';

/**
 * Messages and enquiries, oldest first. A first message stands for the enquiry that it became. While earlier messages are
 * not loaded, the enquiries of their time are left out too.
 */
export function inOrder(
  messages: LeadMessage[],
  enquiries: Enquiry[],
  hasEarlier: boolean,
): (LeadMessage | Enquiry)[] {
  const from = hasEarlier ? (messages[0]?.createdAt ?? '') : '';
  const shown = enquiries.filter(
    ({ id, createdAt }) => createdAt >= from && !messages.some(({ enquiryId }) => enquiryId === id),
  );
  return [...shown.reverse(), ...messages].sort((a, b) => Date.parse(a.createdAt) - Date.parse(b.createdAt));
}
