import { NOT_AN_EXPORT } from '@parkota/api-contract/rules/wordpress';
import { SaxesParser } from 'saxes';
import { invalid } from '../platform/http/errors';

/** An `<item>`: the text of its elements and of its custom fields, by their names. */
export interface Entry {
  fields: Map<string, string>;
  /** Its tags and categories, and its terms of other kinds. */
  terms: { name: string; domain: string; slug?: string }[];
  /** The values of the custom fields that an item may have more than once. */
  earlier: { slugs: string[]; dates: string[] };
  /** The names of the custom fields that someone filled in, and that nothing here reads. */
  unread: string[];
  comments: number;
}

export interface Export {
  siteUrl: string;
  /** Display names, by login. */
  authors: Map<string, string>;
  /** The slug of each category's parent, by its own. */
  parentCategories: Map<string, string>;
}

const NOT_XML = /[^\t\n\r\u0020-\uFFFD]/g;
const BARE_AMPERSAND = /&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-f]+);)/gi;
const CDATA = '<![CDATA[';
const KEPT_META =
  /^(_thumbnail_id|_wp_attachment_image_alt|_yoast_wpseo_(metadesc|title|meta-robots-noindex)|rank_math_(description|title|robots)|footnotes|_elementor_edit_mode)$/;

/**
 * The XML a tag at a time, so that no text of the file's size is made. WordPress writes what its database holds, XML
 * or not, and plugins print warnings before and after it.
 */
function* mendedPieces(xml: Buffer): Generator<string> {
  const [start, last] = [xml.indexOf('<rss'), xml.lastIndexOf('</rss>')];
  if (start < 0 || !xml.includes('<wp:wxr_version', start)) throw invalid({ file: NOT_AN_EXPORT });
  if (last < 0) throw invalid({ file: 'This export is cut off. Please download it from WordPress again.' });
  for (let at = start; at < last;) {
    const isCdata = xml.toString('latin1', at, at + CDATA.length) === CDATA;
    const found = isCdata ? xml.indexOf(']]>', at) : xml.indexOf('<', at + 1);
    const end = found < 0 ? last : found + (isCdata ? ']]>'.length : 0);
    const text = xml.toString('utf8', at, end).replace(NOT_XML, ' ');
    yield isCdata ? text : text.replace(BARE_AMPERSAND, '&amp;');
    at = end;
  }
  yield '</rss>';
}

const newEntry = (): Entry => ({
  fields: new Map(),
  terms: [],
  earlier: { slugs: [], dates: [] },
  unread: [],
  comments: 0,
});

function keepMeta({ fields, earlier, unread }: Entry, key: string, value: string): void {
  if (KEPT_META.test(key)) fields.set(key, value);
  else if (key === '_wp_old_slug') earlier.slugs.push(value);
  else if (key === '_wp_old_date') earlier.dates.push(value);
  // WordPress and its plugins begin their own with an underscore.
  else if (value && !key.startsWith('_')) unread.push(key);
}

/** Gives each item as it ends, and keeps none. What the export says of its site is put in `found`. */
export function* readEntries(xml: Buffer, found: Export): Generator<Entry> {
  const ended: Entry[] = [];
  const parser = new SaxesParser({ xmlns: false });
  const open: string[] = [];
  let entry = newEntry();
  let [text, key] = ['', ''];

  parser.on('error', () => {
    throw invalid({ file: `This export is damaged near its line ${parser.line}. Please download it again.` });
  });
  parser.on('text', (more) => (text += more));
  parser.on('cdata', (more) => (text += more));
  parser.on('opentag', ({ name }) => {
    open.push(name);
    text = '';
    if (name === 'item') entry = newEntry();
  });
  parser.on('closetag', ({ name, attributes }) => {
    open.pop();
    const [parent, value] = [open.at(-1), text.trim()];
    if (name === 'item') ended.push(entry);
    else if (parent === 'channel' && name === 'link') found.siteUrl = value;
    else if (name === 'wp:author_login' || name === 'wp:meta_key' || name === 'wp:category_nicename')
      key = value;
    else if (name === 'wp:author_display_name') found.authors.set(key, value);
    else if (name === 'wp:category_parent') found.parentCategories.set(key, value);
    else if (name === 'wp:meta_value' && parent === 'wp:postmeta') keepMeta(entry, key, value);
    else if (name === 'wp:comment_approved' && value === '1') entry.comments++;
    else if (parent === 'item' && name !== 'category') entry.fields.set(name, value);
    else if (parent === 'item')
      entry.terms.push({ name: value, domain: attributes.domain ?? 'category', slug: attributes.nicename });
  });
  for (const piece of mendedPieces(xml)) {
    parser.write(piece);
    if (ended.length > 0) yield* ended.splice(0);
  }
  parser.close();
}
