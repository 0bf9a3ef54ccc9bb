import type { Channel, WayToLeads } from '../channel';
import { outcomeOf } from '../outcome';
import { explain, fetchShownNumber } from '../whatsapp/check-number';
import { listNumbers, requireNewestNumber } from '../whatsapp/numbers';
import { sendWhatsapp } from '../whatsapp/send';

/** Through Meta's Cloud API. It carries only messages to leads. */
export const whatsapp: Channel = {
  name: 'whatsapp',
  words: {
    title: 'WhatsApp',
    one: 'WhatsApp message',
    many: 'WhatsApp messages',
    purpose: 'What the desk writes to leads, through Meta’s Cloud API.',
    whenOff: 'Connect a number under Lead sources.',
  },
  jobTitles: { toLeads: 'Sending WhatsApp messages' },
  timeoutSeconds: 60,
  hasOneServer: true,
  isHiddenWhileOff: true,

  isSetUp: async ({ db }) => (await listNumbers(db)).length > 0,

  describe: async ({ db }) => ({
    destination: (await listNumbers(db)).map(({ name }) => name).join(', ') || null,
  }),

  send: sendWhatsapp,

  sendTest: ({ config, db }) =>
    outcomeOf(
      requireNewestNumber(db)
        .then((number) => fetchShownNumber(config, number))
        .then(
          () => 'Meta accepts the token. No message was sent, since Meta would charge for it.',
          (error: unknown) => Promise.reject(new Error(explain(error, 'phone number id'))),
        ),
    ),
};

/** Without the Cloud API, the desk opens the chat with the words typed, and staff send them there. */
export const whatsappToLeads: WayToLeads = {
  name: 'whatsapp',
  addressOf: ({ phone }) => phone,
  whenNoAddress: 'Has no phone number',
  endsOnUnsubscribing: false,
};
