import { field, type LeadFormSpec } from '@parkota/kit';

export const serviceForm = (hint?: string): LeadFormSpec => ({
  form: 'service',
  fields: [
    field('name'),
    field('email'),
    field('phone', { optional: true }),
    { kind: 'text', name: 'company', label: 'Company', optional: true },
    field('message', { hint }),
  ],
  submit: 'Send Message',
  messages: {
    success: 'Message sent successfully!',
    failure: 'Something went wrong. Please try again.',
    network: 'Network error. Please try again later.',
  },
});
