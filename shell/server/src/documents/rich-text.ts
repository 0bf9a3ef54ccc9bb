import type { ProseNode } from '@parkota/api-contract';
import { toTree } from '@parkota/api-contract/prose-tree';
import type { RichNode } from '@parkota/contract';
import MarkdownIt from 'markdown-it';

// Without these, the work and the tree grow no faster than the text. Pictures have fields of their own.
const parser = new MarkdownIt({ html: false, breaks: true }).disable(['table', 'reference', 'image']);

/** A link that leads nowhere is left as its words. */
export function readRichText(markdown: string, link: (href: string) => string | null): RichNode[] {
  function show(node: ProseNode): RichNode[] {
    if (typeof node === 'string') return [node];
    if ('src' in node) return [];
    const children = node.children.flatMap(show);
    if (node.href === undefined) return [{ ...node, children }];
    const href = link(node.href);
    return href ? [{ ...node, href, children }] : children;
  }
  return toTree(parser.parse(markdown, {}), () => undefined).flatMap(show);
}
