import { IMPORT_LIMITS } from '@parkota/api-contract/rules/spreadsheets';
import { HttpError, invalid } from '../../platform/http/errors';
import { PackedList } from './packed-list';

/** A row that is not empty, as text. `number` is what a spreadsheet shows beside it. */
export interface Row {
  number: number;
  cells: string[];
}

/** One list of a file, whatever its format. */
export interface Sheet {
  /** A CSV's has none. */
  name: string;
  /** Enough rows to find the headings, and to tell whether anything follows them. */
  start: Row[];
  read(): Promise<Rows>;
  /** A text file's, for its first rows. There a cell past the last heading was pushed out by a stray separator. */
  cellsInRow?(number: number): number | undefined;
  /** The moment from which it counts days. */
  dayZero: number;
  notes: string[];
}

export const ROWS_TO_SEARCH = 50;
export const USUAL_DAY_ZERO = Date.UTC(1899, 11, 30);

/** Stands in a cell whose formula has no stored result, or ended in an error. No text that is kept has a NUL. */
export const NO_RESULT = '\0formula';

const MOST_CELLS = 12_000_000;

export const refuseFile = (message: string): HttpError => invalid({ file: message });
export const notASpreadsheet = (what: string): HttpError =>
  refuseFile(`This is ${what}. Open it, and save the list as XLSX or CSV.`);
export const tooLarge = (message: string): HttpError => new HttpError(413, message, { file: message });

export const tooManyRows = (): HttpError =>
  tooLarge(
    `An import may have at most ${IMPORT_LIMITS.rows.toLocaleString('en')} rows. Split the file into parts.`,
  );

export const unpacksTooLarge = (): HttpError =>
  tooLarge(
    `The workbook unpacks to more than ${IMPORT_LIMITS.unpackedMb} MB. Save the sheet of leads on its own.`,
  );

export function columnLetters(index: number): string {
  return (
    (index < 26 ? '' : columnLetters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26))
  );
}

/** The row without the empty cells at its end, or nothing if it has no others. */
export function filledRow(number: number, cells: string[]): Row | undefined {
  const length = cells.findLastIndex((cell) => cell.trim()) + 1;
  return length > 0 ? { number, cells: cells.slice(0, length) } : undefined;
}

/** All of a sheet's rows, in little memory. Adding one past the limits throws. */
export class Rows {
  #list = new PackedList();
  #characters = 0;
  width = 0;

  get length(): number {
    return this.#list.length;
  }

  push({ number, cells }: Row): void {
    const text = JSON.stringify([number, cells]);
    this.width = Math.max(this.width, cells.length);
    this.#characters += text.length;
    if (this.length >= IMPORT_LIMITS.rows + ROWS_TO_SEARCH) throw tooManyRows();
    // A workbook stores a repeated text once, so its own size says little of this.
    if (this.#characters > IMPORT_LIMITS.unpackedMb * 2 ** 20) throw unpacksTooLarge();
    if (this.width * number > MOST_CELLS && this.width > 100) {
      throw tooLarge(
        `A sheet reaches to column ${columnLetters(this.width - 1)} and row ${number}, which is too much to read. Copy the list alone into a new workbook.`,
      );
    }
    this.#list.push(text);
  }

  at(index: number): Row {
    const [number, cells]: [number, string[]] = JSON.parse(this.#list.at(index));
    return { number, cells };
  }

  *[Symbol.iterator](): Generator<Row> {
    for (let index = 0; index < this.length; index++) yield this.at(index);
  }
}
