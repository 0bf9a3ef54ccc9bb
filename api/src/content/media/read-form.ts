import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import multipart, { type Multipart, type MultipartFile } from '@fastify/multipart';
import { excessOfValue } from '@parkota/api-contract/rules/request-limits';
import { MB, type FileRule } from '@parkota/api-contract/rules/uploads';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { asError } from '@parkota/api-contract/rules/errors';
import type { Context } from '../../platform/context';
import { refuseExcess } from '../../platform/http/count-parts';
import { HttpError, invalid, parse } from '../../platform/http/errors';
import { chooseFile } from './choose-file';
import { cleanFileName } from './file-name';
import { judgeFile } from './judge-file';
import { RefusedFile, type FormFile, type ReceivedFile } from './received-file';
import { removeTemporaryFiles, temporaryPath } from './temporary-files';

type SizeRule = Pick<FileRule, 'maxBytes' | 'tooLarge'>;

/** Makes something of a file that has arrived whole. */
type Take<Rule, File> = (path: string, name: string, rule: Rule) => File | Promise<File>;

export interface Form<FileField extends string, File = FormFile> {
  /** Not yet checked: pass them to `parse`. From a multipart body each is a string, with `\n` for line breaks. */
  fields: Record<string, unknown>;
  /** A field that was left empty is absent. */
  files: Partial<Record<FileField, File>>;
}

const LIMITS = { fieldSize: MB, fields: 30, parts: 40, fileSize: Infinity };
const jsonFields = z.record(z.string(), z.unknown(), 'The body must be a form or a JSON object.');

/** Call this once, at the top of the routes of a feature that uses `readForm`. */
export async function acceptForms(app: FastifyInstance): Promise<void> {
  await app.register(multipart, { limits: LIMITS });
  app.addHook('onSend', removeTemporaryFiles);
}

/** A failure of the sender's making, told apart from one of ours such as a full disk. */
async function* fromSender<Item>(source: AsyncIterable<Item>): AsyncGenerator<Item> {
  try {
    yield* source;
  } catch (error) {
    const { statusCode } = asError(error);
    throw statusCode === 413
      ? new HttpError(413, `A form may have at most ${LIMITS.fields} fields.`)
      : new HttpError(400, 'The upload did not arrive whole. Please try again.');
  }
}

async function receive<Rule extends SizeRule, File>(
  part: MultipartFile,
  path: string,
  rule: Rule,
  take: Take<Rule, File>,
): Promise<File | undefined> {
  let bytes = 0;
  async function* withinLimit(): AsyncGenerator<Buffer> {
    for await (const chunk of fromSender<Buffer>(part.file)) {
      bytes += chunk.length;
      if (bytes > rule.maxBytes) throw new RefusedFile(rule.tooLarge, 413);
      yield chunk;
    }
  }
  try {
    await pipeline(withinLimit, createWriteStream(path));
    // This is how a browser sends a file input in which nothing was chosen.
    if (bytes === 0 && !part.filename) return undefined;
    return await take(path, cleanFileName(part.filename), rule);
  } catch (error) {
    if (!(error instanceof RefusedFile)) throw error;
    throw new HttpError(error.status, error.message, { [part.fieldname]: error.message });
  }
}

/**
 * Reads a multipart body, or a JSON one as fields alone. The route must have no `body` schema.
 * `rules` names its file fields: `{ pdf: FILE_RULES.bulletinPdf }`. A file that breaks its rule is a 400 or a 413.
 * Files are streamed to temporary ones, which go when the request is answered: `saveWithFiles` is what keeps them.
 * In place of a file, the text field `pdfKey` may name one in the library.
 */
export async function readForm<FileField extends string>(
  request: FastifyRequest,
  context: Context,
  rules: Record<FileField, FileRule>,
): Promise<Form<FileField>> {
  const form: Form<FileField> = await readParts(request, context, rules, judgeFile);
  for (const field in rules) {
    const key = form.fields[`${field}Key`];
    if (key && !form.files[field]) form.files[field] = await chooseFile(context.db, field, key, rules[field]);
  }
  return form;
}

/** A form whose point is one new file, in the field `file`. */
export async function readUpload(
  request: FastifyRequest,
  context: Context,
  rule: FileRule,
): Promise<{ fields: Record<string, unknown>; file: ReceivedFile }> {
  const { fields, files } = await readParts(request, context, { file: rule }, judgeFile);
  if (!files.file) throw invalid({ file: rule.wrongKind });
  return { fields, file: files.file };
}

/** As `readForm`, for files that are read and not stored, such as an export. Each is the path of its temporary file. */
export function readRawForm<FileField extends string>(
  request: FastifyRequest,
  context: Context,
  rules: Record<FileField, SizeRule>,
): Promise<Form<FileField, string>> {
  return readParts(request, context, rules, (path) => path);
}

/** One file of any kind, in the field `file`, for a caller that stores it outside the library. */
export async function readNamedFile(
  request: FastifyRequest,
  context: Context,
  rule: SizeRule,
): Promise<{ path: string; name: string }> {
  const { files } = await readParts(request, context, { file: rule }, (path, name) => ({ path, name }));
  if (!files.file) throw invalid({ file: 'Choose a file' });
  return files.file;
}

async function readParts<FileField extends string, Rule extends SizeRule, File>(
  request: FastifyRequest,
  { config }: Context,
  rules: Record<FileField, Rule>,
  take: Take<Rule, File>,
): Promise<Form<FileField, File>> {
  if (!request.isMultipart()) return { fields: parse(jsonFields, request.body ?? {}), files: {} };
  const form: Form<FileField, File> = { fields: {}, files: {} };
  const takesFile = (name: string): name is FileField => Object.hasOwn(rules, name);
  try {
    for await (const part of fromSender<Multipart>(request.parts())) {
      const name = part.fieldname;
      if (part.type === 'field') {
        if (part.valueTruncated) throw new HttpError(413, `The field "${name}" may be at most 1 MB.`);
        // A part that is declared as JSON arrives parsed.
        refuseExcess(excessOfValue(part.value));
        form.fields[name] = typeof part.value === 'string' ? part.value.replaceAll('\r\n', '\n') : part.value;
        continue;
      }
      if (!takesFile(name)) throw invalid({ [name]: `This form takes no file in the field "${name}"` });
      if (form.files[name]) throw invalid({ [name]: 'Please select only one file' });
      const file = await receive(part, await temporaryPath(request, config), rules[name], take);
      if (file) form.files[name] = file;
    }
    return form;
  } catch (error) {
    // A browser reads no answer until it has sent everything, so the rest is let through and dropped.
    request.raw.unpipe().resume();
    await removeTemporaryFiles(request);
    throw error;
  }
}
