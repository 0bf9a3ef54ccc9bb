// Brings HTML down to what Markdown can say. Each change that a reader would notice leaves a note.
import { isStorable, toAddress } from './addresses';
import { findAll, oneLine, tag, textIn, type Html, type Tag } from './html';
import { FORM_NOTE, quoted, type Notes } from './notes';
import { raisedText } from './raised-text';
import { tidyTable } from './tidy-table';

export interface Tidying {
  /** The item's old address. */
  base: URL;
  notes: Notes;
}

const LEFT_OUT = new Map([
  ['script', 'A script is left out.'],
  ['style', 'Its own styles are left out.'],
  ['svg', 'A drawing or an icon is left out.'],
  ['canvas', 'A drawing or an icon is left out.'],
  ['form', FORM_NOTE],
  ['input', 'A field or a tick box is left out.'],
  ['select', 'A field or a tick box is left out.'],
]);
const NEVER_SEEN = /^(noscript|noembed|noframes|template|title|annotation)$/;
const EMBED = /^(iframe|video|audio|embed|object)$/;

const hasClass = ({ attributes }: Tag, name: RegExp): boolean => name.test(attributes.class ?? '');

function tidyPicture(picture: Tag, { base, notes }: Tidying): Html[] {
  const { attributes } = picture;
  const alt = oneLine(attributes.alt ?? '');
  if (hasClass(picture, /\b(emoji|wp-smiley)\b/)) return [alt];
  const url = toAddress(attributes['data-src'] ?? attributes['data-lazy-src'] ?? attributes.src, base);
  if (url) return [tag('img', [], { src: url.href, alt })];
  notes.add(`A picture without an address of its own is left out${alt && `: ${quoted(alt)}`}.`);
  return [];
}

function tidyEmbed(embed: Tag, { base, notes }: Tidying): Html[] {
  // A link to the same file stands beside it.
  if (hasClass(embed, /wp-block-file__embed/)) return [];
  const [url] = [embed, ...findAll(embed.children, /^(source|embed)$/)].flatMap(
    ({ attributes }) => toAddress(attributes['data-src'] ?? attributes.src ?? attributes.data, base) ?? [],
  );
  notes.add(`A video, a map or another embed ${url ? 'is now a link to it' : 'is left out'}.`);
  return url ? [tag('p', [tag('a', [embed.attributes.title?.trim() || url.href], { href: url.href })])] : [];
}

function tidyLink(link: Tag, { base }: Tidying): Html[] {
  const { attributes, children } = link;
  const url = toAddress(attributes.href, base);
  if (!url || textIn(children).trim()) return [link];
  if (findAll(children, /^img$/).length === 0) {
    // It held only an icon.
    const words = attributes['aria-label'] ?? attributes.title ?? url.href;
    const isShown = children.some((child) => typeof child !== 'string') && !url.href.includes('#');
    return [
      tag('a', isShown ? [` ${words} `] : children, { ...attributes, href: isShown ? url.href : undefined }),
    ];
  }
  // WordPress links a picture to its own larger copy.
  const isZoom =
    (isStorable(url) && !/\.(pdf|mp4|webm)$/i.test(url.pathname)) ||
    /attachment/.test(`${attributes.rel} ${url.search}`);
  return isZoom ? children : [link];
}

/** The picture stands alone, and the words with it are in italics. */
function tidyFigure(figure: Tag): Html[] {
  const isPicture = (child: Html): boolean => findAll([child], /^img$/).length > 0;
  if (!figure.children.some(isPicture) || findAll(figure.children, /^table$/).length > 0) return [figure];
  const children = figure.children.map((child) => tag(isPicture(child) ? 'div' : 'em', [child]));
  return [{ ...figure, children }];
}

/** Markdown counts a list in figures, one by one. */
function isCountedOtherwise({ attributes, children }: Tag): boolean {
  return (
    'reversed' in attributes ||
    /^[ai]$/i.test(attributes.type ?? '') ||
    /list-style(-type)?:\s*(lower|upper)-/.test(attributes.style ?? '') ||
    findAll(children, /^li$/).some((item) => 'value' in item.attributes)
  );
}

function tidyTag(given: Tag, tidying: Tidying): Html[] {
  const { name, attributes } = given;
  const { notes } = tidying;
  if (NEVER_SEEN.test(name)) return [];
  if (EMBED.test(name)) return tidyEmbed(given, tidying);
  if (name === 'img') return tidyPicture(given, tidying);
  const leftOut = LEFT_OUT.get(name);
  if (leftOut) {
    const words = /^(script|style)$/.test(name) ? '' : textIn(given.children).trim();
    notes.add(leftOut);
    if (words) notes.add(`With it go the words ${quoted(words)}.`);
    return name === 'form' ? [tag('div', [])] : [tag('span', [])];
  }

  const children = tidyHtml(given.children, tidying);
  const element = { ...given, children };
  const isHidden = 'hidden' in attributes || /display:\s*none/.test(attributes.style ?? '');
  if (isHidden && textIn(children).trim())
    notes.add(`Words that were hidden now show: ${quoted(textIn(children))}.`);
  if (hasClass(element, /wp-block-embed__wrapper/))
    notes.add('A video, a map or another embed is now a link to it.');
  if (name === 'ol' && isCountedOtherwise(element))
    notes.add(
      `A list had letters or numbers of its own, and now counts 1, 2, 3: ${quoted(textIn(children))}.`,
    );
  const background = /background(?:-image)?:[^;]*?url\(["']?([^"')]+)/.exec(attributes.style ?? '')?.[1];
  if (background) notes.add(`A background picture is left out: ${quoted(background.replace(/.*\//, ''))}.`);
  if (name === 'sup' || name === 'sub') {
    const words = raisedText(name, textIn(children), notes);
    const [link] = 'data-fn' in attributes ? [] : findAll(children, /^a$/);
    return [link ? { ...link, children: [words] } : words, ...findAll(children, /^img$/)];
  }
  if (name === 'q') return ['“', ...children, '”'];
  if (name === 'textarea' || name === 'xmp') return [tag('pre', children)];
  if (name === 'a') return tidyLink(element, tidying);
  if (name === 'figure') return tidyFigure(element);
  return name === 'table' ? tidyTable(element, notes) : [element];
}

export function tidyHtml(nodes: Html[], tidying: Tidying): Html[] {
  return nodes.flatMap((node) => (typeof node === 'string' ? node : tidyTag(node, tidying)));
}
