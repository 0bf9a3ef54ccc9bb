import { NOT_AN_EXPORT } from '@parkota/api-contract/rules/wordpress';
import { SaxesParser } from 'saxes';
import { invalid } from '../../platform/http/errors';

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
  entries: Entry[];
}

const NOT_XML = /[^\t\n\r\u0020-\uFFFD]/g;
const CDATA_OR_BARE_AMPERSAND = /<!\[CDATA\[[^]*?(?:\]\]>|$)|&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-f]+);)/gi;
const KEPT_META = /^(_thumbnail_id|_wp_attachment_image_alt|_yoast_wpseo_metadesc|rank_math_description)$/;

/** WordPress writes what its database holds, XML or not, and plugins print warnings before and after it. */
function mend(text: string): string {
  const [start, end] = [text.search(/<rss[\s>]/), text.lastIndexOf('</rss>')];
  if (start < 0 || !text.includes('<wp:wxr_version', start)) throw invalid({ file: NOT_AN_EXPORT });
  if (end < 0) throw invalid({ file: 'This export is cut off. Please download it from WordPress again.' });
  return text
    .slice(start, end + '</rss>'.length)
    .replace(NOT_XML, ' ')
    .replace(CDATA_OR_BARE_AMPERSAND, (found) => (found === '&' ? '&amp;' : found));
}

function listPathOf({ domain, nicename }: Record<string, string>): string | undefined {
  return nicename && `${domain === 'category' ? 'category' : 'tag'}/${nicename}`;
}

export function readExport(xml: string): Export {
  const found: Export = { siteUrl: '', authors: new Map(), entries: [] };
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
    if (name === 'item') found.entries.push((entry = { fields: new Map(), terms: [] }));
  });
  parser.on('closetag', ({ name, attributes }) => {
    open.pop();
    const [parent, value] = [open.at(-1), text.trim()];
    if (parent === 'channel' && name === 'link') found.siteUrl = value;
    else if (name === 'wp:author_login' || name === 'wp:meta_key') key = value;
    else if (name === 'wp:author_display_name') found.authors.set(key, value);
    else if (name === 'wp:meta_value' && parent === 'wp:postmeta' && KEPT_META.test(key))
      entry.fields.set(key, value);
    else if (parent === 'item' && name !== 'category') entry.fields.set(name, value);
    else if (parent === 'item' && /^(category|post_tag|tag)$/.test(attributes.domain ?? 'category'))
      entry.terms.push({ name: value, path: listPathOf(attributes) });
  });
  parser.write(mend(xml)).close();
  return found;
}
