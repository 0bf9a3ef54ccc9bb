import { isEmail } from '@parkota/api-contract/rules/enquiry';
import { dialDigits } from '@parkota/api-contract/rules/phone';
import { getCountryCallingCode, isSupportedCountry } from 'libphonenumber-js/min';
import { normalisePhone } from '../phone';

/** A file's cell or a sender's value, with what it is called. */
export interface Cell {
  heading: string;
  text: string;
}

/** One phone or email of a cell. `text` is as it was typed. */
export interface Contact extends Cell {
  /** As it is stored; none when it cannot be one. */
  value?: string;
}

const SCIENTIFIC = /^\+?(\d)(?:[.,](\d+))?e\+?(\d{1,2})$/i;
const BETWEEN_PHONES =
  /[/,;|&\n]|:::|\b(?:or|and)\b|(?<=\d{10}) +(?=\+?\d{10})|(?<=\d{5} \d{5}) +(?=\d{5} \d{5})/i;
const PHONE_LABEL = /^(?:p|tel|ph|phone|mob|mobile|m)\s*[:.-]\s*|\s*\(\p{L}[\p{L} .']*\)$/giu;
/** Written with its area code apart: a number of Kota or Bengaluru begins as a mobile's does. */
const WITH_AREA_CODE = /^\(?0\d{2,4}[)\s-]+\d{6,8}$/;

/** A spreadsheet has thrown some of its digits away, as in 9.19877E+11. */
export const isShortened = ({ text, value }: Contact): boolean => !value && SCIENTIFIC.test(text);

/** Undoes what spreadsheets do to a number. */
function undoSpreadsheet(text: string): string {
  const [, first, rest = '', exponent] = SCIENTIFIC.exec(text) ?? [];
  // Left in, the zeros of 987654321.0 would make up a tenth digit.
  if (!first) return text.replace(/^(\d{8,}|\d{1,3}(?:,\d{2,3})+)[.,]0{1,2}$/, '$1');
  return rest.length >= Number(exponent) && !/0{6}$/.test(rest)
    ? first + rest.slice(0, Number(exponent))
    : text;
}

/** From "977", "+977", "Nepal (+977)" or "NP". */
export function callingCode(text = ''): string | undefined {
  const country = text.toUpperCase();
  if (isSupportedCountry(country)) return getCountryCallingCode(country);
  return /^\D*0{0,2}([1-9]\d{0,2})(?:\.0)?\D*$/.exec(text)?.[1];
}

export function readPhoneText(text: string, code?: string): string | undefined {
  // `="0987…"` keeps a number as text in Excel, and `p:` is how Meta's downloads do it.
  const typed = undoSpreadsheet(text.replace(/^="(.*)"$/, '$1').replace(PHONE_LABEL, ''));
  const digits = code && code !== '91' && dialDigits(typed);
  if (!digits || /^(?:\+|00)/.test(digits)) return normalisePhone(typed);
  const withOwnCode =
    digits.startsWith(code) && digits.length > 10 ? normalisePhone(`+${digits}`) : undefined;
  return withOwnCode ?? normalisePhone(`+${code}${digits}`);
}

export function readEmailText(text: string): string | undefined {
  const email = (/<([^<>]+)>$/.exec(text)?.[1] ?? text).replace(/^mailto:/i, '');
  return isEmail(email) ? email : undefined;
}

/** A cell holds several only if it is not one as a whole, and one of its parts is. */
function contactsIn(cells: Cell[], between: RegExp, read: (text: string) => string | undefined): Contact[] {
  return cells.flatMap(({ heading, text }): Contact[] => {
    const value = read(text);
    if (value || text.length > 1000) return [{ heading, text, value }];
    const parts = text
      .split(between)
      .map((part) => ({ heading, text: part.trim(), value: read(part.trim()) }))
      .filter((part) => part.text);
    return parts.some((part) => part.value) ? parts : [{ heading, text }];
  });
}

const isLandline = ({ text, value = '' }: Contact): boolean =>
  /^\+91[1-5]/.test(value) || WITH_AREA_CODE.test(text);
const saysMobile = ({ heading }: Contact): boolean => /^(?:mob|cell|मोबाइल)/i.test(heading);
const worthOf = (phone: Contact): number => (isLandline(phone) ? 0 : saysMobile(phone) ? 2 : 1);

/** Mobiles first: they take WhatsApp, and belong to one person. */
export function phonesIn(cells: Cell[], countryCode?: string): Contact[] {
  const code = callingCode(countryCode);
  const phones = contactsIn(cells, BETWEEN_PHONES, (text) => readPhoneText(text, code));
  return phones.length > 1 ? phones.toSorted((a, b) => worthOf(b) - worthOf(a)) : phones;
}

export const emailsIn = (cells: Cell[]): Contact[] =>
  contactsIn(cells, /[,;/|\n]|:::|\s(?:or|and|&)\s|(?<=@\S+)\s+(?=\S+@)/i, readEmailText);
