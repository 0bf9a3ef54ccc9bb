import { IMPORT_LIMITS, IMPORT_TOO_LARGE } from '@parkota/api-contract/rules/spreadsheets';
import type { FastifyRequest } from 'fastify';
import { HttpError } from '../../../platform/http/errors';
import { refuseFile } from './sheet';

/** The multipart field `file`. It is kept in memory, so that no list of people is ever left in a temporary file. */
export async function receiveFile(request: FastifyRequest): Promise<Buffer> {
  let file: Buffer | undefined;
  try {
    const parts = request.isMultipart() ? request.files({ limits: { fileSize: IMPORT_LIMITS.bytes } }) : [];
    for await (const part of parts) {
      if (file) throw refuseFile('Import one file at a time.');
      if (part.fieldname !== 'file') break;
      file = await part.toBuffer();
      if (part.file.truncated) throw new HttpError(413, IMPORT_TOO_LARGE);
    }
    if (!file) throw refuseFile('Send a CSV or XLSX file in the multipart field "file".');
    return file;
  } catch (error) {
    request.raw.unpipe().resume();
    if (error instanceof HttpError) throw error;
    const { code }: { code?: string } = Object(error);
    throw code === 'FST_REQ_FILE_TOO_LARGE'
      ? new HttpError(413, IMPORT_TOO_LARGE)
      : refuseFile('The upload did not arrive whole. Please try again.');
  }
}
