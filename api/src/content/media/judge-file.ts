import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { kindOfType, type FileRule } from '@parkota/api-contract/rules/uploads';
import { fileTypeFromBuffer } from 'file-type';
import { HttpError } from '../../platform/http/errors';
import { offThread } from '../../platform/off-thread/off-thread';
import { digestOf, mainPart } from './digest';
import { pictureTask, type PictureInput } from './picture-task';
import { RefusedFile, type ReceivedFile, type ReceivedPart } from './received-file';
import { removeLocation } from './video-location';

/** A temporary file's path, or content that is in memory already. */
type Input = string | Buffer;

const GLIMPSE = 64 * 1024;

function read(input: Input, start = 0, length = Infinity): Readable {
  return typeof input === 'string'
    ? createReadStream(input, { start, end: start + length - 1 })
    : Readable.from([input.subarray(start, start + length)]);
}

async function typeOf(input: Input, bytes: number): Promise<string> {
  const head = await buffer(read(input, 0, GLIMPSE));
  const opening = head.toString('latin1');
  const detected = (await fileTypeFromBuffer(head).catch(() => undefined))?.mime;
  if (detected && detected !== 'application/pdf' && kindOfType(detected)) return detected;
  // Readers look for the header in the first kilobyte, and pass over whatever follows the end mark.
  if (/%PDF-\d\.\d/.test(opening.slice(0, 1032))) {
    const tail = await buffer(read(input, Math.max(0, bytes - 16 * GLIMPSE)));
    if (tail.includes('%%EOF')) return 'application/pdf';
  }
  return /^[^<]{0,16}<(?:svg|[?!][^]*?<svg)[\s>]/.test(opening.trimStart()) ? 'image/svg+xml' : '';
}

async function renderPicture(input: PictureInput): Promise<ReceivedPart[]> {
  const parts = await offThread(pictureTask, input).catch((error: unknown) => {
    throw error instanceof HttpError ? new RefusedFile(error.message, error.statusCode) : error;
  });
  return parts.map(({ content, ...part }) => ({ ...part, bytes: content.length, open: () => read(content) }));
}

/** Decides what a file is by its content alone, and makes it ready to store. A video is changed in place. Throws a RefusedFile. */
export async function judgeFile(
  input: Input,
  name: string,
  rule: Pick<FileRule, 'kinds' | 'wrongKind'> & Pick<PictureInput, 'keepsSize'>,
): Promise<ReceivedFile> {
  const bytes = typeof input === 'string' ? (await stat(input)).size : input.length;
  const type = await typeOf(input, bytes);
  const kind = kindOfType(type);
  if (!kind || !rule.kinds.includes(kind)) throw new RefusedFile(rule.wrongKind);
  if (kind === 'video') await removeLocation(input, bytes);
  const parts: ReceivedPart[] =
    kind === 'image'
      ? await renderPicture({ source: input, keepsSize: rule.keepsSize })
      : [{ name: 'original', type, bytes, open: () => read(input) }];
  return { kind, name, parts, digest: await digestOf(mainPart(parts).open()) };
}
