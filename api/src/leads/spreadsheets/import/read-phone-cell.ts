import { invalid } from '../../../platform/http/errors';

const SCIENTIFIC = /^\+?(\d)(?:[.,](\d+))?e\+?(\d{1,2})$/i;

/** Undoes what spreadsheets do to a phone. Throws when they have thrown some of its digits away. */
export function readPhoneCell(cell: string): string {
  // `="0987…"` keeps a number as text in Excel, and `p:` is how Facebook's lead forms do it.
  const text = cell.replace(/^="(.*)"$/, '$1').replace(/^(?:p|tel):/i, '');
  const [, first, rest = '', exponent] = SCIENTIFIC.exec(text) ?? [];
  // Left in, the zeros of 987654321.0 would make up a tenth digit.
  if (!first) return text.replace(/^(\d{8,}|\d{1,3}(?:,\d{2,3})+)[.,]0{1,2}$/, '$1');
  if (rest.length >= Number(exponent) && !/0{6}$/.test(rest)) return first + rest.slice(0, Number(exponent));
  throw invalid({
    phone: `A spreadsheet has shortened the phone to ${text}, and its last digits are lost. Format the column as text, and type it again`,
  });
}
