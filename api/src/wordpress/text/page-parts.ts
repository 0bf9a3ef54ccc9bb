// A page's text holds neither pictures nor tables, so an old page becomes a run of texts and pictures.
import { MAX_ALT_LENGTH } from '@parkota/api-contract/rules/uploads';
import type { BlockContent, Image, List, PhrasingContent, RootContent, Table } from 'mdast';
import type { Notes } from './notes';
import { wordsIn } from './phrasing';
import { writeMarkdown } from './write-markdown';

export interface PagePicture {
  address: string;
  alt: string;
  caption?: string;
}
/** A text is one block of Markdown. */
export type PagePart = string | PagePicture;

const LONGEST_CAPTION = 200;
const text = (value: string): PhrasingContent => ({ type: 'text', value });

/** A row to a line, which reads well on a phone. Each cell is named by its heading, and an empty one is a dash. */
function listOf({ children, data }: Table): List {
  const rows = children.map((row) => row.children.map((cell) => cell.children));
  const headings = data?.hasHeadings && rows.length > 1 ? rows.shift() : undefined;
  const lineOf = (cells: PhrasingContent[][]): PhrasingContent[] =>
    cells.flatMap((cell, column) => {
      const heading = structuredClone(headings?.[column] ?? []);
      const colon = heading.length > 0 ? [text(wordsIn(heading).endsWith(':') ? ' ' : ': ')] : [];
      return [
        ...(column > 0 ? [text(' · ')] : []),
        ...heading,
        ...colon,
        ...(cell.length > 0 ? cell : [text('–')]),
      ];
    });
  return {
    type: 'list',
    spread: false,
    children: rows.map((cells) => ({
      type: 'listItem',
      children: [{ type: 'paragraph', children: lineOf(cells) }],
    })),
  };
}

/** Takes the pictures out of a block, and makes lists of its tables. False if nothing is left of it. */
function flatten(node: RootContent, pictures: Image[], notes: Notes): boolean {
  if (node.type === 'image') pictures.push(node);
  if (node.type === 'table') {
    notes.add('Its table is now a list, with a line for each row.');
    Object.assign(node, listOf(node));
  }
  if (!('children' in node)) return node.type !== 'image';
  const before = pictures.length;
  const children = node.children.filter((child) => flatten(child, pictures, notes));
  if (pictures.length === before) return true;
  const hasWords = children.some(isWords);
  // A picture here cannot be a link, so the link stands beside it.
  if (node.type === 'link' && !hasWords) node.children = [text(pictures[before]?.alt || node.url)];
  else Object.assign(node, { children: node.type === 'paragraph' ? trimmed(children) : children });
  return hasWords || node.type === 'link';
}

const isWords = (node: RootContent): boolean =>
  node.type !== 'break' && (node.type !== 'text' || node.value.trim() !== '');

/** Without the spaces and line breaks that stood beside a picture. */
function trimmed(children: RootContent[]): RootContent[] {
  const kept = children
    .slice(children.findIndex(isWords), children.findLastIndex(isWords) + 1)
    .filter((child, at, all) => isWords(child) || all.slice(at - 1, at).every(isWords));
  for (const [at, child] of kept.entries()) {
    if (child.type !== 'text') continue;
    if ((kept[at - 1]?.type ?? 'break') === 'break') child.value = child.value.trimStart();
    if ((kept[at + 1]?.type ?? 'break') === 'break') child.value = child.value.trimEnd();
  }
  return kept;
}

function captionIn(block: BlockContent): string | undefined {
  const [italics, ...more] = block.type === 'paragraph' ? block.children : [];
  if (italics?.type !== 'emphasis' || more.length > 0 || italics.children.some(({ type }) => type !== 'text'))
    return undefined;
  const words = wordsIn(italics.children);
  return words.length <= LONGEST_CAPTION ? words : undefined;
}

export function pagePartsOf(blocks: BlockContent[], notes: Notes): PagePart[] {
  return blocks.reduce((parts: PagePart[], block) => {
    const [last, caption] = [parts.at(-1), captionIn(block)];
    if (caption && typeof last === 'object' && !last.caption) {
      last.caption = caption;
      return parts;
    }
    const isPictureFirst = block.type === 'paragraph' && /^(image|link)$/.test(block.children[0]?.type ?? '');
    const images: Image[] = [];
    const texts = flatten(block, images, notes) ? [writeMarkdown([block])] : [];
    const pictures = images.map(({ url, alt }) => ({
      address: url,
      alt: (alt ?? '').slice(0, MAX_ALT_LENGTH),
    }));
    parts.push(...(isPictureFirst ? [...pictures, ...texts] : [...texts, ...pictures]));
    return parts;
  }, []);
}
