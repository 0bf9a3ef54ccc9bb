import type { WayToLeads } from '../channel';

/** The desk opens the chat with the words typed, and staff send them there. */
export const whatsappToLeads: WayToLeads = {
  name: 'whatsapp',
  addressOf: ({ phone }) => phone,
  whenNoAddress: 'Has no phone number',
  endsOnUnsubscribing: false,
};
