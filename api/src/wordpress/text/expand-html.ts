// What WordPress does to a post as it shows it. An export holds the post as it was typed.
import { html as htmlNames } from 'parse5';
import { z } from 'zod';
import { invalid } from '../../platform/http/errors';
import { listed } from './notes';
import { expandCode, shortcodeExpander, type ShortcodeSources } from './shortcodes';

const LONGEST_HTML = 1_000_000;
const CODE = /(<(?:pre|script|style|textarea)\b[^]*?(?:<\/(?:pre|script|style|textarea)>|$))/i;
const BLOCK_TAG =
  /\s?(<\/?(?:p|div|h[1-6]|[uod]l|li|table|caption|col(?:group)?|t(?:head|body|foot|[rhd])|blockquote|figure|figcaption|hr|br)\b[^<>]*>)\s?/gi;
/** A block whose words are not in the post. */
const EMPTY_BLOCK = /<!-- wp:([\w/-]+) (\{[^<>]*\} )?\/-->/g;

export interface Expansion extends ShortcodeSources {
  /** The HTML of the reusable blocks, by their ids. */
  reusableBlocks: Map<string, string>;
  /** The post's custom field of that name. */
  footnotes?: string;
}

const footnoteList = z.array(z.object({ content: z.string() }));

function footnotesOf({ footnotes, notes }: Expansion): string | undefined {
  try {
    const items = footnoteList.parse(JSON.parse(footnotes ?? '')).map(({ content }) => `<li>${content}</li>`);
    if (items.length === 0) return '';
    notes.add('Its footnotes are now a numbered list, and their numbers in the text are no longer links.');
    return `<hr><ol>${items.join('')}</ol>`;
  } catch {
    return undefined;
  }
}

function expandBlocks(typed: string, expansion: Expansion): string {
  const { reusableBlocks, notes } = expansion;
  const dropped: string[] = [];
  let length = 0;

  function expand(html: string, within: string[]): string {
    length += html.length;
    if (length > LONGEST_HTML) throw invalid({ content: 'It is longer than a post may be.' });
    return html.replace(EMPTY_BLOCK, (_, name: string, settings: string = '') => {
      const id = (name === 'block' && /"ref":"?(\d+)/.exec(settings)?.[1]) || '';
      const kept = name === 'footnotes' ? footnotesOf(expansion) : reusableBlocks.get(id);
      if (kept !== undefined && !within.includes(id)) {
        if (id) notes.add('It now has its own copy of each reusable block.');
        return expand(kept, [...within, id]);
      }
      dropped.push(name === 'block' ? 'reusable block' : name.replaceAll('-', ' '));
      return /form/.test(name) ? '<form></form>' : '';
    });
  }
  const html = expand(typed, []);
  if (dropped.length > 0) notes.add(`The export does not hold what these blocks showed: ${listed(dropped)}.`);
  return html;
}

/** A `<` that begins no element is text, as in "a<b", "<string.h>" and "nmap <target>". */
function keepBrackets(html: string): string {
  const closed = new Set(Array.from(html.matchAll(/<\/([\w:-]+)/g), ([, name = '']) => name.toLowerCase()));
  const lastEnd = html.lastIndexOf('>');
  return html.replace(/<([a-z][^\s/<>]*)([^<>]*)/gi, (found, typed: string, rest: string, at: number) => {
    const name = typed.toLowerCase();
    const isKnown = closed.has(name) || htmlNames.getTagID(name) !== htmlNames.TAG_ID.UNKNOWN;
    const isElement = /=\s*["']|\/$/.test(rest) || (isKnown && html[at + found.length] === '>');
    return isElement && at < lastEnd ? found : `&lt;${found.slice(1)}`;
  });
}

/** In the classic editor, an empty line is a new paragraph and a line break is one. */
function addParagraphs(html: string): string {
  return html
    .replace(/\s+/g, (space) => [' ', '\n', '\r'][Math.min(2, space.split('\n').length - 1)] ?? space)
    .replace(BLOCK_TAG, '$1')
    .replace(/<[^<>]*>|[\r\n]/g, (found) => ({ '\r': '<p>', '\n': '<br>' })[found] ?? found);
}

function outsideCode(html: string, change: (part: string) => string): string {
  return html
    .split(CODE)
    .map((part, index) => (index % 2 ? part : change(part)))
    .join('');
}

export function expandHtml(typed: string, expansion: Expansion): string {
  const whole = keepBrackets(expandCode(expandBlocks(typed, expansion)));
  const { expand, finish } = shortcodeExpander(whole, expansion);
  const html = outsideCode(whole, expand);
  finish();
  return typed.includes('<!-- wp:') ? html : outsideCode(html, addParagraphs);
}
