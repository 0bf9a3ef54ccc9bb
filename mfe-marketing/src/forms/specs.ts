import { field, type LeadFormSpec } from '@parkota/kit';

const SENT = 'Message sent successfully!';

export const HERO_FORM: LeadFormSpec = {
  form: 'hero',
  fields: [field('name', { name: 'fullName' }), field('email'), field('phone'), field('message')],
  submit: 'Request a call',
  messages: { success: SENT, failure: 'Failed to send message.' },
};

export const JOIN_US_FORM: LeadFormSpec = {
  form: 'join-us',
  fields: [
    field('name', { name: 'user_name' }),
    field('email', { name: 'user_email' }),
    field('phone', { name: 'user_phone' }),
    field('message'),
  ],
  submit: 'Send Message',
  messages: { success: SENT, failure: 'Failed to send message.' },
};

export const CONTACT_US_FORM: LeadFormSpec = {
  form: 'home-contact',
  fields: [field('name', { name: 'full_name' }), field('email'), field('phone'), field('message')],
  submit: 'Send Message',
  messages: { success: SENT, failure: 'There was an error sending your message.' },
};

export const CONTACT_FORM: LeadFormSpec = {
  form: 'contact',
  action: '/backend',
  fields: [
    field('name', { name: 'full_name' }),
    field('email'),
    field('phone', { optional: true }),
    { kind: 'text', name: 'subject', label: 'Subject' },
    field('message'),
  ],
  submit: 'Send Message',
  messages: {
    success: 'Message sent successfully!',
    failure: 'Something went wrong. Please try again.',
    network: 'Network error. Please try again later.',
  },
};

export const APPLICATION_FORM: LeadFormSpec = {
  form: 'internship',
  fields: [
    field('name', { name: 'user_name' }),
    field('email', { name: 'user_email' }),
    field('phone', { name: 'user_phone' }),
    field('message'),
  ],
  submit: 'Submit Application',
  messages: { success: 'Message sent successfully!', failure: 'Failed to send message. Please try again.' },
};

export const EVENT_FORM: LeadFormSpec = {
  form: 'event',
  fields: [field('name'), field('email'), field('phone'), field('message', { optional: true })],
  submit: 'Register',
  messages: {
    success: 'Thanks for registering!',
    failure: 'Failed to send registration. Please try again later.',
  },
};
