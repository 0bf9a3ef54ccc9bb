// Markdown's tokens as a tree, for posts and for the rich text of documents.
import type { Token } from 'markdown-it';
import type { Picture } from './common';
import type { ProseElement, ProseNode } from './posts';
import { slugOf } from './rules/slugs';

/** The title is the page's one h1. */
const HEADINGS: Record<string, string> = { h1: 'h2', h5: 'h4', h6: 'h4' };

/** The parser limits how deep blocks go, but not emphasis, and a tree that is too deep cannot be sent. */
const DEEPEST_MARK = 10;

const attribute = (token: Token, name: string): string => String(token.attrGet(name) ?? '');

/** What a reader would read, without the marks. */
export function wordsOf(tokens: Token[]): string {
  return tokens
    .map((token) => {
      if (token.type === 'image') return '';
      if (token.children) return `${wordsOf(token.children)}\n`;
      return token.tag === 'br' ? '\n' : token.content;
    })
    .join('');
}

function open(token: Token): ProseElement {
  const element: ProseElement = { tag: HEADINGS[token.tag] ?? token.tag, children: [] };
  if (token.tag === 'a') element.href = attribute(token, 'href');
  if (token.attrGet('start') !== null) element.start = Number(attribute(token, 'start'));
  return element;
}

type Pictures = (src: string) => Picture | undefined;

function leaf(token: Token, pictures: Pictures): ProseNode[] {
  if (token.type === 'image') {
    const src = attribute(token, 'src');
    const alt = wordsOf(token.children ?? []);
    const picture = pictures(src);
    // Pages show no picture from another host, so the reader gets a link to it.
    return [picture ? { ...picture, alt } : { tag: 'a', href: src, children: [alt || src] }];
  }
  if (token.children) return toTree(token.children, pictures);
  if (token.tag === 'br' || token.tag === 'hr') return [{ tag: token.tag, children: [] }];
  if (token.tag !== 'code') return token.content ? [token.content] : [];
  const code = { tag: 'code', children: [token.content] };
  return [token.block ? { tag: 'pre', children: [code] } : code];
}

export function toTree(tokens: Token[], pictures: Pictures): ProseNode[] {
  const root: ProseElement = { tag: '', children: [] };
  const opened: ProseElement[] = [];
  for (const token of tokens.filter(({ hidden }) => !hidden)) {
    const parent = opened.at(-1) ?? root;
    const { children } = parent;
    // HTML has no link inside a link: a browser would undo it, and the page would not hydrate.
    const isInLink = (): boolean => opened.some(({ tag }) => tag === 'a');
    if (token.nesting < 0) opened.pop();
    else if (token.nesting > 0) {
      const isLeftOut = (!token.block && opened.length >= DEEPEST_MARK) || (token.tag === 'a' && isInLink());
      const element = isLeftOut ? parent : open(token);
      if (!isLeftOut) children.push(element);
      opened.push(element);
    } else {
      for (const node of leaf(token, pictures)) {
        if (typeof node === 'object' && 'href' in node && isInLink()) children.push(...node.children);
        else children.push(node);
      }
    }
  }
  return root.children;
}

export const textOf = (node: ProseNode): string =>
  typeof node === 'string' ? node : 'children' in node ? node.children.map(textOf).join('') : '';

/** Gives the ids of one page's headings, in their order. The prefix keeps them apart from the page's other ids. */
export function headingNamer(): (words: string) => string {
  const counts = new Map<string, number>();
  return (words) => {
    const slug = slugOf(words);
    const count = (counts.get(slug) ?? 0) + 1;
    counts.set(slug, count);
    return count > 1 ? `h${count}-${slug}` : `h-${slug}`;
  };
}

/** Gives each heading an id, so that a link can lead to it. */
export function nameHeadings(nodes: ProseNode[], idOf = headingNamer()): ProseNode[] {
  for (const node of nodes) {
    if (typeof node === 'string' || !('tag' in node)) continue;
    if (/^h\d$/.test(node.tag)) node.id = idOf(textOf(node));
    else nameHeadings(node.children, idOf);
  }
  return nodes;
}
