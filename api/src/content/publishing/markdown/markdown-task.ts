import type { Picture } from '@parkota/api-contract';
import { MARKDOWN_LIMITS } from '@parkota/api-contract/rules/publishing';
import { keyOfAddress } from '@parkota/api-contract/rules/uploads';
import MarkdownIt, { type Token } from 'markdown-it';
import type { Task } from '../../../platform/off-thread/task';
import { nameHeadings, toTree, wordsOf } from '@parkota/api-contract/prose-tree';

export interface MarkdownInput {
  source: string;
  /** The site's own, by their keys. */
  pictures: Record<string, Picture>;
  siteUrl?: string;
}

export interface RenderedMarkdown {
  /** The tree of `ProseNode`s as JSON, which the serving thread stores without reading it. */
  body: string;
  words: string;
  /** The limit that it passes. `body` is then the best that can be shown. */
  refusal?: string;
}

const { cells: MOST_CELLS, pictures: MOST_PICTURES } = MARKDOWN_LIMITS;
/** In bytes of JSON, roughly: about 120,000 paragraphs, marks and line breaks. */
const HEAVIEST = 4_000_000;

const TOO_MANY_CELLS = `A post's tables may have at most ${MOST_CELLS.toLocaleString('en')} cells. Please split it up.`;
const TOO_MANY_PICTURES = `A post may have at most ${MOST_PICTURES} pictures. Please split it up.`;
const TOO_HEAVY =
  'This post has too much formatting, or too many long links, for one page. Please split it up.';

class TooManyCells extends Error {}

// A line break stays one, as in plain text, so changing a post's format does not run its lines together.
export const parser = new MarkdownIt({ html: false, breaks: true, linkify: true });
// A post about phishing names domains that must not become links: only what is written with its scheme does.
parser.linkify.set({ fuzzyLink: false });
parser.validateLink = (address) => {
  const base = 'https://site.invalid';
  return URL.canParse(address, base) && /^(https?|mailto|tel):$/.test(new URL(address, base).protocol);
};
// Counted as they are made: short rows are filled up, so a few lines can ask for millions of cells.
parser.block.State = class extends parser.block.State {
  cells = 0;
  override push(type: string, tag: string, nesting: Token['nesting']): Token {
    if (/^t[dh]_open$/.test(type) && ++this.cells > MOST_CELLS) throw new TooManyCells();
    return super.push(type, tag, nesting);
  }
};

/** A reference repeats its address wherever it is used, so the source's length says little. */
function weightOf(tokens: Token[]): number {
  return tokens.reduce((sum, token) => {
    if (token.type === 'inline') return sum + weightOf(token.children ?? []);
    const address = String(token.attrGet('href') ?? token.attrGet('src') ?? '');
    return sum + token.content.length + address.length + (token.tag && token.nesting >= 0 ? 32 : 0);
  }, 0);
}

/** A picture copied from the site's own pages comes with its full address. */
function withoutSite(src: string, siteUrl: string | undefined): string {
  if (!siteUrl || !URL.canParse(src)) return src;
  const { origin, pathname } = new URL(src);
  return origin === new URL(siteUrl).origin ? pathname : src;
}

export function asTyped(source: string, refusal: string): RenderedMarkdown {
  return { body: JSON.stringify([{ tag: 'pre', children: [source] }]), words: source, refusal };
}

function render({ source, pictures, siteUrl }: MarkdownInput): RenderedMarkdown {
  const tokens = parser.parse(source, {});
  if (weightOf(tokens) > HEAVIEST) return asTyped(source, TOO_HEAVY);
  let count = 0;
  const tree = toTree(tokens, (src) =>
    ++count > MOST_PICTURES ? undefined : pictures[keyOfAddress(withoutSite(src, siteUrl)) ?? ''],
  );
  return {
    body: JSON.stringify(nameHeadings(tree)),
    words: wordsOf(tokens).trim(),
    refusal: count > MOST_PICTURES ? TOO_MANY_PICTURES : undefined,
  };
}

export const markdownTask: Task<MarkdownInput, RenderedMarkdown> = {
  name: 'markdown',
  heapMb: 192,
  seconds: 20,
  tooHeavy: TOO_HEAVY,
  run(input) {
    try {
      return render(input);
    } catch (error) {
      if (error instanceof TooManyCells) return asTyped(input.source, TOO_MANY_CELLS);
      throw error;
    }
  },
};
