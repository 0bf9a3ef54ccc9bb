import { storable } from '../../intake/read-enquiry';
import type { Heading, Meaning } from './headings';
import type { Sheet } from './sheet';

/** One row's filled cells. */
export interface Cells {
  row: number;
  known: Partial<Record<Meaning, string>>;
  /** By heading: the columns that mean nothing to us, and the second of two that mean the same. */
  others: Map<string, string>;
  /** It has more cells than there are headings, so some may stand under the wrong one. */
  overflows: boolean;
}

/** What people put in a cell to say that it is empty. In a name or a message it may be meant. */
const NOTHING = /^(?:[-–—.?]+|n\.?\/?a\.?|#n\/a|nil|none|null|nan|not (?:available|given|provided))$/i;
const MAY_SAY_NOTHING = new Set<Meaning | undefined>([
  'phone',
  'email',
  'createdAt',
  'followUpAt',
  'status',
  'doNotContact',
  'offers',
  'middleName',
  'lastName',
]);

function gatherRow(cells: string[], row: number, columns: (Heading & { index: number })[]): Cells {
  const gathered: Cells = {
    row,
    known: {},
    others: new Map(),
    overflows: cells.slice(columns.length).some((cell) => cell.trim()),
  };
  for (const { index, text, meaning } of columns) {
    const value = storable(cells[index] ?? '');
    if (!value || meaning === 'rowNumber' || (MAY_SAY_NOTHING.has(meaning) && NOTHING.test(value))) continue;
    if (meaning && gathered.known[meaning] === undefined) {
      gathered.known[meaning] = value;
    } else {
      const isUsable = text && !gathered.others.has(text);
      gathered.others.set(isUsable ? storable(text) : `Column ${index + 1}`, value);
    }
  }
  return gathered;
}

/** The rows under the headings, without the empty ones, or the headings again where two lists were pasted together. */
export function* gatherCells({ rows, header }: Sheet): Generator<Cells> {
  const columns = header.headings
    .map((heading, index) => ({ ...heading, index }))
    .toSorted((a, b) => a.rank - b.rank);
  const headings = rows[header.index] ?? [];
  for (const [index, cells] of rows.entries()) {
    if (index <= header.index || headings.every((heading, at) => heading.trim() === (cells[at] ?? '').trim()))
      continue;
    const gathered = gatherRow(cells, index + 1, columns);
    if (gathered.overflows || gathered.others.size > 0 || Object.keys(gathered.known).length > 0)
      yield gathered;
  }
}
