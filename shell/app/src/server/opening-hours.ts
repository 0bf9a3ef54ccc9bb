// Opening hours as the owner types them, for search engines.
import type { Site } from '@parkota/contract';

const DAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
const TO = /\s*(?:\bto\b|\btill\b|[–—-])\s*/i;
const AND = /\s*(?:,|&|\band\b)\s*/i;

interface Times {
  opens: string;
  closes: string;
}
type Span = Times & { dayOfWeek: string[] };

function dayAt(typed = ''): number {
  const start = typed.toLowerCase().replace(/\.$|(?<=day)s$/, '');
  return start.length < 3 ? -1 : DAYS.findIndex((day) => day.toLowerCase().startsWith(start));
}

function daysIn(typed: string): string[] | undefined {
  if (/^(every ?day|daily|all days)$/i.test(typed)) return DAYS;
  if (/^weekdays$/i.test(typed)) return DAYS.slice(0, 5);
  if (/^weekends?$/i.test(typed)) return DAYS.slice(5);
  const [from, to = from, ...rest] = typed.split(TO);
  const [first, last] = [dayAt(from), dayAt(to)];
  if (first < 0 || last < 0 || rest.length > 0) return undefined;
  return [...DAYS, ...DAYS].slice(first, last < first ? last + 8 : last + 1);
}

/** An hour below 13 needs its AM or PM, unless the other end shows that the clock has 24 hours. */
function clockOf(typed: string, has24Hours: boolean): string | undefined {
  const [, hour, minute = '00', half] = /^(\d\d?)(?:[:.]([0-5]\d))?\s*(?:([ap])\.?m\.?)?$/i.exec(typed) ?? [];
  if (!hour || (half ? Number(hour) > 12 : !has24Hours || Number(hour) > 23)) return undefined;
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hour);
  return `${String(hours).padStart(2, '0')}:${minute}`;
}

/** Google reads 00:00 to 00:00 as closed, and 00:00 to 23:59 as open all day. */
function timesIn(typed: string): Times | undefined {
  if (/^(closed|off|holiday)$/i.test(typed)) return { opens: '00:00', closes: '00:00' };
  if (/^(open )?24 ?(hours|hrs|[/x]7)$/i.test(typed)) return { opens: '00:00', closes: '23:59' };
  const ends = typed.replace(/\s*IST$/i, '').split(TO);
  const has24Hours = ends.some((end) => Number.parseInt(end) > 12);
  const [opens, closes] = ends.map((end) => clockOf(end, has24Hours));
  return opens && closes && ends.length === 2 ? { opens, closes } : undefined;
}

const isClosed = ({ opens, closes }: Times): boolean => opens === closes;
const clash = (a: Times, b: Times): boolean =>
  isClosed(a) || isClosed(b) || (a.opens < b.closes && b.opens < a.closes);

/** "Daily" with "Sunday: Closed" means six days. Two shifts on one day both stay. */
function withoutExceptions(span: Span, all: Span[]): Span {
  const exceptions = all.filter(
    (other) => other.dayOfWeek.length < span.dayOfWeek.length && clash(span, other),
  );
  const excepted = new Set(exceptions.flatMap(({ dayOfWeek }) => dayOfWeek));
  return { ...span, dayOfWeek: span.dayOfWeek.filter((day) => !excepted.has(day)) };
}

/** Nothing if a line cannot be read, since a day that is left out would count as closed. */
export function openingHours(lines: Site['hours']): object[] | undefined {
  const read = lines.flatMap(({ days, time }) => {
    const named = days.trim().split(AND).map(daysIn);
    const dayOfWeek = named.every((some) => some !== undefined) ? named.flat() : undefined;
    const spans = time.trim().split(AND).map(timesIn);
    return spans.map((times) => dayOfWeek && times && { dayOfWeek, ...times });
  });
  if (read.length === 0 || !read.every((span) => span !== undefined)) return undefined;
  return read
    .map((span) => ({ '@type': 'OpeningHoursSpecification', ...withoutExceptions(span, read) }))
    .filter(({ dayOfWeek }) => dayOfWeek.length > 0);
}
