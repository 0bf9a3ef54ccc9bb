import type { PolicyWords } from '../fields.server';

export const refund: PolicyWords = {
  title: 'Refund Policy',
  description: 'Which fees can be refunded, which cannot, and how long an approved refund takes.',
  keyRules: [
    { gist: '30 days', text: 'The limit, counted from your batch’s start.' },
    { gist: 'Unused only', text: 'A seat or a service that you have not used.' },
    { gist: '7 to 14 business days', text: 'To process an approved refund.' },
  ],
  clauses: [
    {
      heading: 'What can be refunded',
      body: `A fee is refunded only if you ask before your batch starts or within 30 days of its start, and only if it is unused: you have attended no class and used no lab.

For unused services or a company’s training, the 30 days count from the first day that we agreed.`,
    },
    {
      heading: 'What cannot',
      body: `- A promotional fee, paid under a special offer, is non-refundable.
- There are no partial refunds for a course that you have begun.`,
    },
    {
      heading: 'How the money comes back',
      body: 'Approved refunds are processed in 7 to 14 business days, to the original payment method. If a parent, a guardian or an employer paid, it goes back to them.',
    },
  ],
  contact: {
    heading: 'How to ask for a refund',
    text: 'Tell us what you paid for, on which date, and the reference on your receipt. Never send a card number, a PIN or a one-time password.',
  },
};
