import { z } from 'zod';
import { cursorQuery, idParams, requiredText, text, timestamp } from './common';
import { bookingStatus } from './demos';
import { ENQUIRY_LIMITS } from './rules/enquiry';
import { ENQUIRY_FIELDS, mapFields, TEXT_FIELDS } from './rules/enquiry-fields';

export const slug = z
  .string()
  .regex(/^[a-z0-9][a-z0-9-]{0,79}$/, 'Use up to 80 lower-case letters, digits and dashes');

/** The visitor did not type these and cannot mend them, so a long one is cut and never refuses the enquiry. */
const trace = z.string().meta({ description: 'Cut to 2,000 characters.' }).optional();

const { name, email, phone } = ENQUIRY_FIELDS;

/** As a form or the desk sends them. */
export const textFields = mapFields(TEXT_FIELDS, ({ label, max }) => text(label, max).optional());

export const spokenLanguage = z.enum(['en', 'hi'], 'The language must be en or hi');

/** An enquiry as it is sent, once a field's other spellings are put under these names. */
export const enquiryInput = z.object({
  form: slug.default('contact'),
  name: requiredText(name.label, name.max),
  email: text(email.label, email.max).optional(),
  phone: text(phone.label, phone.max).optional(),
  ...textFields,
  interests: z
    .array(slug)
    .max(ENQUIRY_LIMITS.interests, `Name at most ${ENQUIRY_LIMITS.interests} interests`)
    .default([]),
  page: trace,
  pageLanguage: spokenLanguage
    .meta({ description: 'Of the page that it was sent from. English, if left out.' })
    .optional(),
  landingPage: trace,
  referrer: trace,
  utm_source: trace,
  utm_medium: trace,
  utm_campaign: trace,
  utm_term: trace,
  utm_content: trace,
  offers: z.union([z.boolean(), z.stringbool()], 'offers must be true or false').default(false),
  noticeVersion: text('noticeVersion', 200).optional(),
  notice: text('notice', 3000)
    .meta({ description: 'The words of the consent notice that was shown.' })
    .optional(),
  key: text('key', 200).optional(),
  eventId: z
    .union([z.literal('none').transform(() => undefined), idParams.shape.id], 'Choose one of the classes')
    .meta({ description: 'Books a place in this event, or joins its waiting list.' })
    .optional(),
});
export type EnquiryInput = z.infer<typeof enquiryInput>;

export const enquiryReceipt = z.object({
  id: z.uuid(),
  bookingStatus: bookingStatus.optional(),
  bookingUrl: z
    .string()
    .optional()
    .meta({ description: 'With `eventId`: the private page that confirms it.' }),
});
export type EnquiryReceipt = z.infer<typeof enquiryReceipt>;

export const utm = z
  .object({
    source: z.string(),
    medium: z.string(),
    campaign: z.string(),
    term: z.string(),
    content: z.string(),
  })
  .partial();
export type Utm = z.infer<typeof utm>;

export const sourceKind = z.enum(['meta', 'google', 'indiamart', 'justdial', 'generic', 'whatsapp']);
export type SourceKind = z.infer<typeof sourceKind>;

/** How an enquiry came in. */
export const enquiryChannel = z.enum(['form', 'walk-in', 'import', ...sourceKind.options]);
export type EnquiryChannel = z.infer<typeof enquiryChannel>;

/** An enquiry as it is stored. The table's type follows from this. */
export const enquiry = z.object({
  id: z.uuid(),
  leadId: z.int().nullable(),
  channel: enquiryChannel,
  /** Who knows it by which id, such as `meta:9100`. No two enquiries have the same, whatever their channels. */
  outsideId: z.string().nullable(),
  form: z.string(),
  name: z.string(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
  /** Further phones, in E.164, and emails. */
  otherContacts: z.array(z.string()),
  ...mapFields(TEXT_FIELDS, () => z.string().nullable()),
  interests: z.array(z.string()),
  /** Of the page or the chat that it came from. Null where that is not known. */
  language: spokenLanguage.nullable(),
  page: z.string().nullable(),
  landingPage: z.string().nullable(),
  referrer: z.string().nullable(),
  utm,
  /** One word for where the visit came from. */
  source: z.string(),
  offers: z.boolean(),
  noticeVersion: z.string().nullable(),
  /** The words of the consent notice that the visitor saw, where they are known. */
  notice: z.string().nullable(),
  /** The form's other fields, such as `company`, and its answers under their questions' words, in order. */
  extra: z.record(z.string(), z.string()),
  spam: z.boolean(),
  spamReason: z.string().nullable(),
  createdAt: timestamp,
});
export type Enquiry = z.infer<typeof enquiry>;

export const day = z.iso
  .date('Write a day as 2027-01-15')
  .refine((value) => value >= '1900', 'That day is too long ago');

/** `from` and `to` are the site's days, both included. */
export const dayRange = z.object({ from: day.optional(), to: day.optional() });

export const enquiryFilters = dayRange.extend({
  q: cursorQuery.shape.q,
  form: text('The form', 80).optional(),
  /** Words in the topic, or the slug of an interest. */
  topic: text('The topic', ENQUIRY_LIMITS.topic).optional(),
  source: text('The source', 200).optional(),
  campaign: text('The campaign', 2000).optional(),
  /** As its form names it in the topic: "SOC Analyst, batch of 14 November 2026". */
  batch: text('The batch', ENQUIRY_LIMITS.topic).optional(),
  /** As Results names its rows. For these two and the campaign, `(none)` finds the enquiries without one. */
  page: text('The page', 2000).optional(),
  interest: text('The interest', 600).optional(),
  /** The enquiry has the credit for a win. */
  won: z.literal('yes', 'won must be yes').optional(),
  /** The same, for a win in the batch with this id. */
  joined: z
    .string()
    .regex(/^\d{1,9}$/, "joined must be a batch's id")
    .optional(),
});
export type EnquiryFilters = z.infer<typeof enquiryFilters>;

export const enquiryQuery = cursorQuery.extend({
  ...enquiryFilters.shape,
  spam: z.stringbool('spam must be true or false').optional(),
});
export type EnquiryQuery = z.infer<typeof enquiryQuery>;

export const enquiryParams = z.object({ id: z.uuid() });
