import { z } from 'zod';
import { text, timestamp } from './common';
import { leadFilters, leadStatus } from './leads';
import { ENQUIRY_LIMITS } from './rules/enquiry';

export const sheetFormat = z.enum(['csv', 'xlsx'], 'format must be csv or xlsx');
export type SheetFormat = z.infer<typeof sheetFormat>;

export const exportQuery = leadFilters.extend({
  format: sheetFormat.default('csv'),
  dates: z
    .enum(['text', 'cells'], 'dates must be text or cells')
    .default('text')
    .meta({ description: "With cells, an XLSX's dates are date cells in the site's time." }),
});

export const importQuery = z.object({
  dryRun: z.stringbool('dryRun must be true or false').default(false),
  dateOrder: z
    .enum(['day-first', 'month-first'], 'dateOrder must be day-first or month-first')
    .optional()
    .meta({ description: 'How to read 01/02/2027, when no other date in the file shows it.' }),
  sheet: text('The sheet', 200)
    .optional()
    .meta({ description: 'Which sheet to read, when several hold leads.' }),
  replacesStaffWork: z.stringbool('replacesStaffWork must be true or false').optional().meta({
    description: "Where a row differs from what staff have set, the row holds. Otherwise staff's work stays.",
  }),
});
export type ImportQuery = z.infer<typeof importQuery>;

/** The places where a file differs from what staff have set, and the first of them. */
export const importConflicts = z.object({
  count: z.int(),
  items: z.array(
    z.object({
      row: z.int(),
      field: z.enum(['status', 'followUpAt', 'assignee', 'paid', 'company', 'expectedValue']),
      /** A status, a time, a username or an amount. */
      inFile: z.string().nullable(),
      atDesk: z.string().nullable(),
    }),
  ),
});
export type ImportConflicts = z.infer<typeof importConflicts>;

export const importReport = z.object({
  /** Rows that began a new lead, or went to Spam. */
  added: z.int(),
  /** Rows of a person who was here already, or is in an earlier row. */
  merged: z.int(),
  /** Rows with the id of an enquiry that is here already. */
  skipped: z.int(),
  /** `row` is the number that a spreadsheet shows beside it. */
  rejected: z.array(z.object({ row: z.int(), message: z.string() })),
  /** What each column was taken for. Null: it is kept with the enquiry under its own heading. */
  columns: z.array(z.object({ heading: z.string(), readAs: z.string().nullable() })),
  /** The first rows, as they were understood. */
  sample: z.array(
    z.object({
      row: z.int(),
      name: z.string(),
      phone: z.string().nullable(),
      email: z.string().nullable(),
      topic: z.string().nullable(),
      createdAt: timestamp.nullable(),
      /** Only for a student. `paid` is left out where it is unknown. */
      fees: z.object({ fee: z.int(), paid: z.int().optional(), dueOn: z.iso.date().optional() }).optional(),
    }),
  ),
  notes: z.array(z.string()),
  conflicts: importConflicts,
});
export type ImportReport = z.infer<typeof importReport>;

/** `text` keeps the word with the enquiry, and sets no status. */
export const statusMeaning = z.enum([...leadStatus.options, 'do-not-contact', 'text']);
export type StatusMeaning = z.infer<typeof statusMeaning>;

/** What a person says of a file. What is left out is as it was last time for the same headings, or else guessed. */
export const importChoices = importQuery.omit({ dryRun: true }).extend({
  replacesStaffWork: z.boolean().optional(),
  headerRow: z.int().min(0).max(1_048_576).optional().meta({ description: '0 for a list without headings.' }),
  columns: z
    .array(z.string().max(40))
    .max(1000)
    .optional()
    .meta({ description: "What each column is, from the left: one of the preview's `meanings`." }),
  statuses: z.record(z.string().max(100), statusMeaning).optional(),
  source: text('The source', 200).optional().meta({ description: 'For the rows that name none.' }),
  topic: text('The course', ENQUIRY_LIMITS.topic)
    .optional()
    .meta({ description: 'For the rows that name none.' }),
  interests: z
    .array(z.string().max(80))
    .max(50)
    .optional()
    .meta({ description: 'The slugs that go with `topic`.' }),
  assigneeId: z
    .int()
    .nullable()
    .optional()
    .meta({ description: 'For the new leads whose rows name nobody.' }),
});
export type ImportChoices = z.infer<typeof importChoices>;

export const importPreview = z.object({
  /** Those that are not empty. A CSV has none. */
  sheets: z.array(z.string()),
  /** All that was applied: send it back, changed or not. */
  choices: importChoices,
  /** Some of the choices were made for an earlier file with these headings. */
  isRemembered: z.boolean(),
  columns: z.array(z.object({ heading: z.string(), examples: z.array(z.string()) })),
  meanings: z.array(z.object({ meaning: z.string(), label: z.string() })),
  statusWords: z.array(z.object({ word: z.string(), rows: z.int() })),
  /** The file has dates such as 01/02/2027, and none that shows their order. */
  needsDateOrder: z.boolean(),
  /** What has to be chosen before the file can be read. Until then there is no report. */
  question: z.object({ about: z.enum(['sheet', 'columns', 'dateOrder']), message: z.string() }).nullable(),
  report: importReport.nullable(),
});
export type ImportPreview = z.infer<typeof importPreview>;

export const importRun = importReport.pick({ added: true, merged: true, skipped: true, notes: true }).extend({
  id: z.uuid(),
  fileName: z.string(),
  author: z.string(),
  state: z.enum(['running', 'done', 'cancelled', 'undoing', 'undone']),
  /** The import or its undo has failed. It is tried again, and later imports go ahead of it. */
  isStuck: z.boolean(),
  rows: z.int(),
  /** Of `rows`, how many are dealt with. */
  rowsDone: z.int(),
  rejected: z.int(),
  hasRejectedFile: z.boolean(),
  /** By an undo: the enquiries that it removed, and the leads that it left because of work, an enquiry or an import since. */
  removed: z.int(),
  leadsKept: z.int(),
  createdAt: timestamp,
});
export type ImportRun = z.infer<typeof importRun>;
