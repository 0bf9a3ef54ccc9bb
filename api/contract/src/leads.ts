import { z } from 'zod';
import { admission } from './admissions';
import { issuedReceipt } from './billing';
import { chatCode } from './chat-codes';
import { paymentClaim } from './payment-claims';
import { cursorQuery, idParams, requiredText, text, timestamp } from './common';
import { companyName, leadAttachment, leadPerson, tagName } from './deals';
import { booking } from './demos';
import { enquiry, enquiryFilters, enquiryInput, spokenLanguage, textFields } from './enquiries';
import { leadMessage } from './messages';
import { leadPlan } from './plans';
import { ENQUIRY_LIMITS } from './rules/enquiry';
import { sale, win } from './wins';

export const leadStatus = z.enum(['new', 'contacted', 'qualified', 'won', 'lost']);
export type LeadStatus = z.infer<typeof leadStatus>;

export const lead = z.object({
  id: z.int(),
  name: z.string(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
  /** The further phones and emails that the person gave. Each finds this lead too. */
  otherContacts: z.array(z.string()),
  /** The one that staff set, or else the latest that an enquiry names. */
  company: z.string().nullable(),
  /** In rupees. */
  expectedValue: z.int().nullable(),
  tags: z.array(z.string()),
  status: leadStatus,
  lostReason: z.string().nullable(),
  enquiryCount: z.int(),
  /** What the latest enquiry was about. */
  topic: z.string().nullable(),
  /** Where the first enquiry's visit came from. */
  source: z.string(),
  /** In which they are written to: the one that staff chose, or else their latest enquiry's. */
  language: spokenLanguage,
  assigneeId: z.int().nullable(),
  assigneeName: z.string().nullable(),
  followUpAt: timestamp.nullable(),
  /** Their next step in the follow-up plan, while it runs. */
  plan: leadPlan.nullable(),
  /** It is open, and neither new nor has a next step. */
  isQuiet: z.boolean(),
  doNotContact: z.boolean(),
  /** They used the link that stops our mails, which also ends offers. */
  hasUnsubscribed: z.boolean(),
  /** Nobody touched it within the owner's limit, nor has since. */
  isLate: z.boolean(),
  /** Since when a message of theirs has had no answer. */
  waitingSince: timestamp.nullable(),
  firstContactAt: timestamp.nullable(),
  lastEnquiryAt: timestamp,
  createdAt: timestamp,
});
export type Lead = z.infer<typeof lead>;

/**
 * `today` is all that there is to do, most urgent first. `waiting` has written and had no answer. `due` is today's
 * follow-ups and the overdue ones. `quiet` is open, with no next step. `spam` holds enquiries and never a lead.
 */
export const inboxView = z.enum(['today', 'new', 'waiting', 'due', 'quiet', 'mine', 'all', 'spam']);
export type InboxView = z.infer<typeof inboxView>;

/** What the inbox keeps in its address. A lead matches when one of its enquiries does. */
export const leadFilters = enquiryFilters.extend({
  view: inboxView.optional(),
  status: leadStatus.optional(),
  tag: tagName.optional(),
  /** However its name is written. */
  company: companyName.optional(),
  /** The open leads that have an expected value. */
  value: z.literal('open', 'value must be open').optional(),
  assignee: z
    .string()
    .regex(/^(\d{1,9}|nobody)$/, "assignee must be a person's id, or nobody")
    .optional(),
});
export type LeadFilters = z.infer<typeof leadFilters>;

export const leadQuery = cursorQuery.extend({
  ...leadFilters.shape,
  countUpTo: z.coerce
    .number()
    .int()
    .min(1)
    .optional()
    .meta({ description: 'Stops the `total` of a search or filter here, which keeps a broad one quick.' }),
});
export type LeadQuery = z.infer<typeof leadQuery>;

export const leadList = z.object({
  items: z.array(lead),
  total: z.int(),
  next: z.string().nullable(),
  /** The size of each view, whatever the filters. */
  counts: z.record(inboxView, z.int()),
});
export type LeadList = z.infer<typeof leadList>;

/** Expect new kinds. */
export const leadEventKind = z.enum([
  'note',
  'status',
  'follow-up',
  'plan',
  'assignee',
  'contact',
  'do-not-contact',
  'corrected',
  'deal',
  'admission',
  'booking',
  'reopened',
  'merged',
  'unmerged',
  'split',
  'restored',
  'notified',
  'late',
  'unsubscribed',
  'resubscribed',
]);
export type LeadEventKind = z.infer<typeof leadEventKind>;

/**
 * One thing that was done about a lead. `value` is the new status, follow-up time or assignee's name, the channel
 * of a contact, or the other lead's id. `note` is a note's text, a message's words, or why the lead was lost.
 */
export const leadEvent = z.object({
  id: z.int(),
  kind: leadEventKind,
  /** Such as how a call went, or how a mail is doing. */
  detail: z.string().nullable(),
  value: z.string().nullable(),
  note: z.string().nullable(),
  /** Null when the system did it. */
  author: z.string().nullable(),
  authorId: z.int().nullable(),
  /** The enquiry that caused it, or that it answered. It goes wherever that enquiry goes. */
  enquiryId: z.uuid().nullable(),
  /** The message that it tells of, and why that was not sent. */
  messageId: z.int().nullable(),
  problem: z.string().nullable(),
  createdAt: timestamp,
});
export type LeadEvent = z.infer<typeof leadEvent>;

/** What the desk shows of one person. Each list is newest first. */
export const leadDetail = lead.extend({
  enquiries: z.array(enquiry),
  /** Their enquiries that are under Spam. */
  spam: z.array(enquiry),
  /** It has lines for the latest 50 messages. The thread has them all. */
  history: z.array(leadEvent),
  wins: z.array(win),
  /** Oldest first. */
  people: z.array(leadPerson),
  attachments: z.array(leadAttachment),
  /** The leads that are merged into this one, and can be parted from it again. */
  merges: z.array(lead.pick({ id: true, name: true, phone: true, email: true })),
});
export type LeadDetail = z.infer<typeof leadDetail>;

/** All that is held about one person. */
export const personExport = leadDetail.extend({
  /** The phones and emails that staff took away. They are kept so that no enquiry puts them back. */
  removedContacts: z.array(z.string()),
  cancelledWins: z.array(win),
  /** With their instalments and payments. */
  admissions: z.array(admission.omit({ studentUrl: true })),
  messages: z.array(leadMessage),
  /** The files that came in their messages. Past 50 MB in all, `base64` is null, and the message's `url` gives the file. */
  files: z.array(
    z.object({ messageId: z.int(), name: z.string(), type: z.string(), base64: z.string().nullable() }),
  ),
  /** The attachments' contents. Past 50 MB in all, `base64` is null. */
  attachedFiles: z.array(
    leadAttachment.pick({ id: true, name: true }).extend({ base64: z.string().nullable() }),
  ),
  /** Where they are a further contact of another lead. */
  asContact: z.array(leadPerson.omit({ id: true, doNotContact: true })),
  /** By which WhatsApp knows them. */
  whatsappIds: z.array(z.string()),
  /** The browsers that were kept for Meta, and the stages that it was told. */
  advertising: z.object({ browsers: z.array(z.string()), stagesToldToMeta: z.array(z.string()) }),
  receipts: z.array(issuedReceipt),
  bookings: z.array(booking.pick({ id: true, status: true, event: true, createdAt: true })),
  paymentClaims: z.array(paymentClaim.pick({ amount: true, reference: true, paidOn: true })),
});
export type PersonExport = z.infer<typeof personExport>;

export const leadPage = leadDetail.extend({
  /** Other leads with one of the same phones or emails: the same person, or a relative. */
  similar: z.array(lead),
  /** The latest five other leads of the same company, and how many there are. */
  colleagues: z.object({
    items: z.array(lead.pick({ id: true, name: true, status: true, topic: true, expectedValue: true })),
    total: z.int(),
  }),
});
export type LeadPage = z.infer<typeof leadPage>;

const id = z.int().min(1).max(2_147_483_647);

/** What is left out stays as it is. */
export const leadChange = z
  .strictObject({
    status: leadStatus,
    lostReason: text('The reason', 200),
    followUpAt: z.iso
      .datetime({ offset: true, error: 'Give the follow-up a date and a time' })
      .refine((time) => /^2[01]/.test(time), 'Check the year of the follow-up')
      .nullable(),
    assigneeId: id.nullable(),
    doNotContact: z.boolean(),
    language: spokenLanguage,
    note: text('The note', ENQUIRY_LIMITS.message),
    ...sale.shape,
  })
  .partial();
export type LeadChange = z.infer<typeof leadChange>;

export const oneLeadChange = leadChange.extend({
  basedOn: z
    .strictObject({ status: leadStatus })
    .optional()
    .meta({ description: 'What the caller last saw. If the status is now another, the answer is 409.' }),
});

export const bulkChange = leadChange.extend({
  ids: z.array(id).min(1, 'Choose at least one lead').max(200, 'Change at most 200 leads at once'),
});

export const skippedLead = z.object({ id: z.int(), name: z.string(), reason: z.string() });
export type SkippedLead = z.infer<typeof skippedLead>;

export const handOver = z.strictObject({ toId: id });

export const leadContact = z.strictObject({
  name: requiredText('Name', ENQUIRY_LIMITS.name),
  phone: text('Phone', 200).nullish(),
  email: text('Email', ENQUIRY_LIMITS.email).nullish(),
});
export type LeadContact = z.infer<typeof leadContact>;

export const MOST_TICKED = 5000;

export const leadIds = z.object({
  ids: z.array(id).max(MOST_TICKED, 'Choose at most 5,000 leads at once'),
});

export const noteParams = idParams.extend({ noteId: idParams.shape.id });

export const leadCorrection = leadContact.extend({
  /** Left out, they stay as they are. */
  otherContacts: z
    .array(text('A phone or email', ENQUIRY_LIMITS.email))
    .max(50, 'Keep at most 50')
    .optional(),
});
export type LeadCorrection = z.infer<typeof leadCorrection>;

export const walkIn = leadContact.extend({
  ...textFields,
  interests: enquiryInput.shape.interests.unwrap().optional(),
  source: requiredText('The source', 200)
    .meta({ description: 'If left out: `walk-in`, or with a `chatCode` its source, or else `whatsapp`.' })
    .optional(),
  campaign: text('The campaign', 200).optional(),
  company: companyName.optional(),
  chatCode: chatCode.optional(),
  offers: z.boolean().default(false),
  /** Begins a lead even if the phone or email is known, as for a sibling. */
  isNewPerson: z.boolean().optional(),
  /** Joins this lead, of the several that have the phone or email. */
  leadId: id.optional(),
});
export type WalkIn = z.infer<typeof walkIn>;

export const contactAttempt = z.object({
  channel: z.enum(['call', 'whatsapp', 'email']),
  /** The words that the chat or the mail was opened with. */
  text: text('The message', 20_000).optional(),
});
export type ContactChannel = z.infer<typeof contactAttempt>['channel'];

export const callOutcome = z.enum(['no-answer', 'call-back', 'interested', 'demo-booked', 'not-interested']);
export type CallOutcome = z.infer<typeof callOutcome>;

export const mergeRequest = z.object({ otherId: id });
