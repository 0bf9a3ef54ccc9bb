import type { ProseNode } from '@parkota/api-contract';
import { headingNamer, nameHeadings, toTree } from '@parkota/api-contract/prose-tree';
import { MOST_DOCUMENT_PARTS } from '@parkota/api-contract/rules/documents';
import type { RichNode } from '@parkota/contract';
import { partsOfRichText } from '@parkota/contract/documents';
import MarkdownIt from 'markdown-it';

// Without these, the work and the tree grow no faster than the text. Pictures have fields of their own.
const parser = new MarkdownIt({ html: false, breaks: true }).disable(['table', 'reference', 'image']);

/** A link that leads nowhere is left as its words. */
function readRichText(
  markdown: string,
  link: (href: string) => string | null,
  idOf: (words: string) => string,
): RichNode[] {
  function show(node: ProseNode): RichNode[] {
    if (typeof node === 'string') return [node];
    if ('src' in node) return [];
    const children = node.children.flatMap(show);
    if (node.href === undefined) return [{ ...node, children }];
    const href = link(node.href);
    return href ? [{ ...node, href, children }] : children;
  }
  return nameHeadings(
    toTree(parser.parse(markdown, {}), () => undefined),
    idOf,
  ).flatMap(show);
}

/**
 * Reads the rich texts of one document. One that was stored before there was a limit may be far over it. Past twice the
 * limit its remaining texts are shown as they were typed, so its page keeps every word and holds nobody up.
 */
export function richTextReader(link: (href: string) => string | null): (markdown: string) => RichNode[] {
  let partsLeft = 2 * MOST_DOCUMENT_PARTS;
  const idOf = headingNamer();
  return (markdown) => {
    const parts = partsOfRichText(markdown);
    if (parts > partsLeft) return [{ tag: 'p', children: [markdown] }];
    partsLeft -= parts;
    return readRichText(markdown, link, idOf);
  };
}
