import { NOT_AN_EXPORT } from '@parkota/api-contract/rules/wordpress';
import { SaxesParser } from 'saxes';
import { invalid } from '../platform/http/errors';

/** An `<item>`: the text of its elements and of its custom fields, by their names. */
export interface Entry {
  fields: Map<string, string>;
  /** Its tags and categories, each with the path of its list. */
  terms: { name: string; path?: string }[];
}

export interface Export {
  siteUrl: string;
  /** Display names, by login. */
  authors: Map<string, string>;
  /** The attachments, by their ids. */
  uploads: Map<string | undefined, Entry>;
}

const NOT_XML = /[^\t\n\r\u0020-\uFFFD]/g;
const BARE_AMPERSAND = /&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-f]+);)/gi;
const CDATA = '<![CDATA[';
const KEPT_META = /^(_thumbnail_id|_wp_attachment_image_alt|_yoast_wpseo_metadesc|rank_math_description)$/;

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

function listPathOf({ domain, nicename }: Record<string, string>): string | undefined {
  return nicename && `${domain === 'category' ? 'category' : 'tag'}/${nicename}`;
}

/** Gives each item as it ends, and keeps none. What the export says of its site is put in `found`. */
export function* readEntries(xml: Buffer, found: Omit<Export, 'uploads'>): Generator<Entry> {
  const ended: Entry[] = [];
  const parser = new SaxesParser({ xmlns: false });
  const open: string[] = [];
  let entry: Entry = { fields: new Map(), terms: [] };
  let [text, key] = ['', ''];

  parser.on('error', () => {
    throw invalid({ file: `This export is damaged near its line ${parser.line}. Please download it again.` });
  });
  parser.on('text', (more) => (text += more));
  parser.on('cdata', (more) => (text += more));
  parser.on('opentag', ({ name }) => {
    open.push(name);
    text = '';
    if (name === 'item') entry = { fields: new Map(), terms: [] };
  });
  parser.on('closetag', ({ name, attributes }) => {
    open.pop();
    const [parent, value] = [open.at(-1), text.trim()];
    if (name === 'item') ended.push(entry);
    else if (parent === 'channel' && name === 'link') found.siteUrl = value;
    else if (name === 'wp:author_login' || name === 'wp:meta_key') key = value;
    else if (name === 'wp:author_display_name') found.authors.set(key, value);
    else if (name === 'wp:meta_value' && parent === 'wp:postmeta' && KEPT_META.test(key))
      entry.fields.set(key, value);
    else if (parent === 'item' && name !== 'category') entry.fields.set(name, value);
    else if (parent === 'item' && /^(category|post_tag|tag)$/.test(attributes.domain ?? 'category'))
      entry.terms.push({ name: value, path: listPathOf(attributes) });
  });
  for (const piece of mendedPieces(xml)) {
    parser.write(piece);
    if (ended.length > 0) yield* ended.splice(0);
  }
  parser.close();
}
