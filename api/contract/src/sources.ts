import { z } from 'zod';
import { idParams, requiredText, timestamp } from './common';
import { sourceKind, type SourceKind } from './enquiries';
import { LABELLED_NAMES } from './rules/enquiry-fields';

const name = requiredText('The name', 100);
const credential = (label: string): z.ZodString =>
  requiredText(label, 2000).regex(/^[!-~]*$/, `${label} holds a space or a stray character. Copy it again`);
const appSecret = credential('The app secret');
const pageToken = credential('The Page token');

const metaId = (label: string): z.ZodString =>
  requiredText(label, 30).regex(/^\d*$/, `${label} is the row of digits that Meta shows under API Setup`);

const credentials = z.object({
  appSecret,
  pageToken,
  accessToken: credential('The access token'),
  phoneNumberId: metaId('The phone number id'),
  businessAccountId: metaId('The business account id'),
});

const NEEDED: Partial<Record<SourceKind, (keyof typeof credentials.shape)[]>> = {
  meta: ['appSecret', 'pageToken'],
  whatsapp: ['appSecret', 'accessToken', 'phoneNumberId', 'businessAccountId'],
};

export const newSource = z
  .object({ kind: sourceKind, name, ...credentials.partial().shape })
  .superRefine((source, context) => {
    for (const field of NEEDED[source.kind] ?? []) {
      const [lack] = source[field] ? [] : (credentials.shape[field].safeParse('').error?.issues ?? []);
      if (lack) context.addIssue({ code: 'custom', path: [field], message: lack.message });
    }
  });

/** What is left out stays as it is. */
export const sourceChange = z
  .strictObject({ name, ...credentials.shape })
  .partial()
  .refine((change) => Object.keys(change).length > 0, 'Give a name, an app secret, a token or an id');

/** A call that has made no lead: it is `waiting` for Meta's answers, or it is `unreadable`. */
export const heldCall = z.object({
  id: z.uuid(),
  state: z.enum(['waiting', 'unreadable']),
  problem: z.string(),
  /** What was sent, without its secret; at most the first 5,000 characters. */
  body: z.string(),
  /** Its fields were read, so it can come in once the owner has said which is the phone or the email. */
  hasFields: z.boolean(),
  createdAt: timestamp,
});
export type HeldCall = z.infer<typeof heldCall>;

export const MOST_LABELS = 200;

/** What one of a sender's fields is. `other` keeps it as an answer. */
export const labelMeaning = z.enum([...LABELLED_NAMES, 'other']);
export type LabelMeaning = z.infer<typeof labelMeaning>;

export const sourceLabel = z.object({
  /** As the sender calls it. One that is inside another is written as `contact.name`. */
  label: z
    .string()
    .min(1)
    .max(200, 'A label has at most 200 characters')
    .regex(/^[^\0\p{Cs}]*$/u, 'A label must be plain text'),
  meaning: labelMeaning,
});
export type SourceLabel = z.infer<typeof sourceLabel>;

/** The labels that are left out stay as they are. */
export const labelChange = z.object({
  labels: z.array(sourceLabel).max(MOST_LABELS, `Name at most ${MOST_LABELS} labels`),
});

export const sourceLabels = z.object({
  /** `example` is from a call that is held. */
  items: z.array(sourceLabel.extend({ example: z.string().nullable() })),
});
export type SourceLabels = z.infer<typeof sourceLabels>;

/** How many held calls have now made a lead or joined one, and how many still cannot. */
export const releasedCalls = z.object({ cameIn: z.int(), stillHeld: z.int() });
export type ReleasedCalls = z.infer<typeof releasedCalls>;

/** What Meta says of a source's token, a finding to each step. */
export const tokenTest = z.object({
  isWorking: z.boolean(),
  missingPermissions: z.array(z.string()),
  findings: z.array(z.object({ isGood: z.boolean(), text: z.string() })),
});
export type TokenTest = z.infer<typeof tokenTest>;

/** The calls that were turned away since this trouble began. The reason is that of the latest. */
export const refusals = z.object({ count: z.int(), reason: z.enum(['secret', 'size']), lastAt: timestamp });
export type Refusals = z.infer<typeof refusals>;

/** A sender of leads, such as one Facebook Page. Meta's app secret and tokens are in no answer. */
export const source = z.object({
  id: z.int(),
  kind: sourceKind,
  name: z.string(),
  /** What the sender calls. */
  url: z.string(),
  /** Google's key, or Meta's verify token. For the others it is part of `url`. */
  secret: z.string(),
  /** Meta's ids of a WhatsApp number, and of its account. */
  phoneNumberId: z.string().nullable(),
  businessAccountId: z.string().nullable(),
  lastCallAt: timestamp.nullable(),
  lastLeadAt: timestamp.nullable(),
  lastTestAt: timestamp.nullable(),
  /** How many calls have made no lead, and the latest 20 of them. */
  failing: z.int(),
  failures: z.array(heldCall),
  refusals: refusals.nullable(),
  /** It has not called for much longer than is usual for it. */
  isQuiet: z.boolean(),
  /** Its latest lead had no name, and has answers of which one may be the name. */
  lacksName: z.boolean(),
  /** When a lead was last found at Meta of which no call had told. */
  lastMissedAt: timestamp.nullable(),
  /** Why the latest look for such leads failed. */
  catchUpProblem: z.string().nullable(),
  /** Why a WhatsApp number's latest message was refused, if the owner has to mend that. */
  sendProblem: z.string().nullable(),
});
export type Source = z.infer<typeof source>;

export const heldCallParams = idParams.extend({ callId: z.uuid() });
