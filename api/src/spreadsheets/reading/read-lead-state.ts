import type { DeskHours, StatusMeaning } from '@parkota/api-contract';
import { cutText } from '@parkota/api-contract/rules/cut-text';
import { isClosed } from '../../leads/state/change-state';
import type { LeadRow } from '../../leads/tables';
import { fromClock, toClock } from '../site-time';
import { dayWithTime } from './cells';
import { NOT_A_DATE, readDate, type DateStyle } from './read-date';
import { readFees, type RowFees } from './read-fees';
import type { RowReader } from './row-reader';
import { saysStop, statusWord, yesOrNo } from './status-words';

/** What a row says of its lead. */
export type RowState = Partial<
  Pick<LeadRow, 'status' | 'lostReason' | 'assigneeId' | 'doNotContact' | 'followUpAt' | 'firstContactAt'>
> & {
  wonAt?: Date;
  fees?: RowFees;
  /** When its follow-up's day begins, in milliseconds, if the row gives no time. */
  followUpDay?: number;
};

export interface StateRules {
  hours: DeskHours;
  dates: DateStyle;
  meaningOf: (word: string) => StatusMeaning;
  /** By username, in lower case. */
  assigneeIds: Map<string, number>;
}

const HOUR_MS = 3_600_000;
const USUAL_CLOSING = '19:00';

/** A follow-up without a time has the whole day, so it falls due an hour before the desk closes. */
function followUpOf(given: Date | undefined, { dates: { timeZone }, hours }: StateRules): RowState {
  const clock = given && toClock(given, timeZone);
  if (!clock || clock % (24 * HOUR_MS) !== 0) return { followUpAt: given };
  const closings = hours.filter(({ day }) => day === new Date(clock).getUTCDay()).map(({ closes }) => closes);
  const [hour = 0, minute = 0] = (closings.toSorted().at(-1) ?? USUAL_CLOSING).split(':').map(Number);
  const followUpAt = fromClock(clock + Math.max(hour - 1 + minute / 60, 0) * HOUR_MS, timeZone);
  return { followUpAt, followUpDay: given.getTime() };
}

/** In doubt the answer is yes: a call to someone who asked for none does more harm than one call less. */
function readOptOut(reader: RowReader, isExported: boolean): boolean {
  const { doNotContact = [], message = [], other = [] } = reader.cells.by;
  for (const { heading, text } of doNotContact) {
    if (yesOrNo(text) !== undefined || saysStop(text)) continue;
    reader.keep({ heading, text });
    reader.notes.add(`"${heading}" is neither yes nor no, and is taken as "Do not contact".`);
  }
  return (
    doNotContact.some(({ text }) => yesOrNo(text) !== false) ||
    // An export has a column for it, and its message is only what the person once typed.
    (!isExported && [...message, ...other].some(({ text }) => saysStop(text)))
  );
}

function readFollowUp(reader: RowReader, dates: DateStyle, isWanted: boolean): Date | undefined {
  const whole = dayWithTime(reader.cells, 'followUpAt', 'followUpTime');
  const timed = isWanted && whole && whole !== reader.text('followUpAt') ? readDate(whole, dates) : undefined;
  if (timed) return timed;
  const [time] = reader.cells.by.followUpTime ?? [];
  if (time) reader.keep(time);
  return isWanted
    ? reader.take('followUpAt', (text) => readDate(text, dates), NOT_A_DATE)
    : reader.take('followUpAt', () => undefined, 'is for a lead that is won, lost or not to be contacted');
}

function readWonAt(reader: RowReader, dates: DateStyle): Date | undefined {
  const wonAt = reader.take('wonAt', (text) => readDate(text, dates), NOT_A_DATE);
  if (!wonAt || wonAt.getTime() <= Date.now() + HOUR_MS) return wonAt;
  return reader.take('wonAt', () => undefined, 'is in the future');
}

export function readLeadState(reader: RowReader, rules: StateRules, isExported: boolean): RowState {
  const { dates, meaningOf, assigneeIds } = rules;
  const date = (text: string): Date | undefined => readDate(text, dates);
  const said = reader.take(
    'status',
    (text) => [meaningOf(statusWord(text))].find((meaning) => meaning !== 'text'),
    'is not new, contacted, qualified, won or lost',
  );
  const wonAt = readWonAt(reader, dates);
  const stated = said === 'do-not-contact' ? undefined : said;
  const { status = stated ?? (wonAt && !isExported ? 'won' : undefined), fees } = readFees(
    reader,
    { status: stated, wonAt },
    dates,
  );
  const doNotContact = readOptOut(reader, isExported) || said === 'do-not-contact';

  const word = reader.text('status') ?? '';
  const given = reader.take(
    'lostReason',
    (text) => (status === 'lost' ? text : undefined),
    'is for a lead that is not lost',
  );
  // The desk saves nothing of a lost lead that has no reason.
  const lostReason = cutText(given ?? (/lost/i.test(word) ? 'No reason given' : word), 200, '');

  const followUpAt = readFollowUp(reader, dates, !doNotContact && (isExported || !isClosed(status)));
  return {
    status,
    lostReason: status === 'lost' ? lostReason : undefined,
    doNotContact: doNotContact || undefined,
    assigneeId: reader.take(
      'assignee',
      (text) => assigneeIds.get(text.toLowerCase()),
      'is not the username of the owner or a counsellor',
    ),
    ...(isExported ? { followUpAt } : followUpOf(followUpAt, rules)),
    firstContactAt: reader.take('firstContactAt', date, NOT_A_DATE),
    wonAt,
    fees,
  };
}
