// What a worker may say. A release's code shares the worker, so nothing from it is used before it is checked here.
import { z } from 'zod';
import type { JobKind, JobResult } from './messages';

const MOST_ERROR_LENGTH = 8000;
/** The most that the sitemap protocol allows in one file. */
export const MOST_SITEMAP_ENTRIES = 50_000;

const question = z.discriminatedUnion('about', [
  z.object({ about: z.literal('lists') }),
  z.object({ about: z.literal('api'), path: z.string() }),
  z.object({ about: z.literal('document'), id: z.string(), language: z.literal('en').optional() }),
  /** Without a kind, the catalogue's. */
  z.object({ about: z.literal('cards'), kind: z.string().optional(), language: z.literal('en').optional() }),
]);

const errorText = z
  .string()
  .transform((text) => text.slice(0, MOST_ERROR_LENGTH))
  .optional();

export const fromWorker = z.discriminatedUnion('type', [
  z.object({ type: z.literal('ready'), error: errorText, stack: errorText }),
  z.object({
    type: z.literal('done'),
    id: z.int(),
    value: z.unknown().optional(),
    error: errorText,
    stack: errorText,
  }),
  z.object({ type: z.literal('ask'), id: z.int(), jobId: z.int(), question: z.unknown() }),
]);

export type Question = z.infer<typeof question>;
export type FromWorker = z.infer<typeof fromWorker>;

const status = z.int().min(200).max(599);
/** Node throws on any other character as it sends the header. */
const headerValue = z
  .string()
  .max(8000)
  .regex(/^[ -~\u0080-\u00ff]*$/, 'It has a character that no HTTP header may have');
const bytes = z.object({ base64: z.string() }).transform(({ base64 }) => Buffer.from(base64, 'base64'));

const RESULTS: { [Kind in JobKind]: z.ZodType<JobResult<Kind>> } = {
  page: z.object({ status, html: z.string(), meta: z.object({ title: z.string() }) }),
  resource: z.object({
    status: status.optional(),
    type: headerValue,
    body: z.union([z.string(), bytes]),
    fileName: z.string().max(1000).optional(),
    redirect: headerValue.optional(),
  }),
  sitemap: z
    .array(z.unknown())
    .transform((entries) => entries.slice(0, MOST_SITEMAP_ENTRIES))
    .pipe(z.array(z.object({ path: z.string(), updatedAt: z.string().nullish() }))),
};

function read<Value>(schema: z.ZodType<Value>, value: unknown, what: string): Value {
  const { success, data, error } = schema.safeParse(value);
  if (success) return data;
  throw new Error(`${what} is not valid: ${z.prettifyError({ issues: error.issues.slice(0, 1) })}`);
}

export const readQuestion = (value: unknown): Question => read(question, value, "The loader's request");

export const readResult = <Kind extends JobKind>(kind: Kind, value: unknown): JobResult<Kind> =>
  read(RESULTS[kind], value, `Its ${kind}`);
