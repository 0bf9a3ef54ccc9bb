import { parse, type DefaultTreeAdapterTypes } from 'parse5';

export interface Tag {
  name: string;
  attributes: Record<string, string | undefined>;
  children: Html[];
}
export type Html = string | Tag;

export const tag = (name: string, children: Html[], attributes: Tag['attributes'] = {}): Tag => ({
  name,
  attributes,
  children,
});

const BLOCK =
  /^(address|article|aside|blockquote|caption|center|d[dlt]|details|div|fieldset|fig(caption|ure)|footer|h[1-6r]|header|legend|li|main|nav|[ou]l|p|pre|section|summary|table|t[dhr])$/;
export const isBlock = ({ name }: Tag): boolean => BLOCK.test(name);

function toHtml(node: DefaultTreeAdapterTypes.ChildNode): Html[] {
  if ('value' in node) return [node.value.replace(/(?![\t\n])\p{Cc}/gu, ' ')];
  if (!('tagName' in node)) return [];
  const attributes = Object.fromEntries(node.attrs.map(({ name, value }) => [name, value]));
  return [tag(node.tagName, node.childNodes.flatMap(toHtml), attributes)];
}

/** As a browser reads it, without the comments. */
export function parseHtml(html: string): Html[] {
  return (
    findAll(parse(`<!doctype html><body>${html}`).childNodes.flatMap(toHtml), /^body$/)[0]?.children ?? []
  );
}

/** The outermost elements with such a name. */
export function findAll(nodes: Html[], names: RegExp): Tag[] {
  return nodes.flatMap((node) =>
    typeof node === 'string' ? [] : names.test(node.name) ? [node] : findAll(node.children, names),
  );
}

/** Its text, with a line break wherever a reader sees one. */
export function textIn(nodes: Html[]): string {
  return nodes
    .map((node) => {
      if (typeof node === 'string') return node;
      if (node.name === 'br') return '\n';
      return isBlock(node) ? `\n${textIn(node.children)}\n` : textIn(node.children);
    })
    .join('');
}

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();
