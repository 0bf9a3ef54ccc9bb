// What each person has to do today.
import { z } from 'zod';
import { timestamp } from './common';
import { booking } from './demos';
import { lead } from './leads';

/** Why a lead is in Today, most urgent first. Expect new ones. */
export const todayReason = z.enum(['new', 'waiting', 'demo', 'follow-up', 'fee', 'later']);
export type TodayReason = z.infer<typeof todayReason>;

/** A step of the plan, filled in for one lead. */
export const readyMessage = z.object({
  channel: z.enum(['email', 'whatsapp']),
  /** The template's. */
  name: z.string(),
  subject: z.string(),
  text: z.string(),
  /** The desk sends it. Otherwise staff open their own chat or mail program with these words. */
  isSentByDesk: z.boolean(),
  /** Why it cannot go to them. */
  refusal: z.string().nullable(),
});
export type ReadyMessage = z.infer<typeof readyMessage>;

export const todayItem = z.object({
  lead,
  reason: todayReason,
  /** Since when it has waited, or when it is due. */
  at: timestamp,
  /** What the reason is about: their unanswered words, or the fee. */
  detail: z.string().nullable(),
  lastNote: z.object({ text: z.string(), author: z.string().nullable(), createdAt: timestamp }).nullable(),
  message: readyMessage.nullable(),
  /** The class that they are to be told of, reminded of or ticked in, or that their follow-up is about. */
  booking: booking.nullable(),
});
export type TodayItem = z.infer<typeof todayItem>;

export const todayList = z.object({
  items: z.array(todayItem),
  total: z.int(),
  next: z.string().nullable(),
  /** The size of Gone quiet. */
  quiet: z.int(),
});
export type TodayList = z.infer<typeof todayList>;

const values = z.record(z.string(), z.number());

/** `total` and each person's `values` are by a figure's name. The person with no id is nobody. */
export const dayFigures = z.object({
  day: z.iso.date(),
  figures: z.array(z.object({ name: z.string(), label: z.string(), isMoney: z.boolean() })),
  total: values,
  people: z.array(z.object({ id: z.int().nullable(), name: z.string(), values })),
});
export type DayFigures = z.infer<typeof dayFigures>;
