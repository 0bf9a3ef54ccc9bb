// Finds and rewrites the links in fields and in Markdown.
import { groupOf, isData, leavesOf, type Data, type FieldSchema } from '@parkota/contract/documents';

type Rewrite = (href: string) => string;

/** What may be an address of this site: after `](` or a reference's `]:`, or written out by itself. */
const IN_MARKDOWN = /(?<=\]\( ?<?|\]: ?<?)\/[^\s()<>]*|https?:\/\/[^\s()<>[\]]*[^\s()<>[\].,;:!?*_'"]/gi;

export const linksInMarkdown = (markdown: string): string[] => markdown.match(IN_MARKDOWN) ?? [];

export function rewriteMarkdown(markdown: string, rewrite: Rewrite): string {
  return markdown.replace(IN_MARKDOWN, (href, at: number) => {
    const next = rewrite(href);
    const isBare = !/\][(:] ?<?$/.test(markdown.slice(Math.max(0, at - 4), at));
    // A path by itself is no link, so a whole address stays whole.
    return isBare && next.startsWith('/') ? (URL.parse(next, href)?.href ?? href) : next;
  });
}

/** Each link, with the path of its field. */
export function linksInFields(schema: FieldSchema, data: Data): { href: string; field: string }[] {
  return [...leavesOf(schema, data)].flatMap(({ schema: { widget }, value, path: field }) => {
    if (typeof value !== 'string') return [];
    if (widget === 'richText') return linksInMarkdown(value).map((href) => ({ href, field }));
    return widget === 'link' && value.trim() ? [{ href: value.trim(), field }] : [];
  });
}

export function rewriteFields(root: FieldSchema, data: Data, rewrite: Rewrite): Data {
  function inGroup(schema: FieldSchema, value: Data): Data {
    const fields = Object.entries(groupOf(schema, value)?.properties ?? {});
    return {
      ...value,
      ...Object.fromEntries(fields.map(([name, field]) => [name, read(field, value[name])])),
    };
  }
  function read(schema: FieldSchema, value: unknown): unknown {
    const { widget, items } = schema;
    if (typeof value === 'string' && widget === 'link') return value.replace(/\S+/, rewrite);
    if (typeof value === 'string' && widget === 'richText') return rewriteMarkdown(value, rewrite);
    if (items && Array.isArray(value)) return value.map((item) => read(items, item));
    return schema.type === 'object' && isData(value) ? inGroup(schema, value) : value;
  }
  return inGroup(root, data);
}
