import type { PolicyWords } from '../fields.server';

export const cancellations: PolicyWords = {
  title: 'Cancellation Policy',
  description:
    'How to give up a seat before your batch starts, how much notice to give, and when you will have our confirmation.',
  keyRules: [
    { gist: '7 days', text: 'The least notice before your batch starts.' },
    { gist: '3 business days', text: 'The longest you wait for our confirmation.' },
    { gist: 'No partial refunds', text: 'Cancelling does not return part of a payment.' },
  ],
  clauses: [
    {
      heading: 'When to cancel',
      body: 'Cancel at least 7 days before your batch starts, so that someone else can have the seat. For a batch that starts on the 20th, tell us by the 13th. For a service or a company’s training, count from the first day that we agreed.',
    },
    {
      heading: 'Our confirmation',
      body: 'We confirm a cancellation within 3 business days. If you have heard nothing by then, call us.',
    },
    {
      heading: 'What you have already paid',
      body: 'There are no partial refunds: once you have attended a class, leaving does not return the fee for the rest. If you have attended none, the [Refund Policy](/refund) says when the fee can be returned.',
    },
    {
      heading: 'Students under 18',
      body: 'The parent or guardian who enrolled a student under 18 is the one who cancels.',
    },
  ],
  contact: {
    heading: 'How to cancel',
    text: 'Give the student’s name, the course and the day on which its batch starts, so that we cancel the right seat.',
  },
};
