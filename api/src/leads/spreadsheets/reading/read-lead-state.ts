import type { StatusMeaning } from '@parkota/api-contract';
import { cutText } from '@parkota/api-contract/rules/cut-text';
import type { LeadRow } from '../../tables';
import { readDate, type DateStyle } from './read-date';
import type { RowReader } from './row-reader';
import { saysStop, statusWord, yesOrNo } from './status-words';

/** What a row says of its lead. */
export type LeadState = Partial<
  Pick<
    LeadRow,
    'status' | 'lostReason' | 'assigneeId' | 'doNotContact' | 'followUpAt' | 'firstContactAt' | 'wonAt'
  >
>;

export interface StateRules {
  dates: DateStyle;
  meaningOf: (word: string) => StatusMeaning;
  /** By username, in lower case. */
  assigneeIds: Map<string, number>;
}

export const NOT_A_DATE = 'is not a date such as 2027-01-15';

export const isClosed = (status: string | undefined): boolean => status === 'won' || status === 'lost';

/** In doubt the answer is yes: a call to someone who asked for none does more harm than one call less. */
function readOptOut(reader: RowReader): boolean {
  const { doNotContact = [], message = [], other = [] } = reader.cells.by;
  for (const { heading, text } of doNotContact) {
    if (yesOrNo(text) !== undefined || saysStop(text)) continue;
    reader.keep({ heading, text });
    reader.notes.add(`"${heading}" is neither yes nor no, and is taken as "Do not contact".`);
  }
  return (
    doNotContact.some(({ text }) => yesOrNo(text) !== false) ||
    [...message, ...other].some(({ text }) => saysStop(text))
  );
}

export function readLeadState(reader: RowReader, { dates, meaningOf, assigneeIds }: StateRules): LeadState {
  const date = (text: string): Date | undefined => readDate(text, dates);
  const said = reader.take(
    'status',
    (text) => [meaningOf(statusWord(text))].find((meaning) => meaning !== 'text'),
    'is not new, contacted, qualified, won or lost',
  );
  const status = said === 'do-not-contact' ? undefined : said;
  const doNotContact = readOptOut(reader) || said === 'do-not-contact';

  const word = reader.text('status') ?? '';
  const given = reader.take(
    'lostReason',
    (text) => (status === 'lost' ? text : undefined),
    'is for a lead that is not lost',
  );
  // The desk saves nothing of a lost lead that has no reason.
  const lostReason = cutText(given ?? (/lost/i.test(word) ? 'No reason given' : word), 200, '');

  const isOver = doNotContact || isClosed(status);
  return {
    status,
    lostReason: status === 'lost' ? lostReason : undefined,
    doNotContact: doNotContact || undefined,
    assigneeId: reader.take(
      'assignee',
      (text) => assigneeIds.get(text.toLowerCase()),
      'is not the username of the owner or a counsellor',
    ),
    followUpAt: isOver
      ? reader.take('followUpAt', () => undefined, 'is for a lead that is won, lost or not to be contacted')
      : reader.take('followUpAt', date, NOT_A_DATE),
    firstContactAt: reader.take('firstContactAt', date, NOT_A_DATE),
    wonAt: reader.take('wonAt', date, NOT_A_DATE),
  };
}
