import { z } from 'zod';
import { emailAddress, requiredText, text, timestamp } from './common';

export const channelName = z.enum(['mail', 'webhook', 'push', 'whatsapp']);
export type ChannelName = z.infer<typeof channelName>;

/** `waiting` is still being tried. `failed` was tried for three days, and now waits for the owner. */
export const deliveryState = z.enum(['waiting', 'sent', 'failed']);
export type DeliveryState = z.infer<typeof deliveryState>;

/** From `answer` on they go to a lead, and the others to staff. Expect new ones. */
export const deliveryKind = z.enum([
  'enquiry',
  'assigned',
  'late',
  'reminder',
  'summary',
  'follow-ups',
  'notice',
  'payment-claim',
  'answer',
  'offer',
  'plan-step',
  'plan-offer',
  'acknowledgement',
  'fees',
  'fee-reminder',
  'booking',
  'class-reminder',
]);
export type DeliveryKind = z.infer<typeof deliveryKind>;

/** One mail or WhatsApp message, one call of the webhook, or one push to a person's devices. */
export const delivery = z.object({
  id: z.uuid(),
  channel: channelName,
  state: deliveryState,
  kind: deliveryKind,
  /** The lead's name, or a notice's title. */
  name: z.string().nullable(),
  /** A lead's address, or a username. Null for the team's addresses and the webhook. */
  to: z.string().nullable(),
  leadId: z.int().nullable(),
  day: z.iso.date().nullable(),
  attempts: z.int(),
  /** Why the last attempt failed; or, of a mail that was sent, which of its recipients were refused. */
  problem: z.string().nullable(),
  attemptedAt: timestamp.nullable(),
  createdAt: timestamp,
});
export type Delivery = z.infer<typeof delivery>;

export const channelHealth = z.object({
  channel: channelName,
  /** What the admin says of it. `one` and `many` name what it sends. */
  words: z.object({
    title: z.string(),
    one: z.string(),
    many: z.string(),
    purpose: z.string(),
    whenOff: z.string(),
  }),
  /** By the latest thing that was tried, a test included. Mail is `paused` while the server refuses the account. */
  state: z.enum(['off', 'untried', 'working', 'failing', 'paused']),
  warning: z.string().nullable(),
  /** The recipients, the webhook's host, or the number of devices. Null when the channel is off. */
  destination: z.string().nullable(),
  /** How many have been tried and have not gone, and the latest reason. */
  failing: z.int(),
  problem: z.string().nullable(),
  lastSentAt: timestamp.nullable(),
});
export type ChannelHealth = z.infer<typeof channelHealth>;

export const sendOutcome = z.object({ sent: z.boolean(), problem: z.string().nullable() });
export type SendOutcome = z.infer<typeof sendOutcome>;

/** Something that the site has told the owner, such as a rollback or a missed backup. */
export const notice = z.object({
  id: z.int(),
  title: z.string(),
  text: z.string(),
  /** Where in the admin to look. */
  path: z.string(),
  isTrouble: z.boolean(),
  createdAt: timestamp,
});
export type OwnerNotice = z.infer<typeof notice>;

const PORT = 'Enter a port, such as 465 or 587';

export const mailChange = z.object({
  host: requiredText('The mail server', 253)
    .toLowerCase()
    .regex(/^[a-z\d]([a-z\d._-]*[a-z\d])?$/, "Enter only the server's name, such as smtp.example.com")
    .refine((host) => URL.canParse(`smtp://${host}`), "Check the server's name"),
  port: z.int(PORT).min(1, PORT).max(65_535, PORT),
  username: text('The username', 254).nullish(),
  password: z
    .string()
    .max(1000, 'The password must have at most 1,000 characters')
    .regex(/^\P{Cs}*$/u, 'The password holds a broken character')
    .nullish(),
  from: text('From', 500)
    .nullish()
    .meta({ description: 'The username unless given, where that is an address.' }),
  to: z.array(emailAddress).min(1, 'Enter at least one address').max(50, 'Enter at most 50 addresses'),
});
export type MailChange = z.infer<typeof mailChange>;

export const mailSettings = z.object({
  /** `server` where `SMTP_URL` is set, and null while mail is off. */
  setBy: z.enum(['server', 'owner']).nullable(),
  host: z.string(),
  port: z.int(),
  username: z.string(),
  hasPassword: z.boolean(),
  from: z.string(),
  to: z.array(z.string()),
  warning: z.string().nullable(),
  /** How fast mail to leads goes. Mail to many also waits once `perDay` have gone in 24 hours. */
  pace: z.object({ perHour: z.int(), perDay: z.int().nullable(), isChosen: z.boolean() }),
  /** How many mails to leads have not had their turn. */
  waiting: z.int(),
});
export type MailSettings = z.infer<typeof mailSettings>;

const PACE = 'Enter a whole number from 1 to 10,000';

/** Null goes back to the pace that suits the provider. */
export const mailPace = z.object({ perHour: z.int(PACE).min(1, PACE).max(10_000, PACE).nullable() });

/** A browser's `PushSubscription`, with a name for people. */
export const newDevice = z.object({
  name: requiredText('The name', 100),
  endpoint: z.string().max(2000, 'The endpoint must be at most 2,000 characters'),
  keys: z.object({
    p256dh: z.string().regex(/^B[\w-]{86}=?$/, 'p256dh must be a public key in base64url'),
    auth: z.string().regex(/^[\w-]{22}(==)?$/, 'auth must be 16 bytes in base64url'),
  }),
});

export const pushSubscription = newDevice.omit({ name: true });

/** `expired`: subscribe afresh. `taken`: the browser takes someone else's pushes now. `off`: the device was turned off. */
export const renewal = z.object({
  state: z.enum(['on', 'expired', 'taken', 'off']),
  /** While it is on: what the service worker renews it with, since that has no login. */
  renewalKey: z.uuid().optional(),
});
export type Renewal = z.infer<typeof renewal>;

export const device = z.object({
  id: z.int(),
  accountId: z.int(),
  username: z.string(),
  name: z.string(),
  lastSentAt: timestamp.nullable(),
  /** Why the last push failed. */
  problem: z.string().nullable(),
});
export type Device = z.infer<typeof device>;
