import type { ProseNode } from '@parkota/api-contract';
import { leavesOf, type FieldSchema } from '@parkota/contract/documents';
import type { Context } from '../../platform/context';
import { readDocument } from '../documents/read-documents';
import { tryMarkdown } from '../publishing/markdown/render-markdown';
import { readSettings } from './settings';

const escapeMarks = (text: string): string => text.replace(/[!-/:-@[-`|~]/g, '\\$&');

/** The line that begins an item of a list is its heading. */
function toMarkdown(field: FieldSchema, value: unknown, fillIn: (text: string) => string): string[] {
  const headings = new Set(Object.keys(field.items?.properties ?? {}).slice(0, 1));
  return [...leavesOf(field, value)].flatMap(({ schema: { widget }, value: leaf, path }) => {
    if (typeof leaf === 'number') return String(leaf);
    if (typeof leaf !== 'string' || !/text$/i.test(widget) || !leaf.trim()) return [];
    if (widget === 'richText') return fillIn(leaf);
    const isHeading = widget === 'text' && headings.has(path.replace(/^\d+\./, ''));
    return (isHeading ? '### ' : '') + escapeMarks(fillIn(leaf.trim()));
  });
}

/** The published words, which are what a confirmation is about, and not a draft's. */
export async function readWholeClaim(context: Context, id: string): Promise<ProseNode[]> {
  const document = await readDocument(context.db, id);
  const { name, email, phones } = await readSettings(context.db);
  const settings = new Map(Object.entries({ name, email, phone: phones[0] }));
  const fillIn = (text: string): string =>
    text.replace(/\{(\w+)\}/g, (written, key: string) => settings.get(key) ?? written);
  const parts = Object.entries(document.kind.schema.properties ?? {}).flatMap(([key, field]) => {
    const words = document.claims.includes(key) ? toMarkdown(field, document.data[key], fillIn) : [];
    return words.length > 0 ? [`## ${escapeMarks(field.title)}`, ...words] : [];
  });
  return JSON.parse((await tryMarkdown(context.db, parts.join('\n\n'))).body);
}
