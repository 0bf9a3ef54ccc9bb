import type { ErrorBody } from '@parkota/api-contract';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { hasZodFastifySchemaValidationErrors } from 'fastify-type-provider-zod';
import type { z } from 'zod';

/** An answer other than success. Its message is shown to a person. */
export class HttpError extends Error {
  constructor(
    readonly statusCode: number,
    message: string,
    readonly fields?: Record<string, string>,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** A 400 that names each input at fault, with the first fault as its message. */
export function invalid(fields: Record<string, string>): HttpError {
  return new HttpError(400, Object.values(fields)[0] ?? 'The request is not valid.', fields);
}

/** The first fault of each field, by its path. */
export function faultsOf(
  issues: readonly Pick<z.core.$ZodIssue, 'path' | 'message'>[],
): Record<string, string> {
  const faults: Record<string, string> = {};
  for (const { path, message } of issues) faults[path.join('.') || 'body'] ??= message;
  return faults;
}

/** Checks what a route's schema cannot: multipart fields, or a shape chosen at run time. */
export function parse<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input);
  if (!result.success) throw invalid(faultsOf(result.error.issues));
  return result.data;
}

const UNSTORABLE_TEXT = 'The text holds a character that cannot be stored.';
const DISK_FULL = "The server's disk is full, so nothing was stored.";

/** Refusals by Fastify, the disk and Postgres, by their codes, in words for a person. */
const KNOWN_FAULTS: Record<string, [status: number, message: string]> = {
  FST_ERR_CTP_BODY_TOO_LARGE: [413, 'The request is too large: a body may be at most 1 MB.'],
  FST_ERR_CTP_INVALID_JSON_BODY: [400, 'The body is not valid JSON.'],
  ENOSPC: [507, DISK_FULL],
  EDQUOT: [507, DISK_FULL],
  '53100': [507, DISK_FULL],
  '22021': [400, UNSTORABLE_TEXT],
  '22P05': [400, UNSTORABLE_TEXT],
};

function describe(error: FastifyError): HttpError {
  if (error instanceof HttpError) return error;
  if (hasZodFastifySchemaValidationErrors(error)) {
    return invalid(
      faultsOf(
        error.validation.map(({ instancePath, message = 'Not valid' }) => ({
          path: instancePath.split('/').filter(Boolean),
          message,
        })),
      ),
    );
  }
  const known = KNOWN_FAULTS[error.code];
  if (known) return new HttpError(...known);
  if (error.statusCode && error.statusCode < 500) return new HttpError(error.statusCode, error.message);
  return new HttpError(500, 'Something went wrong on our side. Please try again.');
}

const MOST_FAULTS = 100;
const LONGEST_FAULT = 1000;

/** A fault may quote what was sent, and a refusal must not be larger than a person could read. */
function bounded({ message, fields }: HttpError): ErrorBody {
  const cut = (text: string): string => text.slice(0, LONGEST_FAULT);
  const faults = fields && Object.entries(fields).slice(0, MOST_FAULTS);
  return {
    message: cut(message),
    fields: faults && Object.fromEntries(faults.map(([path, fault]) => [cut(path), cut(fault)])),
  };
}

export function answerError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const described = describe(error);
  if (described.statusCode >= 500) {
    // Not the whole error: Postgres puts the row's values, which may be personal, in its other properties.
    const cause = error.cause instanceof Error ? error.cause : error;
    request.log.error({ route: request.routeOptions.url, stack: cause.stack }, cause.message);
  }
  return reply.code(described.statusCode).type('application/json').send(bounded(described));
}
