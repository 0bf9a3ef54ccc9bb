// A failure is shown to a team, which may not see leads. So nothing that a visitor typed may stay in it.
import type { FailureReport } from '@parkota/api-contract';

const MOST_READ = 8000;
const MOST_FRAMES = 12;
/** Shorter values are in every sentence, and say nothing of anyone. */
const SHORTEST_HIDDEN = 3;
const EMAIL = /[^\s@"'<>(]{1,64}@[\w-]{1,63}\.[\w.-]{1,190}/g;
const PHONE = /(?<!\w)\+?\d(?:[ ()-]{0,2}\d){7,14}(?!\w)/g;
/** Chromium's and Node's `at name (file:1:2)`, and the others' `name@file:1:2`. */
const FRAME = /^(?:\s+at (?:(\S[^(]*) \()?|([^@\s]*)@)(\S+):(\d+):(\d+)\)?$/;

interface Seen {
  url: string;
  message: string;
  stack: string;
  /** What was in the page's forms. */
  typed?: string[];
}

/** Postgres stores neither a zero byte nor half a character, and a terminal would obey an escape. */
const printable = (text: string, length: number): string =>
  text.slice(0, length).replace(/[\p{Cc}\p{Cs}]+/gu, ' ');

/** A script's path on the site, or only the name of a file of the server's. */
function fileOf(place: string): string {
  const [path = ''] = place.split(/[?#]/);
  return /\/assets\/[\w./-]+$/.exec(path)?.[0] ?? path.slice(path.lastIndexOf('/') + 1);
}

function framesOf(stack: string): string[] {
  return stack.split('\n').flatMap((line) => {
    const [, name, otherName, place, row, column] = (line.length < 500 && FRAME.exec(line)) || [];
    return place
      ? printable(`at ${name ?? (otherName || '<anonymous>')} (${fileOf(place)}:${row}:${column})`, 160)
      : [];
  });
}

export function describeFailure({
  url,
  message,
  stack,
  typed = [],
}: Seen): Pick<FailureReport, 'address' | 'message' | 'stack'> {
  const { pathname = '/', search = '' } = URL.parse(url, 'http://localhost') ?? {};
  const query = new URLSearchParams(search);
  const names = [...new Set(query.keys())].filter((name) => /^[a-z_]{1,20}$/i.test(name));
  const hidden = [...typed, ...query.values()]
    .flatMap((value) => [
      value,
      new URLSearchParams({ '': value }).toString().slice(1),
      encodeURIComponent(printable(value, MOST_READ)),
    ])
    .filter((value) => value.length >= SHORTEST_HIDDEN)
    .toSorted((a, b) => b.length - a.length);
  const withoutContacts = (text: string): string => text.replace(EMAIL, '…').replace(PHONE, '…');
  const words = hidden.reduce((text, value) => text.replaceAll(value, '…'), message.slice(0, MOST_READ));
  return {
    address: printable(
      withoutContacts(pathname) + names.map((name, at) => `${at ? '&' : '?'}${name}=…`).join(''),
      200,
    ),
    message: printable(withoutContacts(words), 300),
    stack: framesOf(stack.slice(0, MOST_READ)).slice(0, MOST_FRAMES).join('\n'),
  };
}
