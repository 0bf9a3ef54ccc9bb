import { z } from 'zod';
import { requiredText } from './common';
import { assignee } from './lead-choices';

/** A list that is left out, or empty, matches every lead. */
export const assignmentRule = z.strictObject({
  /** Slugs of courses or services. */
  interests: z
    .array(requiredText('A course or service', 80))
    .max(200, 'Name at most 200 courses or services')
    .optional(),
  sources: z.array(requiredText('A source', 200).toLowerCase()).max(50, 'Name at most 50 sources').optional(),
  people: z.array(z.int()).min(1, 'Choose at least one person').max(100, 'Choose at most 100 people'),
});
export type AssignmentRule = z.infer<typeof assignmentRule>;

export const assignment = z.object({ rules: z.array(assignmentRule).max(100, 'Keep to 100 rules') });

export const presence = assignee.extend({ isAway: z.boolean() });
export type Presence = z.infer<typeof presence>;

const timeOfDay = z.string().regex(/^(([01]\d|2[0-3]):[0-5]\d|24:00)$/, 'Write a time as 09:30');

/** In the site's time zone. Day 0 is Sunday. A day that is not listed is closed, and one may be listed twice. */
const deskHours = z
  .array(
    z
      .strictObject({ day: z.int().min(0).max(6), opens: timeOfDay, closes: timeOfDay })
      .refine(({ opens, closes }) => opens < closes, 'The desk must open before it closes'),
  )
  .max(28, 'List at most 28 spans')
  .refine(
    (spans) =>
      !spans.some((a, at) =>
        spans.slice(0, at).some((b) => a.day === b.day && a.opens < b.closes && b.opens < a.closes),
      ),
    "Two of one day's spans overlap",
  );
export type DeskHours = z.infer<typeof deskHours>;

const MINUTES = 'Give whole minutes, from 1 to 1,440';

export const deskSettings = z.strictObject({
  hours: deskHours,
  /** A lead that nobody has touched for this many of the desk's minutes is late. */
  answerWithinMinutes: z.int(MINUTES).min(1, MINUTES).max(1440, MINUTES),
  counsellorsExport: z.boolean(),
  /** Or else only the leads that are assigned to them. */
  counsellorsSeeAll: z.boolean(),
  /** Or else only those of their own leads and wins, without visitors or spend. */
  counsellorsSeeAllResults: z.boolean(),
  editorsSeeResults: z.boolean(),
});
export type DeskSettings = z.infer<typeof deskSettings>;

/** What those settings mean for the caller. */
export const ownDesk = z.object({
  id: z.int(),
  isAway: z.boolean(),
  mayExport: z.boolean(),
  seesAllLeads: z.boolean(),
  seesResults: z.boolean(),
  /** Or else only their own. */
  seesAllResults: z.boolean(),
});
export type OwnDesk = z.infer<typeof ownDesk>;
