import { CATALOGUE_VIEW } from '@parkota/api-contract/rules/enquiry';
import { z } from 'zod';
import { readIndianTime, readJson, type Sender } from '../sender';
import { fieldsOf } from '../fields/fields-of';
import type { Field, SentLead } from '../sent-lead';

const query = z.record(z.string(), z.unknown());
const push = z.object({ RESPONSE: z.union([query, z.array(query)]) });

const LABELS = {
  SENDER_NAME: 'Name',
  SENDER_MOBILE: 'Mobile',
  SENDER_MOBILE_ALT: 'Other mobile',
  SENDER_PHONE: 'Phone',
  SENDER_EMAIL: 'Email',
  SENDER_EMAIL_ALT: 'Other email',
  QUERY_PRODUCT_NAME: 'Topic',
  SUBJECT: 'Subject',
  QUERY_MESSAGE: 'Message',
  SENDER_COMPANY: 'Company',
  SENDER_ADDRESS: 'Address',
  SENDER_CITY: 'City',
  SENDER_STATE: 'State',
};

const VIEW = 'Viewed the catalogue';
/** By `QUERY_TYPE`. */
const KINDS = new Map([
  ['W', 'Enquiry'],
  ['B', 'Bought lead'],
  ['P', 'Phone call'],
  ['WA', 'WhatsApp chat'],
  ['BIZ', VIEW],
  ['V', VIEW],
]);

function toLead(sent: unknown): SentLead {
  const given = new Map(fieldsOf(sent).map(([key, value]) => [key, value]));
  const type = given.get('QUERY_TYPE')?.trim() ?? '';
  const kind = KINDS.get(type.toUpperCase()) ?? type;
  return {
    form: kind === VIEW ? CATALOGUE_VIEW : undefined,
    facts: kind ? { Kind: kind } : {},
    id: given.get('UNIQUE_QUERY_ID'),
    sentAt: readIndianTime(given.get('QUERY_TIME')),
    source: 'indiamart',
    fields: Object.entries(LABELS).map(([key, label]): Field => [
      label,
      given.get(key)?.replace(/<br ?\/?>/gi, '\n') ?? '',
    ]),
  };
}

/** IndiaMART's Push API. It switches itself off after two days of failures. */
export const indiamart: Sender = {
  read: ({ body }) => ({ leads: [push.parse(readJson(body)).RESPONSE].flat().map(toLead) }),
  thanks: { CODE: 200, STATUS: 'SUCCESS' },
};
