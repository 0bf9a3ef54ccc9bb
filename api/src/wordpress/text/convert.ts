import { unescape } from 'node:querystring';
import { isOtherFile, isStorable, linkOf } from './addresses';
import { differences, rendered } from './compare';
import { expandHtml, type Expansion } from './expand-html';
import { findAll, parseHtml, tag, type Html } from './html';
import { listed } from './notes';
import { pagePartsOf, type PagePart } from './page-parts';
import { BlockReader } from './read-blocks';
import { tidyHtml } from './tidy-html';
import { writeMarkdown } from './write-markdown';

export interface Converted {
  /** A post has one part, which holds its pictures too. */
  parts: PagePart[];
  /** The pictures that it shows and the uploads that it links to. */
  files: string[];
  /** The other addresses of its own site that it links to. */
  links: string[];
}

function shownOf(part: PagePart): Html[] {
  if (typeof part === 'string') return rendered(part);
  return [tag('p', [tag('img', [], { src: part.address }), part.caption ?? ''])];
}

/** `base` is the item's old address. Whatever differs afterwards is added to the notes. */
export function convert(typed: string, type: 'post' | 'page', base: URL, expansion: Expansion): Converted {
  const { notes } = expansion;
  const html = tidyHtml(parseHtml(expandHtml(typed, expansion)), { base, notes });

  // A link may come before the heading that it leads to, so the first reading only finds the headings.
  const { anchors } = readHeadings(html);
  const links = new Set<string>();
  function linkHere(href: string | undefined): string | undefined {
    const link = linkOf(href, base);
    if (link?.startsWith('#')) {
      const id = anchors.get(unescape(link.slice(1)));
      return id && `#${id}`;
    }
    if (link) links.add(link);
    return link;
  }
  const blocks = new BlockReader(linkHere).read(html);
  const parts = type === 'page' ? pagePartsOf(blocks, notes) : [writeMarkdown(blocks)];

  const whole = [...links].flatMap((link) => URL.parse(link) ?? []);
  const otherFiles = whole.filter((url) => isOtherFile(url, base));
  if (otherFiles.length > 0)
    notes.add(
      `This site holds only pictures, PDFs and videos, so its links to ${listed(otherFiles.map(({ pathname }) => unescape(pathname.replace(/.*\//, ''))))} will stop working with the old site. Upload each as a PDF, and change the link.`,
    );
  const own = [...links].filter((link) => link.startsWith('/'));
  const toParts = own.filter((link) => /#./.test(link));
  if (toParts.length > 0)
    notes.add(`These links led to a part of another page, and now open its top: ${listed(toParts)}.`);
  const toLists = own.filter((link) => /^\/\?(cat|tag|author|m|attachment_id)=/.test(link));
  if (toLists.length > 0) notes.add(`These links now open the home page: ${listed(toLists)}.`);
  const pictures = findAll(html, /^img$/).flatMap(({ attributes }) => attributes.src ?? []);
  const files = new Set([...pictures, ...whole.filter(isStorable).map(({ href }) => href)]);
  const comparison = { linkOf: linkHere, keepsTables: type === 'post' };
  for (const note of differences(html, parts.flatMap(shownOf), comparison)) notes.add(note);
  return { parts, files: [...files], links: own };
}

function readHeadings(html: Html[]): BlockReader {
  const reader = new BlockReader(() => undefined);
  if (findAll(html, /^a$/).some(({ attributes }) => attributes.href?.includes('#'))) reader.read(html);
  return reader;
}
