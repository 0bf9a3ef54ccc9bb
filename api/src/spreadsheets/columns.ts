import { ENQUIRY_FIELDS, LISTED_FIELDS, mapFields } from '@parkota/api-contract/rules/enquiry-fields';

/**
 * The columns of an export, in order, with their headings. The id is not first because Excel takes a file that
 * begins with "ID" for another format.
 */
export const COLUMNS = {
  name: ENQUIRY_FIELDS.name.label,
  phone: ENQUIRY_FIELDS.phone.label,
  email: ENQUIRY_FIELDS.email.label,
  topic: ENQUIRY_FIELDS.topic.label,
  message: ENQUIRY_FIELDS.message.label,
  createdAt: 'Received',
  status: 'Status',
  lostReason: 'Lost reason',
  followUpAt: 'Follow-up',
  assignee: 'Assigned to',
  doNotContact: 'Do not contact',
  firstContactAt: 'First contacted at',
  wonAt: 'Won at',
  form: 'Form',
  interests: 'Interests',
  source: 'Source',
  utm_source: 'UTM source',
  utm_medium: 'UTM medium',
  utm_campaign: 'UTM campaign',
  utm_term: 'UTM term',
  utm_content: 'UTM content',
  page: 'Page',
  landingPage: 'Landing page',
  referrer: 'Referrer',
  offers: 'Agreed to offers',
  noticeVersion: 'Notice version',
  extra: 'Other fields',
  spamReason: 'Spam reason',
  correctedName: 'Corrected name',
  correctedPhone: 'Corrected phone',
  correctedEmail: 'Corrected email',
  leadId: 'Lead ID',
  id: 'ID',
  otherContacts: 'Other phones and emails',
  removedContacts: 'Removed phones and emails',
  channel: 'Came in by',
  outsideId: 'Outside ID',
  leadContacts: "Lead's other phones and emails",
  wins: 'Wins',
  language: 'Language',
  chosenLanguage: 'Language chosen by staff',
  company: 'Company',
  expectedValue: 'Expected value',
  tags: 'Tags',
  people: 'Named contacts',
  // Last, so that a new field moves none of the columns above.
  ...mapFields(LISTED_FIELDS, ({ label }) => label),
};
export type Column = keyof typeof COLUMNS;

const isColumn = (name: string): name is Column => name in COLUMNS;
export const COLUMN_ORDER = Object.keys(COLUMNS).filter(isColumn);

/** The heading of a column that holds the next part of a text too long for one cell. `part` counts from 2. */
export const continuedHeading = (column: Column, part: number): string =>
  `${COLUMNS[column]} (continued, part ${part})`;

/** The heading of the column that this one goes on from, if it does. */
export const continuedFrom = (heading: string): string | undefined =>
  /^(.+) \(continued, part \d+\)$/.exec(heading)?.[1];

/** Stands first in a file of rejected rows, and is left out when that file comes back. */
export const WHY_REJECTED = 'Why it was rejected';
