import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { importChoices, type ImportChoices } from '@parkota/api-contract';
import { cutText } from '@parkota/api-contract/rules/cut-text';
import { excessOfJson, excessOfValue } from '@parkota/api-contract/rules/request-limits';
import { IMPORT_LIMITS, IMPORT_TOO_LARGE } from '@parkota/api-contract/rules/spreadsheets';
import type { FastifyRequest } from 'fastify';
import { temporaryPath } from '../../content/media/temporary-files';
import type { ApiConfig } from '../../platform/config';
import { refuseExcess } from '../../platform/http/count-parts';
import { HttpError, invalid, parse } from '../../platform/http/errors';
import { storable } from '../../leads/intake/read-enquiry';
import { refuseFile } from '../formats/sheet';

const MOST_FIELDS = 30;

export interface Upload {
  /** A temporary file, which goes with the request. */
  path: string;
  name: string;
  choices: ImportChoices;
}

function readChoices(value: unknown): ImportChoices {
  refuseExcess(typeof value === 'string' ? excessOfJson(value) : excessOfValue(value));
  try {
    return parse(importChoices, typeof value === 'string' ? JSON.parse(value) : value);
  } catch (error) {
    throw error instanceof SyntaxError ? invalid({ choices: 'The field "choices" must be JSON.' }) : error;
  }
}

/** The multipart fields `file` and `choices`. */
export async function receiveFile(request: FastifyRequest, config: ApiConfig): Promise<Upload> {
  const path = await temporaryPath(request, config);
  let name: string | undefined;
  let choices: ImportChoices = {};
  try {
    const parts = request.isMultipart()
      ? request.parts({ limits: { fileSize: IMPORT_LIMITS.bytes, fields: MOST_FIELDS } })
      : [];
    for await (const part of parts) {
      if (part.type === 'field') {
        if (part.fieldname === 'choices') choices = readChoices(part.value);
        continue;
      }
      if (name !== undefined) throw refuseFile('Import one file at a time.');
      if (part.fieldname !== 'file') break;
      name = cutText(storable(part.filename ?? ''), 200);
      await pipeline(part.file, createWriteStream(path, { mode: 0o600 }));
      if (part.file.truncated) throw new HttpError(413, IMPORT_TOO_LARGE);
    }
    if (name === undefined) throw refuseFile('Send a CSV or XLSX file in the multipart field "file".');
    return { path, name, choices };
  } catch (error) {
    request.raw.unpipe().resume();
    const code = error instanceof Error && 'code' in error ? error.code : undefined;
    if (error instanceof HttpError || code === 'ENOSPC') throw error;
    if (code === 'FST_FIELDS_LIMIT')
      throw new HttpError(413, `A form may have at most ${MOST_FIELDS} fields.`);
    throw code === 'FST_REQ_FILE_TOO_LARGE'
      ? new HttpError(413, IMPORT_TOO_LARGE)
      : refuseFile('The upload did not arrive whole. Please try again.');
  }
}
