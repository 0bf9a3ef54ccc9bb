// What is written to leads.
import { z } from 'zod';
import { requiredText, text, timestamp } from './common';
import { spokenLanguage } from './enquiries';
import { PLACEHOLDER, PLACEHOLDERS } from './rules/placeholders';

function withPlaceholders(typed: z.ZodString, allowed: string[]): z.ZodString {
  return typed.check(({ value, issues }) => {
    const [odd] =
      [...value.matchAll(PLACEHOLDER)].find(([, name = '']) => !allowed.includes(name.toLowerCase())) ?? [];
    const message = `${odd} cannot be filled in. Use ${allowed.map((name) => `{${name}}`).join(', ')}`;
    if (odd) issues.push({ code: 'custom', input: value, message });
  });
}

function wordsWith(allowed: string[]): z.ZodObject<{ subject: z.ZodString; text: z.ZodString }> {
  return z.object({
    subject: withPlaceholders(text('The subject', 200), allowed),
    text: withPlaceholders(requiredText('The message', 5000), allowed),
  });
}

const words = wordsWith(Object.keys(PLACEHOLDERS));
const HINDI_VERSION = {
  description:
    'For leads whose language is Hindi. A change that leaves it out keeps it, and null removes it.',
};

const message = words.extend({
  hindi: words.nullish().meta(HINDI_VERSION),
  /** An offer goes only to those who agreed to offers. An answer to their enquiry needs no consent. */
  isOffer: z.boolean(),
});

export const newTemplate = message.extend({ name: requiredText('The name', 80) });
export const messageTemplate = z.object({
  id: z.int(),
  name: z.string(),
  subject: z.string(),
  text: z.string(),
  hindi: z.object({ subject: z.string(), text: z.string() }).nullable(),
  isOffer: z.boolean(),
});
export type MessageTemplate = z.infer<typeof messageTemplate>;

/** It goes to whatever address was typed into a form, so it may hold nothing else that was typed there. */
const automatic = wordsWith(Object.keys(PLACEHOLDERS).filter((name) => name !== 'name'));
export const acknowledgement = automatic.extend({
  hindi: automatic.nullish().meta(HINDI_VERSION),
  isOn: z.boolean(),
});
export type Acknowledgement = z.infer<typeof acknowledgement>;

export const messageToLeads = message.extend({
  ids: z
    .array(z.int().min(1).max(2_147_483_647))
    .min(1, 'Choose at least one lead')
    .max(200, 'Write to at most 200 leads at once'),
});
export type MessageToLeads = z.infer<typeof messageToLeads>;

export const messagePreview = messageToLeads.extend({ channel: z.enum(['email', 'whatsapp']) });

/** A message as one lead would get it. */
export const filledMessage = z.object({
  leadId: z.int(),
  name: z.string(),
  /** Their email or phone. Null when it cannot be sent, and `refusal` then says why. */
  to: z.string().nullable(),
  refusal: z.string().nullable(),
  subject: z.string(),
  text: z.string(),
  /** Of these words. */
  language: spokenLanguage,
  /** The placeholders whose lines were left out, because nothing is known to put there. */
  missing: z.array(z.string()),
});
export type FilledMessage = z.infer<typeof filledMessage>;

export const messageFile = z.object({
  kind: z.enum(['picture', 'document', 'voice', 'video']),
  name: z.string(),
  /** Under `/api` it needs a login. Null while the file is being fetched, and when `problem` says why it was not. */
  url: z.string().nullable(),
  problem: z.string().nullable(),
});
export type MessageFile = z.infer<typeof messageFile>;

/**
 * What was said to a lead, or by them. `opened` means that a chat or a mail program was opened with these words, and
 * `unknown` that it may or may not have left.
 */
export const leadMessage = z.object({
  id: z.int(),
  direction: z.enum(['in', 'out']),
  channel: z.enum(['email', 'whatsapp']),
  address: z.string().nullable(),
  subject: z.string().nullable(),
  text: z.string(),
  status: z.enum(['opened', 'queued', 'sent', 'delivered', 'read', 'failed', 'unknown', 'received']),
  problem: z.string().nullable(),
  file: messageFile.nullable(),
  /** Who wrote it, or who pasted in what the lead wrote. Null for the lead's own and for automatic ones. */
  author: z.string().nullable(),
  /** Of a first message: the enquiry that it became. */
  enquiryId: z.uuid().nullable(),
  createdAt: timestamp,
});
export type LeadMessage = z.infer<typeof leadMessage>;

/** A lead whom a mail did not reach, and whom nobody has reached since. */
export const missedLead = leadMessage
  .pick({ address: true, problem: true, createdAt: true })
  .extend({ leadId: z.int(), name: z.string() });
export type MissedLead = z.infer<typeof missedLead>;
