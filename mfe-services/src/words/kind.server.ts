import { defineKind, group, text, type DocumentOf, type Field } from '@parkota/contract/fields';
import { CATEGORY_LABELS, type CategoryId } from '../categories';

const said = (words: string): Field<string | undefined, string> => text(words, { default: words });
const category = (id: CategoryId): Field<string | undefined, string> => said(CATEGORY_LABELS[id]);

const fields = {
  categories: group('Categories', {
    'assessment-services': category('assessment-services'),
    'digital-forensics': category('digital-forensics'),
    'compliance-management': category('compliance-management'),
    'managed-security': category('managed-security'),
    'incident-response': category('incident-response'),
    'simulations-and-drills': category('simulations-and-drills'),
  }),
  buttons: group('Buttons', {
    talk: said('Talk to us'),
    method: said('See the method'),
    emergency: said('Emergency'),
    enquire: said('Enquire now'),
    report: said('Download a sample report'),
    all: said('All services'),
  }),
  headings: group('Headings', {
    price: said('Indicative price'),
    credentials: said('Our credentials'),
    overview: said('Overview'),
    benefits: said('Benefits'),
    scope: said('Scope'),
    method: said('Method'),
    youReceive: said('What you receive'),
    youProvide: said('What we need from you'),
    caseStudies: said('Case studies'),
    consultant: said('Your consultant'),
    standards: said('Standards'),
    standardsTitle: said('What the work follows'),
    limit: said('Before you decide'),
    related: said('Related services'),
    pitch: said('Next step'),
    form: said('Send an enquiry'),
  }),
  scheduleNote: said('Yours depends on the scope.'),
  messageHint: said('Please send no secrets: no passwords, keys, card numbers or evidence.'),
};

export type Words = DocumentOf<typeof fields>;

export const kind = defineKind({
  label: 'Words on every service page',
  shownAt: '/application-security',
  fields,
  documents: [{ slug: 'shared', data: {} }],
});
