import type { BlockContent, InlineCode, Link } from 'mdast';
import { gfmStrikethroughToMarkdown } from 'mdast-util-gfm-strikethrough';
import { gfmTableToMarkdown } from 'mdast-util-gfm-table';
import { defaultHandlers, toMarkdown, type Handle, type Options } from 'mdast-util-to-markdown';
import { isStorable } from './addresses';

/** An address that is its own text is written once, if it reads back the same. A file's is replaced later. */
const writeLink: Handle = (node: Link, ...rest) => {
  const { url, children } = node;
  const isBare = children.length === 1 && children[0]?.type === 'text' && children[0].value === url;
  const isPlain = /^https?:(?!.*xn--)[\w./:?=&#~+,@!-]+$/.test(url) && !isStorable(new URL(url));
  return isBare && isPlain ? `<${url}>` : defaultHandlers.link(node, ...rest);
};

/** The renderer takes one backslash from before each bar in a cell, also where another stands before it. */
const writeCode: Handle = (node: InlineCode, parent, state) => {
  const code = defaultHandlers.inlineCode(node, parent, state);
  return state.stack.includes('tableCell') ? code.replaceAll('|', '\\|') : code;
};

const OPTIONS: Options = {
  bullet: '-',
  rule: '*',
  resourceLink: true,
  extensions: [gfmStrikethroughToMarkdown(), gfmTableToMarkdown({ tablePipeAlign: false })],
  // This site's Markdown keeps a plain line break, and links what looks like an address.
  handlers: {
    break: () => '\n',
    link: Object.assign(writeLink, { peek: () => '[' }),
    inlineCode: Object.assign(writeCode, { peek: () => '`' }),
  },
  unsafe: [
    {
      character: ':',
      after: '//',
      inConstruct: 'phrasing',
      notInConstruct: ['destinationRaw', 'destinationLiteral'],
    },
  ],
};

export function writeMarkdown(children: BlockContent[]): string {
  return toMarkdown({ type: 'root', children }, OPTIONS).trimEnd();
}

/** Gives links and pictures the addresses that `moved` has for them. */
export function replaceAddresses(markdown: string, moved: Map<string, string>): string {
  return markdown.replace(/\]\(([^()\s]+)\)/g, (found, written: string) => {
    const address = moved.get(written.replace(/\\(\W)/g, '$1'));
    return address ? `](${address})` : found;
  });
}
