import { z } from 'zod';
import { timestamp } from './common';
import { MOST_WEEKS } from './rules/class-times';

const id = z.int().min(1).max(2_147_483_647);

export const bookingStatus = z.enum(
  ['booked', 'waiting', 'came', 'absent', 'cancelled'],
  'The status must be booked, waiting, came, absent or cancelled',
);
export type BookingStatus = z.infer<typeof bookingStatus>;

/** An event, as far as its bookings care. */
export const classFacts = z.object({
  title: z.string(),
  date: z.string(),
  time: z.string().nullable(),
  location: z.string(),
  isDemo: z.boolean(),
  isCancelled: z.boolean().meta({ description: 'It is in the bin, or was deleted.' }),
});
export type ClassFacts = z.infer<typeof classFacts>;

export const demoClass = classFacts.extend({
  id: z.int(),
  capacity: z.int().nullable(),
  /** Of everyone, whoever asks. */
  counts: z.object({ booked: z.int(), waiting: z.int(), came: z.int(), absent: z.int(), cancelled: z.int() }),
  isFull: z.boolean(),
  hasBegun: z.boolean(),
  toTell: z.int(),
});
export type DemoClass = z.infer<typeof demoClass>;

export const bookingNews = z.enum(['place', 'moved', 'cancelled']);
export type BookingNews = z.infer<typeof bookingNews>;

export const booking = z.object({
  id: z.int(),
  leadId: z.int(),
  eventId: z.int().nullable().meta({ description: 'Null once the event is deleted for good.' }),
  status: bookingStatus,
  name: z.string(),
  phone: z.string().nullable(),
  email: z.string().nullable(),
  doNotContact: z.boolean(),
  isLost: z.boolean(),
  event: classFacts,
  toTell: bookingNews.nullable().meta({
    description: 'What they have not been told: they have a place, or the class has moved or is cancelled.',
  }),
  isReminderDue: z.boolean(),
  bookingUrl: z.string().meta({ description: 'Their private page, on which they can move or cancel.' }),
  createdAt: timestamp,
});
export type Booking = z.infer<typeof booking>;

export const newBooking = z.strictObject({ leadId: id, eventId: id });

export const bookingChange = z
  .strictObject({ status: bookingStatus.optional(), eventId: id.optional() })
  .refine(
    ({ status, eventId }) => (status === undefined) !== (eventId === undefined),
    'Give either a status, or an eventId to move it',
  );
export type BookingChange = z.infer<typeof bookingChange>;

export const bookingMessageRequest = z.strictObject({
  channel: z
    .enum(['email', 'whatsapp', 'call'], 'Choose email, whatsapp or call')
    .meta({ description: '`call` sends nothing, and only notes that they know.' }),
});

const WEEKS = `Choose from 1 to ${MOST_WEEKS} weeks`;
export const eventRepeat = z.strictObject({ weeks: z.int(WEEKS).min(1, WEEKS).max(MOST_WEEKS, WEEKS) });

const demoCounts = z.object({
  booked: z.int(),
  came: z.int(),
  admitted: z.int().meta({ description: 'Of those who came: admitted on or after the day of the class.' }),
});

export const demoResults = z.object({
  total: demoCounts.meta({ description: 'Someone who was in two classes counts once.' }),
  items: z.array(demoCounts.extend({ eventId: z.int().nullable(), event: classFacts })),
});
export type DemoResults = z.infer<typeof demoResults>;
