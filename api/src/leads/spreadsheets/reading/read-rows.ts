import type { ImportReport } from '@parkota/api-contract';
import { HttpError } from '../../../platform/http/errors';
import { contactsOf } from '../../contacts';
import { storable } from '../../intake/read-enquiry';
import { NO_RESULT, type Rows } from '../formats/sheet';
import { noteRow, type RowNotes } from '../row-notes';
import type { StepPacker, StepRow } from '../steps';
import { readDate } from './read-date';
import { isClosed } from './read-lead-state';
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

/** Oldest first, as if they had arrived one by one. Those without a date come last. */
function inOrderOfTime({ entries }: Survey, { dates }: RowRules): number[] {
  const timeOf = (text?: string): number =>
    (text ? readDate(text, dates)?.getTime() : undefined) ?? Number.MAX_SAFE_INTEGER;
  const times = Float64Array.from(entries, ({ received }) => timeOf(received));
  return [...times.keys()]
    .toSorted((a, b) => Number(times[a]) - Number(times[b]))
    .flatMap((at) => entries[at]?.place ?? []);
}

/** Tells each row what the earlier ones have said of its person. */
function linker(): (row: ImportRow) => StepRow {
  const firstOfLead = new Map<string, string | undefined>();
  const closed = new Set<string>();
  return (row) => {
    const { enquiry, state, exported } = row;
    if (exported) {
      const joins = firstOfLead.get(exported.lead);
      if (!joins) firstOfLead.set(exported.lead, enquiry.id);
      return { ...row, joins, isClosed: isClosed(state.status) };
    }
    const contacts = contactsOf({ phone: enquiry.phone, email: enquiry.email });
    if (isClosed(state.status)) for (const contact of contacts) closed.add(contact);
    return { ...row, isClosed: contacts.some((contact) => closed.has(contact)) };
  };
}

function toSample({
  row,
  enquiry: { name, phone, email, topic, createdAt },
}: ImportRow): ImportReport['sample'][number] {
  return { row, name, phone, email, topic, createdAt: createdAt?.toISOString() ?? null };
}

export function readRows(rows: Rows, found: Survey, rules: RowRules, steps: StepPacker): RowsRead {
  const read: RowsRead = { count: 0, rejected: [], sample: [], rowNotes: {} };
  const link = linker();
  for (const place of inOrderOfTime(found, rules)) {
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
      const rejected = { row: cells.row, message: storable([...causes].join('. ')) };
      const typed = rows.at(place).cells.map((cell) => (cell === NO_RESULT ? '' : storable(cell)));
      read.rejected.push(rejected);
      steps.add('rejected', { ...rejected, cells: typed });
    }
  }
  steps.flush();
  read.rejected.sort((a, b) => a.row - b.row);
  return read;
}
