import type { ImportQuery } from '@parkota/api-contract';
import { fromClock } from '../site-time';

type DateOrder = ImportQuery['dateOrder'];

export const NOT_A_DATE = 'is not a date such as 2027-01-15';

/** How one file writes its dates. */
export interface DateStyle {
  order: DateOrder;
  timeZone: string;
  dayZero: number;
}

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*[\s,]+/;
/** As in "16:30", "4.30 pm" or "4 PM". */
const TIME =
  /(?:t|[\s,]+(?:at )?)(\d{1,2})(?::(\d\d)(?::(\d\d(?:\.\d+)?))?|\.(\d\d)|(?=\s*[ap]\.?m))\s*(?:([ap])\.?m\.?)?\s*(z|utc|gmt|ist|(?:gmt|utc)?[+-]\d\d?(?::?\d\d)?)?$/;
const IN_NUMBERS = /^(\d{1,2})[-/.] ?(\d{1,2})[-/.] ?(?:\d{4}|\d\d)(?!\d)/;
/** A spreadsheet counts days, and shows the count when a cell has lost its format. */
const DAY_COUNT = /^[3-6]\d{4}(?:\.\d+)?$/;

/** Learns from a file's dates whether 01/02/2027 is in February or in January. */
export class DateOrderFinder {
  #shown = new Set<DateOrder>();
  #doubt?: string;

  see(text: string, row: number): void {
    const [, first = 0, second = 0] =
      IN_NUMBERS.exec(text.toLowerCase().replace(WEEKDAY, ''))?.map(Number) ?? [];
    if (first > 12 && second <= 12) this.#shown.add('day-first');
    else if (second > 12 && first <= 12) this.#shown.add('month-first');
    else if (first <= 12 && first !== second) this.#doubt ??= `The date "${text.slice(0, 40)}" in row ${row}`;
  }

  /** A question, when it matters and the dates do not show it. */
  get finding(): { order?: DateOrder; question?: string } {
    if (this.#shown.size === 1) return { order: [...this.#shown][0] };
    return {
      question:
        this.#doubt &&
        `${this.#doubt} can be read in two ways. Say whether the day or the month comes first.`,
    };
  }
}

function monthOf(word: string): number {
  return /^\d+$/.test(word)
    ? Number(word)
    : MONTHS.findIndex((name) => word.length > 2 && name.startsWith(word)) + 1;
}

function partsOf(date: string, order: DateOrder): (string | undefined)[] {
  const words = (
    /^(\d{4})(\d\d)(\d\d)$/.exec(date)?.slice(1) ??
    date.replace(/(?<=\d)(?:st|nd|rd|th)/, '').split(/[\s,./-]+/)
  ).filter(Boolean);
  const [a = '', b = '', c] = words;
  if (words.length !== 3) return [];
  if (/^\d{4}$/.test(a)) return words;
  const isMonthFirst = /\D/.test(a) || (!/\D/.test(b) && (order ? order === 'month-first' : Number(b) > 12));
  return isMonthFirst ? [c, a, b] : [c, b, a];
}

function startOfDate(date: string, order: DateOrder): number | undefined {
  const [year = '', monthWord = '', day] = partsOf(date, order);
  if (!/^(?:19|20)?\d\d$/.test(year)) return undefined;
  const month = monthOf(monthWord) - 1;
  const start = Date.UTC(Number(year.padStart(4, '20')), month, Number(day));
  return new Date(start).getUTCMonth() === month && Number(day) <= 31 ? start : undefined;
}

function minutesEastOf(zone: string): number {
  const [, sign, hours = 0, minutes = 0] =
    /([+-])(\d\d?):?(\d\d)?$/.exec(zone === 'ist' ? '+05:30' : zone.replace(/([+-])(\d{3})$/, '$10$2')) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}

/** A date, with or without a time, as people and spreadsheets write it. Without a zone it is the site's time. */
export function readDate(typed: string, { order, timeZone, dayZero }: DateStyle): Date | undefined {
  if (DAY_COUNT.test(typed)) return fromClock(dayZero + Math.round(Number(typed) * 86_400) * 1000, timeZone);
  const text = typed.slice(0, 100).normalize('NFKC').toLowerCase().replace(WEEKDAY, '');
  const [, hours = 0, afterColon, seconds = 0, afterPoint = 0, half, zone] = TIME.exec(text) ?? [];
  const minutes = afterColon ?? afterPoint;
  const start = startOfDate(text.replace(TIME, ''), order);
  if (
    start === undefined ||
    Number(hours) > (half ? 12 : 23) ||
    Number(minutes) > 59 ||
    Number(seconds) >= 60
  )
    return undefined;
  const hour = half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours);
  const clock = start + (hour * 60 + Number(minutes)) * 60_000 + Math.round(Number(seconds) * 1000);
  return zone ? new Date(clock - minutesEastOf(zone) * 60_000) : fromClock(clock, timeZone);
}
