import { z } from 'zod';
import { idParams, requiredText, timestamp } from './common';
import { sourceKind } from './enquiries';

const name = requiredText('The name', 100);
const credential = (label: string): z.ZodString =>
  requiredText(label, 2000).regex(/^[!-~]*$/, `${label} holds a space or a stray character. Copy it again`);
const appSecret = credential('The app secret');
const pageToken = credential('The Page token');

export const newSource = z
  .object({ kind: sourceKind, name, appSecret: appSecret.optional(), pageToken: pageToken.optional() })
  .refine((source) => source.kind !== 'meta' || source.appSecret, {
    path: ['appSecret'],
    error: 'The app secret is required',
  })
  .refine((source) => source.kind !== 'meta' || source.pageToken, {
    path: ['pageToken'],
    error: 'The Page token is required',
  });

/** What is left out stays as it is. */
export const sourceChange = z
  .strictObject({ name, appSecret, pageToken })
  .partial()
  .refine((change) => Object.keys(change).length > 0, 'Give a name, an app secret or a Page token');

/** A call that has made no lead: it is `waiting` for Meta's answers, or it is `unreadable`. */
export const heldCall = z.object({
  id: z.uuid(),
  state: z.enum(['waiting', 'unreadable']),
  problem: z.string(),
  /** What was sent, without its secret; at most the first 5,000 characters. */
  body: z.string(),
  createdAt: timestamp,
});
export type HeldCall = z.infer<typeof heldCall>;

/** A sender of leads, such as one Facebook Page. Meta's app secret and Page token are in no answer. */
export const source = z.object({
  id: z.int(),
  kind: sourceKind,
  name: z.string(),
  /** What the sender calls. */
  url: z.string(),
  /** Google's key, or Meta's verify token. For the others it is part of `url`. */
  secret: z.string(),
  lastCallAt: timestamp.nullable(),
  lastLeadAt: timestamp.nullable(),
  lastTestAt: timestamp.nullable(),
  /** How many calls have made no lead, and the latest 20 of them. */
  failing: z.int(),
  failures: z.array(heldCall),
});
export type Source = z.infer<typeof source>;

export const heldCallParams = idParams.extend({ callId: z.uuid() });
