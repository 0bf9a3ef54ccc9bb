// Tidy HTML as Markdown's syntax tree.
import { headingNamer } from '@parkota/api-contract/prose-tree';
import type { BlockContent, Heading, List, ListItem, PhrasingContent, Table } from 'mdast';
import { findAll, isBlock, textIn, type Html, type Tag } from './html';
import { phrasingOf, runsOf, wordsIn, type Run, type Style } from './phrasing';

type LinkOf = (href: string | undefined) => string | undefined;

/** What the elements around a text say of it. */
interface Around extends Style {
  isCode?: boolean;
}

const MARKS: [names: RegExp, mark: Around][] = [
  [/^(b|strong|dt|summary)$/, { strong: true }],
  [/^(i|em|cite)$/, { emphasis: true }],
  [/^(s|del|strike)$/, { delete: true }],
  [/^(code|kbd|samp|tt)$/, { isCode: true }],
];
/** Editors that were pasted from write their marks as styles. */
const STYLES: [style: RegExp, mark: Around][] = [
  [/font-weight:\s*(bold|[6-9]00)/, { strong: true }],
  [/font-weight:\s*(normal|400)/, { strong: undefined }],
  [/font-style:\s*italic/, { emphasis: true }],
  [/line-through/, { delete: true }],
];
const DEPTHS = new Map<string, Heading['depth']>([
  ['h1', 2],
  ['h2', 2],
  ['h3', 3],
  ['h4', 4],
  ['h5', 4],
  ['h6', 4],
]);
const BREAK: Run = { node: { type: 'break' }, style: {} };

/** Code as it was typed. Some highlighters put each line in an element of its own. */
function codeIn(nodes: Html[]): string {
  return nodes
    .map((node) => {
      if (typeof node === 'string') return node.replaceAll('\u00a0', ' ');
      return node.name === 'br' ? '\n' : codeIn(node.children) + (isBlock(node) ? '\n' : '');
    })
    .join('');
}

export class BlockReader {
  /** For each old id that stood at a heading, that heading's id here. */
  readonly anchors = new Map<string, string>();
  readonly #idOf = headingNamer();
  /** The ids that have been met since the last words. */
  #ids: string[] = [];

  constructor(private readonly linkOf: LinkOf) {}

