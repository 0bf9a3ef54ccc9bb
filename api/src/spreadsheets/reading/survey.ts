import { cutText } from '@parkota/api-contract/rules/cut-text';
import { IMPORT_LIMITS } from '@parkota/api-contract/rules/spreadsheets';
import { NO_RESULT, tooManyRows, type Rows } from '../formats/sheet';
import { cellReader, receivedText, textOf, type Cells } from './cells';
import type { Header } from './headings';
import { DateOrderFinder } from './read-date';
import { SharedContacts, type Sharing } from './shared-contacts';
import { statusWord } from './status-words';

const EXAMPLES = 3;
const MOST_STATUS_WORDS = 100;

/** What only the whole list can tell about each of its rows. */
export interface Survey {
  /** Each row under the headings: its place among all the rows, and when it says that it was received. */
  entries: { place: number; received?: string }[];
  cellsAt(place: number): Cells | undefined;
  /** Each column's first values. */
  examples: string[][];
  /** How many rows have each. */
  statusWords: Map<string, number>;
  dateOrder: DateOrderFinder['finding'];
  sharing: Sharing;
}

export function survey(rows: Rows, header: Header): Survey {
  const readCells = cellReader(header.headings);
  const entries: Survey['entries'] = [];
  const examples = header.headings.map(() => new Set<string>());
  const statusWords = new Map<string, number>();
  const [dates, shared] = [new DateOrderFinder(), new SharedContacts()];

  for (let place = 0; place < rows.length; place++) {
    const row = rows.at(place);
    const cells = row.number > header.row && readCells(row);
    if (!cells) continue;
    if (entries.push({ place, received: receivedText(cells)?.slice(0, 100) }) > IMPORT_LIMITS.rows)
      throw tooManyRows();
    shared.see(cells, place);
    for (const meaning of ['createdAt', 'followUpAt', 'firstContactAt', 'wonAt', 'dueOn'] as const) {
      const text = textOf(cells, meaning);
      if (text) dates.see(text, row.number);
    }
    const word = statusWord(textOf(cells, 'status') ?? '');
    if (word && (statusWords.size < MOST_STATUS_WORDS || statusWords.has(word)))
      statusWords.set(word, (statusWords.get(word) ?? 0) + 1);
    if (entries.length > 100) continue;
    for (const [at, seen] of examples.entries()) {
      const text = row.cells[at]?.trim();
      if (text && text !== NO_RESULT && seen.size < EXAMPLES) seen.add(cutText(text, 40));
    }
  }

  const cellsAt = (place: number): Cells | undefined => readCells(rows.at(place));
  return {
    entries,
    cellsAt,
    examples: examples.map((seen) => [...seen]),
    statusWords,
    dateOrder: dates.finding,
    sharing: shared.finish(cellsAt),
  };
}
