import type { ProseNode } from '@parkota/api-contract';
import { onInk, Picture, Prose } from '@parkota/kit';
import { createElement, type ReactNode } from 'react';
import styled from 'styled-components';
import { ARTICLE_SIZES, PlainText } from '../items/article';

const RichText = styled(Prose)`
  max-width: none;
  font-size: clamp(17px, 1.4vw, 19px);
  img {
    display: inline;
    width: revert-layer;
    aspect-ratio: revert-layer;
  }
  code {
    padding: 2px 5px;
    border-radius: 5px;
    background: var(--dune);
    font:
      0.86em ui-monospace,
      Menlo,
      Consolas,
      monospace;
  }
  pre {
    ${onInk}
    padding: 16px 20px;
    overflow-x: auto;
    border-radius: var(--radius-control);
    outline-color: var(--ink);
    background: var(--ink);
    line-height: 1.5;
  }
  pre code {
    padding: 0;
    background: none;
  }
  blockquote {
    padding-left: 20px;
    border-left: 4px solid var(--accent);
    color: var(--soft);
  }
  :is(blockquote, li) > p + * {
    margin-top: 0.6em;
  }
  hr {
    margin-block: 2em;
    border: 0;
    border-top: 1px solid rgb(var(--ink-rgb) / 30%);
  }
  table {
    display: block;
    overflow-x: auto;
    border-collapse: collapse;
    font-size: 16px;
    line-height: 1.45;
  }
  th,
  td {
    padding: 10px 20px 10px 0;
    border-bottom: 1px solid rgb(var(--ink-rgb) / 30%);
    text-align: start;
    vertical-align: top;
  }
`;

/** These scroll sideways on a phone, so the keyboard must be able to reach them. */
const SCROLLING = ['pre', 'table'];

function draw(node: ProseNode, key: number): ReactNode {
  if (typeof node === 'string') return node;
  if ('src' in node) return <Picture key={key} picture={node} sizes={ARTICLE_SIZES} />;
  const { tag, id, href, start, children } = node;
  const tabIndex = SCROLLING.includes(tag) ? 0 : undefined;
  return createElement(
    tag,
    { key, id, href, start, tabIndex },
    children.length > 0 ? children.map(draw) : undefined,
  );
}

/** `body` is plain text, or Markdown that the API has rendered. */
export function PostBody({ body }: { body: string | ProseNode[] }): ReactNode {
  return typeof body === 'string' ? <PlainText>{body}</PlainText> : <RichText>{body.map(draw)}</RichText>;
}
