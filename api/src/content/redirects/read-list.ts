// A list of redirects as people type one, and as spreadsheets and WordPress's plugins save one.
import type { NewRedirect } from '@parkota/api-contract';
import { MOST_REDIRECTS } from '@parkota/api-contract/rules/documents';
import { CsvError, parse, type Options } from 'csv-parse/sync';
import { invalid } from '../../platform/http/errors';
import { isTemporary, readRule, type Rule } from './read-rule';

export interface ListLine {
  line: number;
  /** It says the same when it is sent again by itself. */
  text: string;
  redirect: NewRedirect | { refusal: string };
  wasTemporary: boolean;
}

const SEPARATORS = ['\t', '->', '=>', '→', ';', ',', '|', ' '];
const LONGEST_LINE = 2600;
const LINES_BEFORE_HEADINGS = 20;
const CSV: Options = { relax_column_count: true, relax_quotes: true, trim: true, record_delimiter: '\n' };
const HTACCESS = /^Redirect(Match|Permanent|Temp)?\s+(?:(\d{3}|permanent|temp|seeother|gone)\s+)?/i;
/** The lines before one may set conditions for it. */
const REWRITE = /^Rewrite(Rule|Cond)\s/i;
const NO_REWRITES = 'A rewrite rule cannot be read. Write the old address, a space, and the new one.';

const HEADINGS: Record<keyof Rule, RegExp> = {
  from: /^(redirect)?(source|old|from|origin(al)?|request)(url|uri|address|path|link|page)?s?$/,
  to: /^(redirect(s|ed)?)?(target|new|to|destination)(url|uri|address|path|link|page)?s?$/,
  matching: /^(regex|matching|format)$/,
  status: /^(status|enabled|active)$/,
  code: /^(redirect|http|status)?(code|type)$/,
};

function cellsOf(line: string, delimiter: string): string[] {
  try {
    return (line.includes(delimiter) && parse(line, { ...CSV, delimiter })[0]) || [];
  } catch (error) {
    if (error instanceof CsvError) return [];
    throw error;
  }
}

const isAddress = (cell: string): boolean => /^\^?(\/|https?:\/\/|www\.)/i.test(cell);

/** Without headings, the first two cells that are addresses. Each line may have a separator of its own. */
function readLine(text: string): Rule {
  const [directive = '', kind, code = kind] = HTACCESS.exec(text) ?? [];
  const line = text.slice(directive.length);
  const matching = kind?.toLowerCase() === 'match' ? 'regex' : undefined;
  let nearest: string[] | undefined;
  for (const separator of SEPARATORS) {
    const cells = cellsOf(line, separator).filter(Boolean);
    const [from, to] = cells.filter(isAddress);
    if (from && to)
      return { from, to, matching, code: code ?? cells.findLast((cell) => /^30\d$/.test(cell)) };
    if (cells.length > 0) nearest ??= cells;
  }
  const [from = line, to = ''] = nearest ?? [];
  return { from, to, matching, code };
}

interface Headings {
  /** Its line, from 1. */
  line: number;
  delimiter: string;
  names: string[];
}

function findHeadings(lines: string[]): Headings | undefined {
  for (const [index, line] of lines.slice(0, LINES_BEFORE_HEADINGS).entries()) {
    for (const delimiter of SEPARATORS) {
      const cells = cellsOf(line.slice(0, LONGEST_LINE), delimiter);
      if (cells.some(isAddress)) return undefined;
      const names = cells.map((cell) => cell.toLowerCase().replace(/\(.*\)|[^a-z]/g, ''));
      if ([HEADINGS.from, HEADINGS.to].every((heading) => names.some((name) => heading.test(name))))
        return { line: index + 1, delimiter, names };
    }
  }
  return undefined;
}

function readColumns(lines: string[], { line: above, delimiter, names }: Headings): ListLine[] {
  const found: ListLine[] = [];
  let ended = above;
  function take(cells: string[], last: number): null {
    const [line, typed] = [ended + 1, lines[ended]?.trim().slice(0, LONGEST_LINE) ?? ''];
    ended = above + last;
    const cell = (name: keyof Rule): string | undefined =>
      cells[names.findIndex((one) => HEADINGS[name].test(one))];
    if (!cells.some(Boolean) || typed.startsWith('#') || typed === lines[above - 1]?.trim()) return null;
    const rule =
      cells.length === 1
        ? readLine(typed)
        : {
            from: cell('from') ?? '',
            to: cell('to') ?? '',
            matching: cell('matching'),
            status: cell('status'),
            code: cells.find((one, at) => HEADINGS.code.test(names[at] ?? '') && /^\d{3}$/.test(one)),
          };
    const redirect = readRule(rule, true);
    const { from, to } = 'refusal' in redirect ? rule : redirect;
    found.push({
      line,
      text: `${from}\t${to}`.trim().slice(0, LONGEST_LINE),
      redirect,
      wasTemporary: isTemporary(rule),
    });
    return null;
  }
  try {
    parse(lines.slice(above).join('\n'), {
      ...CSV,
      delimiter,
      on_record: (cells, at) => take(cells, at.lines),
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw invalid({
      list: `Line ${ended + 1} has a quotation mark (") that is not closed where its cell ends`,
    });
  }
  return found;
}

export function readList(list: string): ListLine[] {
  const lines = list.replace(/^\uFEFF+/, '').split(/\r\n?|\n/);
  if (lines.filter((line) => line.trim()).length > MOST_REDIRECTS + LINES_BEFORE_HEADINGS)
    throw invalid({ list: `A site may have at most ${MOST_REDIRECTS.toLocaleString('en')} redirects` });
  const headings = findHeadings(lines);
  if (headings) return readColumns(lines, headings);

  const filled = lines
    .map((text, index) => ({ line: index + 1, text: text.trim().slice(0, LONGEST_LINE) }))
    .filter(({ text }) => /[^\s,;|"]/.test(text) && !text.startsWith('#'));
  // A title, or headings in other words.
  const first = Math.max(
    0,
    filled.findIndex(({ text }) => text.includes('/')),
  );
  return filled.slice(first).map((one) => {
    const rule = readLine(one.text);
    const redirect = REWRITE.test(one.text) ? { refusal: NO_REWRITES } : readRule(rule, false);
    return { ...one, redirect, wasTemporary: isTemporary(rule) };
  });
}
