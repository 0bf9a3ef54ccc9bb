import type { ImportReport } from '@parkota/api-contract';
import { HttpError } from '../../platform/http/errors';
import { storable } from '../../leads/intake/read-enquiry';
import { NO_RESULT, type Rows } from '../formats/sheet';
import { noteRow, type RowNotes } from '../row-notes';
import type { StepPacker, StepRow } from '../steps';
import { readDate } from './read-date';
import { readRow, type ImportRow, type RowRules } from './read-row';
import { RowReader } from './row-reader';
import type { Survey } from './survey';

const SAMPLE_ROWS = 5;

export interface RowsRead extends Pick<ImportReport, 'rejected' | 'sample'> {
  /** Those that are not rejected. */
  count: number;
  rowNotes: RowNotes;
}

const noResult = (heading: string): string =>
  `"${heading}" holds a formula whose result is an error or was not stored. Open the file in Excel and save it, or paste the values`;

/**
 * Oldest first, as if they had arrived one by one, and those without a date last. But the rows that could be about one
 * person stand together, so that one step sees all that the file says of them.
 */
function inGroups({ entries, sharing }: Survey, { dates }: RowRules): Iterable<number | number[]> {
  const timeOf = (text?: string): number =>
    (text ? readDate(text, dates)?.getTime() : undefined) ?? Number.MAX_SAFE_INTEGER;
  const times = Float64Array.from(entries, ({ received }) => timeOf(received));
  const groups = new Map<number, number | number[]>();
  for (const at of [...times.keys()].toSorted((a, b) => Number(times[a]) - Number(times[b]))) {
    const place = entries[at]?.place ?? 0;
    const earlier = groups.get(sharing.groupOf(place));
    if (Array.isArray(earlier)) earlier.push(place);
    else groups.set(sharing.groupOf(place), earlier === undefined ? place : [earlier, place]);
  }
  return groups.values();
}

function* inSteps(found: Survey, rules: RowRules, steps: StepPacker): Generator<number> {
  for (const group of inGroups(found, rules)) {
    const places = [group].flat();
    steps.makeRoom(places.length);
    yield* places;
  }
}

/** Tells each row what the rest of the file says of its person. */
function linker({ sharing }: Survey): (row: ImportRow) => StepRow {
  const firstOfLead = new Map<string, string | undefined>();
  return (row) => {
    const { enquiry, exported } = row;
    if (!exported)
      return enquiry.phone && sharing.isCrowded(enquiry.phone) ? { ...row, needsWholeName: true } : row;
    const joins = firstOfLead.get(exported.lead);
    if (!joins) firstOfLead.set(exported.lead, enquiry.id);
    return { ...row, joins };
  };
}

function toSample({
  row,
  enquiry: { name, phone, email, topic, createdAt },
  state: { fees },
}: ImportRow): ImportReport['sample'][number] {
  return { row, name, phone, email, topic, createdAt: createdAt?.toISOString() ?? null, fees };
}

export function readRows(rows: Rows, found: Survey, rules: RowRules, steps: StepPacker): RowsRead {
  const read: RowsRead = { count: 0, rejected: [], sample: [], rowNotes: {} };
  const refusals: { place: number; row: number; message: string }[] = [];
  const link = linker(found);
  for (const place of inSteps(found, rules, steps)) {
    const cells = found.cellsAt(place);
    if (!cells) continue;
    const [reader, unread] = [new RowReader(cells), cells.unread.map(noResult)];
    try {
      const row = readRow(reader, rules);
      steps.add('rows', link(row));
      read.count++;
      for (const note of [...reader.notes, ...unread.map((text) => `${text}.`)])
        noteRow(read.rowNotes, note, row.row);
      if (row.row < (read.sample[SAMPLE_ROWS - 1]?.row ?? Infinity))
        read.sample = [...read.sample, toSample(row)].toSorted((a, b) => a.row - b.row).slice(0, SAMPLE_ROWS);
    } catch (error) {
      if (!(error instanceof HttpError)) throw error;
      const causes = new Set([error.message, ...Object.values(error.fields ?? {}), ...unread.slice(0, 2)]);
      refusals.push({ place, row: cells.row, message: storable([...causes].join('. ')) });
    }
  }
  for (const { place, ...rejected } of refusals.toSorted((a, b) => a.row - b.row)) {
    const typed = rows.at(place).cells.map((cell) => (cell === NO_RESULT ? '' : storable(cell)));
    read.rejected.push(rejected);
    steps.add('rejected', { ...rejected, cells: typed });
  }
  steps.flush();
  return read;
}