  #inside({ name, attributes }: Tag, around: Around): Around {
    this.#ids.push(...[attributes.id, attributes.name].flatMap((id) => id ?? []));
    return Object.assign(
      { ...around, ...(name === 'a' && { link: this.linkOf(attributes.href) }) },
      ...MARKS.flatMap(([names, mark]) => (names.test(name) ? mark : [])),
      ...STYLES.flatMap(([style, mark]) => (style.test(attributes.style ?? '') ? mark : [])),
    );
  }

  #leaf(node: Html, { isCode = false, ...style }: Around): Run[] | undefined {
    if (typeof node === 'string') return runsOf(node, style, isCode);
    if (node.name === 'br') return [BREAK];
    const { src: url = '', alt } = node.attributes;
    return node.name === 'img'
      ? [{ node: { type: 'image', url, alt }, style: { link: style.link } }]
      : undefined;
  }

  /** For a heading or a cell, which is one line. */
  #runs(nodes: Html[], around: Around): Run[] {
    return nodes.flatMap((node) => {
      const leaf = this.#leaf(node, around);
      if (leaf || typeof node === 'string') return leaf ?? [];
      const runs = this.#runs(node.children, this.#inside(node, around));
      return isBlock(node) ? [BREAK, ...runs, BREAK] : runs;
    });
  }

  #line(runs: Run[], between: string): PhrasingContent[] {
    return phrasingOf(runs, this.linkOf).map((node) =>
      node.type === 'break' ? { type: 'text', value: between } : node,
    );
  }

  #paragraph(runs: Run[]): BlockContent[] {
    const children = phrasingOf(runs, this.linkOf);
    return children.length > 0 ? [{ type: 'paragraph', children }] : [];
  }

  #heading({ children: nodes }: Tag, depth: Heading['depth'], around: Around): BlockContent[] {
    const runs = this.#runs(nodes, around);
    const pictures = this.#paragraph(runs.filter(({ node }) => node.type === 'image'));
    const children = this.#line(
      runs.map((run) => (run.node.type === 'image' ? BREAK : run)),
      ' ',
    );
    if (children.length === 0) return pictures;
    const id = this.#idOf(wordsIn(children));
    for (const old of this.#ids.splice(0)) if (!this.anchors.has(old)) this.anchors.set(old, id);
    return [...pictures, { type: 'heading', depth, children }];
  }

  #list({ name, attributes, children }: Tag, around: Around): List[] {
    const items: ListItem[] = [];
    for (const child of children) {
      const blocks = this.read([child], around);
      const last = items.at(-1);
      // Editors put an inner list beside its item.
      if (last && typeof child !== 'string' && /^[ou]l$/.test(child.name)) last.children.push(...blocks);
      else if (blocks.length > 0) items.push({ type: 'listItem', children: blocks });
    }
    for (const item of items)
      item.spread = item.children
        .slice(1)
        .some((block, at) => at > 0 || block.type !== 'list' || (block.start ?? 1) !== 1);
    const start =
      name === 'ol' && /^\d{1,8}$/.test(attributes.start ?? '') ? Number(attributes.start) : undefined;
    return items.length > 0
      ? [{ type: 'list', ordered: name === 'ol', start, spread: false, children: items }]
      : [];
  }

  #table({ children }: Tag, around: Around): Table[] {
    const rows = findAll(children, /^tr$/).map((row) => findAll(row.children, /^t[dh]$/));
    const [first = []] = rows;
    const isHeading = (cell: Tag): boolean =>
      cell.name === 'th' ||
      textIn(findAll(cell.children, /^(b|strong)$/)).trim() === textIn(cell.children).trim();
    const table: Table = {
      type: 'table',
      data: { hasHeadings: first.every(isHeading) },
      children: rows.map((cells) => ({
        type: 'tableRow',
        children: cells.map((cell) => ({
          type: 'tableCell',
          children: this.#line(this.#runs([cell], around), ' / '),
        })),
      })),
    };
    this.#ids = [];
    return rows.length > 0 ? [table] : [];
  }

  /** Undefined for an element that only holds other blocks. */
  #block(element: Tag, around: Around): BlockContent[] | undefined {
    const { name, children } = element;
    const depth = DEPTHS.get(name);
    if (depth) return this.#heading(element, depth, around);
    if (name === 'ul' || name === 'ol') return this.#list(element, around);
    if (name === 'table') return this.#table(element, around);
    if (name === 'hr') return [{ type: 'thematicBreak' }];
    if (name === 'pre') {
      const value = codeIn(children).replace(/^\n+/, '').trimEnd();
      return value ? [{ type: 'code', value }] : [];
    }
    if (name !== 'blockquote') return undefined;
    const blocks = this.read(children, around);
    return blocks.length > 0 ? [{ type: 'blockquote', children: blocks }] : [];
  }

  read(nodes: Html[], outermost: Around = {}): BlockContent[] {
    const blocks: BlockContent[] = [];
    const runs: Run[] = [];
    const endParagraph = (): unknown => blocks.push(...this.#paragraph(runs.splice(0)));
    const visit = (node: Html, around: Around): void => {
      const leaf = this.#leaf(node, around);
      if (leaf || typeof node === 'string') {
        if (typeof node === 'string' && node.trim()) this.#ids = [];
        for (const run of leaf ?? []) runs.push(run);
        return;
      }
      const inside = this.#inside(node, around);
      if (isBlock(node)) endParagraph();
      const own = this.#block(node, inside);
      if (own) blocks.push(...own);
      else for (const child of node.children) visit(child, inside);
      if (isBlock(node)) endParagraph();
    };
    for (const node of nodes) visit(node, outermost);
    endParagraph();
    return blocks;
  }
}

declare module 'mdast' {
  interface TableData {
    /** Its first row names the columns. */
    hasHeadings: boolean;
  }
}
