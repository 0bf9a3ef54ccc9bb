import { pipeline } from 'node:stream/promises';
import { CsvError, parse, type Options } from 'csv-parse';
import { parse as parseNow } from 'csv-parse/sync';
import { undoFormulaGuard } from '@parkota/api-contract/rules/formula-guard';
import { decodeText } from '../../platform/decode-text';
import { findHeader } from '../reading/headings';
import {
  filledRow,
  notASpreadsheet,
  refuseFile,
  Rows,
  ROWS_TO_SEARCH,
  USUAL_DAY_ZERO,
  type Row,
  type Sheet,
} from './sheet';

const SEPARATORS = [',', ';', '\t', '|'];
const CHUNK_BYTES = 65_536;
const USUAL: Options = { record_delimiter: ['\r\n', '\n', '\r'], relax_column_count: true, ltrim: true };
const WESTERN_NOTE =
  'The file is not UTF-8, and was read as Western European (Windows-1252). Check any accented letters.';

/** The separator is the one that makes the most known headings, and failing that the most cells. */
function findSeparator(bytes: Buffer): { delimiter: string; records: string[][]; start: Row[] } {
  const tries = SEPARATORS.map((delimiter) => {
    const options = { ...USUAL, delimiter, relax_quotes: true, skip_records_with_error: true, to: 1000 };
    const records = parseNow(bytes.subarray(0, 4 * CHUNK_BYTES), options);
    const start = records
      .flatMap((cells, index) => filledRow(index + 1, cells) ?? [])
      .slice(0, ROWS_TO_SEARCH + 1);
    const cells = start.reduce((sum, row) => sum + row.cells.length, 0);
    return { delimiter, records, start, known: findHeader(start)?.known ?? 0, cells };
  });
  return tries.reduce((best, next) =>
    (next.known - best.known || next.cells - best.cells) > 0 ? next : best,
  );
}

const unclosedQuote = (row: number): Error =>
  refuseFile(
    `Row ${row} opens a quotation mark (") and does not close it, so the rows after it cannot be told apart.`,
  );

async function parseRows(bytes: Buffer, options: Options): Promise<Rows> {
  const rows = new Rows();
  function* pieces(): Generator<Buffer> {
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES);
  }
  await pipeline(pieces, parse({ ...USUAL, ...options }), async (records: AsyncIterable<string[]>) => {
    let number = 0;
    for await (const cells of records) {
      number++;
      const swallows = options.relax_quotes && cells.some((cell) => /^"[^]*[\r\n]/.test(cell));
      if (swallows) throw unclosedQuote(number);
      const row = filledRow(number, cells.map(undoFormulaGuard));
      if (row) rows.push(row);
    }
  });
  return rows;
}

/** Forgives a quotation mark inside a cell, but not one that swallows the rows after it. */
async function readRows(bytes: Buffer, delimiter: string): Promise<Rows> {
  try {
    return await parseRows(bytes, { delimiter });
  } catch (strict) {
    if (!(strict instanceof CsvError)) throw strict;
    return parseRows(bytes, { delimiter, relax_quotes: true }).catch((error: unknown) => {
      throw error instanceof CsvError ? unclosedQuote(Number(error.records) + 1) : error;
    });
  }
}

export function openCsv(file: Buffer): Sheet {
  const { text, isWestern } = decodeText(file);
  if (text === undefined)
    throw refuseFile('This is not text in a known encoding. Save the list as "CSV UTF-8" or as XLSX.');
  if (/^\s*<[!?a-z]/i.test(text)) throw notASpreadsheet('a web page (HTML) or XML, whatever its name');
  // Excel hides a first line that names the separator, and counts the rows without it.
  const bytes = Buffer.from(text.replace(/^\uFEFF*(?:"?sep=."?\r?\n)?/i, ''));
  const { delimiter, records, start } = findSeparator(bytes);
  return {
    name: '',
    start,
    read: () => readRows(bytes, delimiter),
    cellsInRow: (number) => records[number - 1]?.length,
    dayZero: USUAL_DAY_ZERO,
    notes: isWestern ? [WESTERN_NOTE] : [],
  };
}
