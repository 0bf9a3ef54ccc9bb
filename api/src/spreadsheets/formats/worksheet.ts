import type { PackedList } from './packed-list';
import { filledRow, NO_RESULT, Rows, ROWS_TO_SEARCH, type Row } from './sheet';
import type { Attributes, ReadPart, XmlReader } from './zipped-xml';

/** What a sheet's cells refer to. */
export interface Lookups {
  sharedTexts: PackedList;
  dateStyles: boolean[];
  dayZero: number;
}

const MOST_COLUMNS = 16_384;
const LAST_DAY = 2_958_465;

/** What XML cannot hold, such as a carriage return, is written `_x000D_`. */
const unescape = (text: string): string =>
  text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));

/** Gathers a text that changes its look part of the way, without the hints to its pronunciation. */
export class RichText {
  #text = '';
  #isHint = false;

  open(name: string): void {
    if (name === 'rPh') this.#isHint = true;
  }

  close(name: string, text: string): void {
    if (name === 'rPh') this.#isHint = false;
    if (name === 't' && !this.#isHint) this.#text += text;
  }

  take(): string {
    const text = unescape(this.#text);
    this.#text = '';
    return text;
  }
}

function columnOf(address: string): number {
  let column = 0;
  for (let at = 0; address.charCodeAt(at) > 64; at++) column = column * 26 + (address.charCodeAt(at) % 32);
  if (column > MOST_COLUMNS) throw new RangeError(`No sheet has a cell ${address}.`);
  return column - 1;
}

function numberAsText(number: number, isDate: boolean | undefined, dayZero: number): string {
  if (isDate && number >= 0 && number <= LAST_DAY) {
    // A sheet's dates have no time zone, and less than a day is a time alone.
    const clock = new Date(dayZero + Math.round(number * 86_400_000)).toISOString();
    return clock
      .slice(number < 1 ? 11 : 0)
      .replace('T', ' ')
      .replace(/(?: 00:00:00)?(?:\.000)?Z$/, '');
  }
  // 919877000000 is what is left of a phone that once went through a CSV as 9.19877E+11.
  return number >= 1e11 && number % 1e6 === 0 ? number.toExponential().toUpperCase() : String(number);
}

function textOf({ t: type, s: style }: Attributes, value: string, lookups: Lookups): string {
  if (type === 's') return lookups.sharedTexts.at(Number(value));
  if (type === 'b') return String(value === '1' || value === 'true');
  if (type === 'e') return value === '#N/A' ? '' : NO_RESULT;
  if (type === 'd') return value.replace(/Z$/, '');
  if ((type && type !== 'n') || Number.isNaN(Number(value))) return unescape(value);
  return numberAsText(Number(value), lookups.dateStyles[Number(style ?? 0)], lookups.dayZero);
}

function rowReader(lookups: Lookups, onRow: (row: Row) => void): Required<Pick<XmlReader, 'open' | 'close'>> {
  const inline = new RichText();
  let [number, column] = [0, -1];
  let cells: string[] = [];
  let cell: Attributes = {};
  let text = '';
  return {
    open(name, attributes) {
      if (name === 'c') {
        [cell, text] = [attributes, ''];
        column = cell.r ? columnOf(cell.r) : column + 1;
      } else if (name === 'row') {
        [number, column, cells] = [Number(attributes.r ?? number + 1), -1, []];
      } else inline.open(name);
    },
    close(name, value) {
      // An empty result counts only for a formula that gives text.
      if (name === 'v') text = value || cell.t === 'str' ? textOf(cell, value, lookups) : text;
      else if (name === 'f') text = NO_RESULT;
      else if (name === 'is') text = inline.take();
      else if (name === 'c' && text) {
        while (cells.length < column) cells.push('');
        cells[column] = text;
      } else if (name === 'row') {
        const row = filledRow(number, cells);
        if (row) onRow(row);
      } else inline.close(name, value);
    },
  };
}

/** The column and the last row of each cell that is merged downwards, by its first row. */
type Merges = Map<number, [column: number, lastRow: number][]>;

/** A cell that is merged over several rows holds for each of them, and is stored only in the first. */
function fillMerged(rows: Rows, merges: Merges): Rows {
  const filled = new Rows();
  const open = new Map<number, { text: string; lastRow: number }>();
  for (const { number, cells } of rows) {
    for (const [column, { text, lastRow }] of open) {
      if (number > lastRow) open.delete(column);
      else cells[column] ||= text;
    }
    for (const [column, lastRow] of merges.get(number) ?? []) {
      if (cells[column]) open.set(column, { text: cells[column], lastRow });
    }
    filled.push({ number, cells: Array.from(cells, (cell: string | undefined) => cell ?? '') });
  }
  return filled;
}

export async function readWorksheet(
  readPart: ReadPart,
  path: string | undefined,
  lookups: Lookups,
): Promise<Rows> {
  const [rows, merges]: [Rows, Merges] = [new Rows(), new Map()];
  const reader = rowReader(lookups, (row) => rows.push(row));
  await readPart(path, {
    close: reader.close,
    open(name, attributes) {
      if (name !== 'mergeCell') return reader.open(name, attributes);
      const [, letters = '', first, last] = /^([A-Z]+)(\d+):[A-Z]+(\d+)$/.exec(attributes.ref ?? '') ?? [];
      if (first !== last)
        merges.set(Number(first), [...(merges.get(Number(first)) ?? []), [columnOf(letters), Number(last)]]);
    },
  });
  return merges.size > 0 ? fillMerged(rows, merges) : rows;
}

export async function readStart(
  readPart: ReadPart,
  path: string | undefined,
  lookups: Lookups,
): Promise<Row[]> {
  const start: Row[] = [];
  const isDone = (): boolean => start.length > ROWS_TO_SEARCH;
  await readPart(path, { ...rowReader(lookups, (row) => isDone() || start.push(row)), isDone });
  return start;
}
