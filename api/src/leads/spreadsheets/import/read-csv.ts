import { setImmediate as breathe } from 'node:timers/promises';
import { pipeline } from 'node:stream/promises';
import { IMPORT_LIMITS } from '@parkota/api-contract/rules/spreadsheets';
import { CsvError, parse, type Options } from 'csv-parse';
import { parse as parseNow } from 'csv-parse/sync';
import { undoFormulaGuard } from '../formula-guard';
import { decodeText } from './decode-text';
import { findHeader, ROWS_TO_SEARCH, type Header } from './headings';
import { noHeader, refuseFile, tooManyRows, type Sheet } from './sheet';

const SEPARATORS = [',', ';', '\t', '|'];
const CHUNK_BYTES = 65_536;
const MOST_ROWS_WITH_EMPTY = 1_048_576;
const USUAL: Options = { record_delimiter: ['\r\n', '\n', '\r'], relax_column_count: true, ltrim: true };

/** The separator is the one that makes a row of headings, and failing that the one that makes the most known ones. */
function findSeparator(text: string): { delimiter: string; header: Header } {
  const start = text.slice(0, 4 * CHUNK_BYTES);
  const known = ({ headings }: Header): number => headings.filter(({ meaning }) => meaning).length;
  const [best] = SEPARATORS.flatMap((delimiter) => {
    const options = {
      ...USUAL,
      delimiter,
      relax_quotes: true,
      skip_records_with_error: true,
      to: ROWS_TO_SEARCH,
    };
    const header = findHeader(parseNow(start, options));
    return header ? [{ delimiter, header }] : [];
  }).toSorted((a, b) => known(b.header) - known(a.header));
  if (!best) throw noHeader();
  return best;
}

/** In pieces, so that visitors are served meanwhile. */
async function parseRows(bytes: Buffer, options: Options): Promise<string[][]> {
  const rows: string[][] = [];
  let filled = 0;
  async function* pieces(): AsyncGenerator<Buffer> {
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
      if (filled > IMPORT_LIMITS.rows + ROWS_TO_SEARCH || rows.length > MOST_ROWS_WITH_EMPTY)
        throw tooManyRows();
      yield await breathe(bytes.subarray(at, at + CHUNK_BYTES));
    }
  }
  const parser = parse({ ...USUAL, ...options }).on('data', (cells: string[]) => {
    if (cells.some(Boolean)) filled++;
    rows.push(cells.map(undoFormulaGuard));
  });
  await pipeline(pieces, parser);
  return rows;
}

const unclosedQuote = (row: number): Error =>
  refuseFile(
    `Row ${row} opens a quotation mark (") and does not close it, so the rows after it cannot be told apart.`,
  );

/** Forgives a quotation mark inside a cell, but not one that swallows the rows after it. */
async function parseLeniently(bytes: Buffer, delimiter: string): Promise<string[][]> {
  const rows = await parseRows(bytes, { delimiter, relax_quotes: true }).catch((error: unknown) => {
    throw error instanceof CsvError ? unclosedQuote(Number(error.records) + 1) : error;
  });
  const runaway = rows.findIndex((cells) =>
    cells.some((cell) => cell.startsWith('"') && /[\r\n]/.test(cell)),
  );
  if (runaway >= 0) throw unclosedQuote(runaway + 1);
  return rows;
}

export async function readCsv(file: Buffer): Promise<Sheet> {
  const { text: whole, notes } = decodeText(file);
  // Excel hides a first line that names the separator, and counts the rows without it.
  const text = whole.replace(/^"?sep=."?\r?\n/i, '');
  const { delimiter, header } = findSeparator(text);
  const bytes = Buffer.from(text);
  const rows = await parseRows(bytes, { delimiter }).catch((error: unknown) => {
    if (error instanceof CsvError) return parseLeniently(bytes, delimiter);
    throw error;
  });
  return { rows, header, notes };
}
