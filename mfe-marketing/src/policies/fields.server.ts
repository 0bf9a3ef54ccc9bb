import {
  date,
  group,
  list,
  longText,
  pageFields,
  richText,
  text,
  type DocumentOf,
  type Stored,
} from '@parkota/contract/fields';

const EMPTY = 'Left out of the page while it is empty.';

export const fields = {
  ...pageFields,
  description: longText('Summary', { max: 500, hint: 'Under the title, and in search results.' }),
  effectiveDate: date('In force from', {
    optional: true,
    hint: `Set it whenever you change a rule. ${EMPTY}`,
  }),
  keyRules: list(
    'Key rules',
    group('Rule', { gist: text('In a few words', { max: 60 }), text: text('Explanation') }),
    {
      optional: true,
      max: 4,
      hint: 'In a box above the clauses. Keep the two in step.',
    },
  ),
  clauses: list(
    'Clauses',
    group('Clause', {
      heading: text('Heading'),
      body: richText('Text'),
      withEmailjs: longText('Added only while enquiries also go to EmailJS', { optional: true }),
    }),
    { min: 1 },
  ),
  jurisdiction: text('Jurisdiction', {
    optional: true,
    hint: `The city whose courts hear a dispute. ${EMPTY}`,
  }),
  grievanceOfficer: group(
    'Grievance officer',
    {
      name: text('Name', { optional: true }),
      email: text('Email address', { optional: true, translated: false }),
      phone: text('Phone number', { optional: true, translated: false }),
    },
    { hint: 'The person who answers complaints. Left out of the page until there is a name.' },
  ),
  contact: group(
    'Last clause',
    { heading: text('Heading'), text: longText('Text') },
    {
      hint: 'The email address and the phone number from Settings follow it.',
    },
  ),
  labels: group('Other words', {
    eyebrow: text('Small line above the title', { default: 'Policies', hi: 'नीतियाँ' }),
    date: text('Before the date', { default: 'In force from', hi: 'लागू होने की तारीख:' }),
    jurisdiction: text('Heading of the jurisdiction', {
      default: 'Law and jurisdiction',
      hi: 'कानून और अदालत',
    }),
    courts: longText('Before the jurisdiction', {
      default: 'The law of India applies. A dispute goes to the courts of',
      hi: 'भारत का कानून लागू होगा। विवाद की सुनवाई इस शहर की अदालतों में होगी:',
    }),
    officer: text('Heading of the grievance officer', { default: 'Grievance officer', hi: 'शिकायत अधिकारी' }),
    write: text('Before an email address', { default: 'Write to', hi: 'ईमेल करें:' }),
    call: text('Before a phone number', { default: 'Call', hi: 'फ़ोन करें:' }),
    form: text('Link to the contact page', { default: 'Use the contact form', hi: 'संपर्क का फ़ॉर्म भरें' }),
    menu: text('Heading of the list of policies', { default: 'All policies', hi: 'सभी नीतियाँ' }),
  }),
};
export type Policy = DocumentOf<typeof fields>;
export type PolicyWords = Stored<typeof fields>;
