// An address is typed in parts, or as one line that holds them.
import type { SiteSettings } from '../site';
import { GST_STATES } from './gst';

export type Address = SiteSettings['addresses'][number];

export interface AddressParts {
  street: string;
  city: string;
  state: string;
  postcode: string;
}

const POSTCODE = /[\s–-]*(?:\bPIN(?: ?code)?[\s:.–-]*)?\b([1-9]\d{2}) ?(\d{3})\b[\s.]*$/i;
const COUNTRY = /(^|\s)\(?(India|भारत)\)?\.?$/i;
const STATE = new RegExp(
  `(?:^|[\\s(–-]+)(${Object.values(GST_STATES).join('|')}|Raj|राजस्थान)\\.?\\)?\\.?$`,
  'i',
);
/** These are a city and a state at once. */
const CITY_STATE = /^(New )?(Delhi|Chandigarh|Puducherry)$/i;

/** A line that ends with a street, an area or a landmark names no city. */
const WITHIN_A_CITY =
  /^(near|opp|opposite|behind)\b|\s(of|road|rd|marg|street|lane|path|nagar|colony|vihar|scheme|area|circle|market|bazaa?r|floor|tower|plaza|complex|campus|hall|centre|center)\b|\s(रोड|मार्ग|नगर|कॉलोनी|पास|सामने)$/i;

const piecesOf = (line: string): string[] =>
  line
    .split(/[,\n]/)
    .map((piece) => piece.trim())
    .filter(Boolean);

/** In "University of Rajasthan" it is part of a name. */
function stateIn(piece: string): RegExpExecArray | null {
  const found = STATE.exec(piece);
  return found && /\bof$/i.test(piece.slice(0, found.index)) ? null : found;
}

/** From the end of the line: the country, the PIN code and the state in any order, and then the city. */
function readLine(line: string): AddressParts {
  const pieces = piecesOf(line);
  const found = { state: '', postcode: '' };
  let last = pieces.pop() ?? '';
  for (let before = ''; before !== last && !CITY_STATE.test(last);) {
    before = last;
    const [postcode, state] = [POSTCODE.exec(last), stateIn(last)];
    if (postcode) found.postcode = `${postcode[1]}${postcode[2]}`;
    else if (state) found.state = (state[1] ?? '').replace(/^Raj$/i, 'Rajasthan');
    last = last.slice(0, (postcode ?? state ?? COUNTRY.exec(last))?.index).trim() || (pieces.pop() ?? '');
  }
  const isCity = !/\d/.test(last) && !WITHIN_A_CITY.test(last) && (pieces.length > 0 || !last.includes(' '));
  return { ...found, street: [...pieces, ...(isCity ? [] : [last])].join(', '), city: isCity ? last : '' };
}

const holds = (line: string, part: string): boolean =>
  piecesOf(line.toLowerCase()).some((piece) =>
    piece.split(/[\s()–-]*\d{3} ?\d{3}|[()]/).some((words) => words.trim() === part.toLowerCase()),
  );

/** As visitors read it. A part that the line has already is not repeated. */
export function wholeAddress(row: Address, english = row): string {
  const read = readLine(english.address);
  const lacking = (part: 'city' | 'state'): string =>
    holds(english.address, english[part]) ? '' : row[part];
  const region = [read.state ? '' : lacking('state'), read.postcode ? '' : row.postcode].join(' ').trim();
  return [row.address, lacking('city'), region].filter(Boolean).join(', ');
}

export function partsOf(row: Address): AddressParts {
  const read = readLine(wholeAddress(row));
  return {
    street: !row.city || read.city.toLowerCase() === row.city.toLowerCase() ? read.street : row.address,
    city: row.city || read.city,
    state: row.state || read.state,
    postcode: row.postcode || read.postcode,
  };
}

/** For search engines. */
export function postalAddress(row: Address): object {
  const { street, city, state, postcode } = partsOf(row);
  return {
    '@type': 'PostalAddress',
    streetAddress: street || undefined,
    addressLocality: city || undefined,
    addressRegion: state || undefined,
    postalCode: postcode || undefined,
    addressCountry: STATE.test(state) || POSTCODE.test(postcode) ? 'IN' : undefined,
  };
}
