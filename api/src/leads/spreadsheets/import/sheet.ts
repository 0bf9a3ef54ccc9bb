import { IMPORT_LIMITS } from '@parkota/api-contract/rules/spreadsheets';
import { HttpError, invalid } from '../../../platform/http/errors';
import type { Header } from './headings';

/** A file's cells as text, whatever its format. Empty rows are kept, so a row's place gives its number. */
export interface Sheet {
  rows: string[][];
  header: Header;
  notes: string[];
}

export const refuseFile = (message: string): HttpError => invalid({ file: message });

export const noHeader = (): HttpError =>
  refuseFile(
    'No row of headings was found. The file needs a column headed Name, and one headed Phone or Email.',
  );

export function tooManyRows(): HttpError {
  const message = `An import may have at most ${IMPORT_LIMITS.rows.toLocaleString('en')} rows. Split the file into parts.`;
  return new HttpError(413, message, { file: message });
}
