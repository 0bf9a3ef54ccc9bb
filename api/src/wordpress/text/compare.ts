// The import checks its own work: what an item said, against what its Markdown says once it is rendered.
import type { ProseElement, ProseNode } from '@parkota/api-contract';
import { toTree } from '@parkota/api-contract/prose-tree';
import { parser } from '../../content/publishing/markdown/markdown-task';
import { findAll, oneLine, tag, textIn, type Html, type Tag } from './html';
import { listed } from './notes';

/** The import itself puts these between cells, and between the lines of one. */
const SEPARATOR = /^[/·:–]$/;

const wordsOf = (nodes: Html[]): string[] => textIn(nodes).match(/[\p{L}\p{M}\p{N}]+|\S/gu) ?? [];

function fromProse(node: ProseNode): Html {
  if (typeof node === 'string') return node;
  if ('src' in node) return tag('img', [], { src: node.src });
  const { tag: name, href, children }: ProseElement = node;
  return tag(name, children.map(fromProse), { href });
}

/** As a post's page would show it, if this site had every picture. */
export function rendered(markdown: string): Html[] {
  return toTree(parser.parse(markdown, {}), (src) => ({
    src,
    alt: '',
    width: 1,
    height: 1,
    sources: [],
  })).map(fromProse);
}

/** What `before` has more often than `after`. */
function lost<Item>(before: Item[], after: Item[], keyOf: (item: Item) => string): Item[] {
  const counts = new Map<string, number>();
  for (const key of after.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return before.filter((item) => {
    const left = counts.get(keyOf(item)) ?? 0;
    counts.set(keyOf(item), left - 1);
    return left <= 0;
  });
}

function rowKey({ children }: Tag): string {
  const cells = findAll(children, /^t[dh]$/);
  return JSON.stringify(cells.map((cell) => wordsOf([cell]).filter((word) => !SEPARATOR.test(word))));
}

interface Comparison {
  /** An old link as it is written here. */
  linkOf: (href: string | undefined) => string | undefined;
  /** A page has lists in their place. */
  keepsTables: boolean;
}

/** A sentence for each kind of difference in words, links, pictures and table cells. */
export function differences(before: Html[], after: Html[], { linkOf, keepsTables }: Comparison): string[] {
  const [wordsBefore, wordsAfter] = [wordsOf(before), wordsOf(after)];
  const linksAfter = findAll(after, /^a$/);
  const addressesAfter = new Set(linksAfter.map(({ attributes }) => attributes.href));
  // A page's linked picture gains words, as the link stands beside it.
  const known = new Set([
    ...wordsBefore,
    ...(keepsTables ? [] : wordsOf(linksAfter.map((link) => tag('p', [link])))),
  ]);
  const lostLinks = findAll(before, /^a$/).filter(
    ({ attributes: { href } }) =>
      href?.trim() && !addressesAfter.has(parser.normalizeLink(linkOf(href) ?? '')),
  );
  const sourceOf = ({ attributes }: Tag): string => parser.normalizeLink(attributes.src ?? '');
  const lostRows = keepsTables ? lost(findAll(before, /^tr$/), findAll(after, /^tr$/), rowKey) : [];

  const found: [sentence: string, items: string[]][] = [
    ['These words or signs are missing', lost(wordsBefore, wordsAfter, String)],
    [
      'These words or signs were not there before',
      wordsAfter.filter((word) => !known.has(word) && !SEPARATOR.test(word)),
    ],
    [
      'These are no longer links, as they cannot be followed here',
      lostLinks.map(({ children, attributes }) => `${oneLine(textIn(children))} (${attributes.href})`),
    ],
    [
      'These pictures are missing',
      lost(findAll(before, /^img$/), findAll(after, /^img$/), sourceOf).map(sourceOf),
    ],
    ['Check these rows of its tables, whose cells differ', lostRows.map(({ children }) => textIn(children))],
  ];
  return found.flatMap(([sentence, items]) => (items.length > 0 ? `${sentence}: ${listed(items)}.` : []));
}
