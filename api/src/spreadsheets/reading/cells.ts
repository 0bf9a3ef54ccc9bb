import { dropInvisible } from '@parkota/api-contract/rules/enquiry';
import { storable } from '../../leads/intake/read-enquiry';
import { emailsIn, phonesIn, type Cell, type Contact } from '../../leads/labels/contact-cells';
import { wholeName } from '../../leads/labels/whole-name';
import { continuedFrom } from '../columns';
import { NO_RESULT, type Row } from '../formats/sheet';
import type { Heading } from './headings';
import type { Meaning } from './meanings';

/** One row's filled cells. */
export interface Cells {
  row: number;
  /** By what their columns mean, the surest column first. No two have the same heading. */
  by: Partial<Record<Meaning, Cell[]>>;
  /** The headings of cells whose formula left nothing to read. */
  unread: string[];
  /** It has more cells than there are headings, so some may stand under the wrong one. */
  overflows: boolean;
}

/** What people put in a cell to say that it is empty. */
const NOTHING = /^(?:[-–—.?]+|n\.?\/?a\.?|#n\/a|nil|none|null|nan|not (?:available|given|provided))$/i;
/** In the others, such a word may be meant. */
const MAY_SAY_NOTHING = new Set<Meaning>([
  'phone',
  'email',
  'countryCode',
  'createdAt',
  'followUpAt',
  'status',
  'assignee',
  'doNotContact',
  'offers',
  'middleName',
  'lastName',
  'wonAt',
  'dueOn',
]);
/** In free text an invisible mark may shape a letter or an emoji. */
const CODES = new Set<Meaning>([
  'phone',
  'email',
  'countryCode',
  'createdAt',
  'time',
  'followUpAt',
  'status',
  'assignee',
  'doNotContact',
  'offers',
  'source',
  'id',
]);

function clean(cell: string, meaning: Meaning): string {
  const text = storable(CODES.has(meaning) ? dropInvisible(cell) : cell);
  return MAY_SAY_NOTHING.has(meaning) && NOTHING.test(text) ? '' : text;
}

/** Gives nothing for a row without content, or for the headings again, where two lists were pasted together. */
export function cellReader(headings: Heading[]): (row: Row) => Cells | undefined {
  const texts = headings.map(({ text }) => text);
  const columns = headings
    .map(({ text, meaning, rank }, index) => ({
      heading: text && texts.indexOf(text) === index ? storable(text) : `Column ${index + 1}`,
      parts: [index, ...texts.flatMap((other, at) => (continuedFrom(other) === text ? at : []))],
      isRead: meaning !== 'ignored' && !texts.includes(continuedFrom(text) ?? '\0'),
      meaning,
      rank,
    }))
    .filter(({ isRead }) => isRead)
    .toSorted((a, b) => a.rank - b.rank);

  return ({ number, cells }) => {
    if (texts.every((text, at) => text === (cells[at] ?? '').trim())) return undefined;
    const read: Cells = { row: number, by: {}, unread: [], overflows: cells.length > headings.length };
    for (const { heading, parts, meaning } of columns) {
      const whole = parts.reduce((start, at) => start + (cells[at] ?? ''), '');
      const text = whole && whole !== NO_RESULT && clean(whole, meaning);
      if (text) (read.by[meaning] ??= []).push({ heading, text });
      else if (whole === NO_RESULT) read.unread.push(heading);
    }
    return read.overflows || read.unread.length > 0 || Object.keys(read.by).length > 0 ? read : undefined;
  };
}

export const textOf = ({ by }: Cells, meaning: Meaning): string | undefined => by[meaning]?.[0]?.text;

export const nameOf = (cells: Cells): string => wholeName((part) => textOf(cells, part));

export const phonesOf = (cells: Cells): Contact[] =>
  phonesIn(cells.by.phone ?? [], textOf(cells, 'countryCode'));

export const emailsOf = ({ by }: Cells): Contact[] => emailsIn(by.email ?? []);

/** The day and the time may stand in two columns. */
export function dayWithTime(cells: Cells, dayColumn: Meaning, timeColumn: Meaning): string | undefined {
  const [day, time] = [textOf(cells, dayColumn), textOf(cells, timeColumn)];
  return day && time && !day.includes(':') && /^\d\d?(?::\d\d|(?:\.\d\d)? ?[ap]\.?m)/i.test(time)
    ? `${day} ${time}`
    : day;
}

export const receivedText = (cells: Cells): string | undefined => dayWithTime(cells, 'createdAt', 'time');
