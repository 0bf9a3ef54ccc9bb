import type { RichNode } from '@parkota/contract';

const wordsOf = (node: RichNode): string =>
  typeof node === 'string' ? node : node.children.map(wordsOf).join('');

/** Formatted text that a screen reader can follow: no heading or link is empty, and no level is skipped. */
export function tidyText(nodes: RichNode[], hasHeading: boolean): RichNode[] {
  const highest = hasHeading ? 3 : 2;
  /** The levels, as they were typed, of the headings that the next one may stand under. */
  let above: number[] = [];

  function tidy(node: RichNode): RichNode[] {
    if (typeof node === 'string') return [node];
    const level = Number(/^h(\d)$/.exec(node.tag)?.[1]);
    if ((level || node.href) && !wordsOf(node).trim()) return [];
    if (!level) return [{ ...node, children: node.children.flatMap(tidy) }];
    above = [...above.filter((one) => one < level), level];
    return [
      { ...node, tag: `h${Math.min(4, highest + above.length - 1)}`, children: node.children.flatMap(tidy) },
    ];
  }
  return nodes.flatMap(tidy);
}
