import { field, type Field, type LeadFormSpec } from '@parkota/kit';

/** Its enquiries reach the lead desk, with or without scripts. */
export function askForm(topics: string[]): LeadFormSpec {
  const options = topics.map((label) => ({ label }));
  const choice: Field = { kind: 'select', name: 'topic', label: 'Topic', optional: true, options };
  return {
    form: 'starter',
    fields: [field('name'), field('phone'), field('email'), ...(topics.length > 1 ? [choice] : [])],
    submit: 'Send',
    messages: {
      success: 'Thank you. We will call you back.',
      failure: 'That was not sent. Please try again.',
    },
  };
}
