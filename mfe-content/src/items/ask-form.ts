import { field, type LeadFormSpec } from '@parkota/kit';

export const ASK_FORM: Omit<LeadFormSpec, 'form'> = {
  fields: [field('name'), field('email'), field('phone', { optional: true }), field('message')],
  submit: 'Send Message',
  messages: {
    success: 'Your message has been sent successfully!',
    failure: 'Failed to send message. Please try again.',
  },
};
