import type { RichNode } from '@parkota/contract';
import { createElement, type ReactNode } from 'react';

function draw(node: RichNode, key: number): ReactNode {
  if (typeof node === 'string') return node;
  const { tag, id, href, start, children } = node;
  // It scrolls sideways on a phone, so the keyboard must be able to reach it.
  const tabIndex = tag === 'pre' ? 0 : undefined;
  return createElement(
    tag,
    { key, id, href, start, tabIndex },
    children.length > 0 ? children.map(draw) : undefined,
  );
}

/** A document's `richText` field. It has no element or style of its own: put it inside `Prose`. */
export function RichText({ nodes }: { nodes: RichNode[] }): ReactNode {
  return nodes.map(draw);
}
