// What WordPress does to a post as it shows it. An export holds the post as it was typed.

const CODE = /(<(?:pre|script|style)\b[^]*?(?:<\/(?:pre|script|style)>|$))/i;
const INLINE_CODE = /<code\b[^<>]*>[^<]*<\/code>/gi;
const SHORTCODE = /\[(\/?)([a-z][\w-]{0,60})(\s[^[\]]{0,2000})?\]/gi;
const BLOCK_TAG =
  /\s?(<\/?(?:p|div|h[1-6]|[uod]l|li|table|t(?:head|body|foot|[rhd])|blockquote|figure|figcaption|hr|br)\b[^<>]*>)\s?/gi;

const PLAIN_SHORTCODES: Record<string, string> = {
  caption: 'figure',
  wp_caption: 'figure',
  embed: 'p',
  code: 'pre',
  sourcecode: 'pre',
};

export interface Expansion {
  /** The address of an upload, by its id. */
  uploadOf: (id: string) => string | undefined;
  /** Told of each shortcode that only a plugin could show. */
  onDropped: (name: string) => void;
}

function expandShortcodes(html: string, { uploadOf, onDropped }: Expansion): string {
  const closed = new Set(Array.from(html.matchAll(/\[\/([\w-]+)\]/g), ([, name]) => name));
  // Brackets in code, as in $_GET[user_id], are no shortcode.
  const guarded = html.replace(INLINE_CODE, (code) => code.replaceAll('[', '&#91;'));
  return guarded.replace(SHORTCODE, (whole, slash: string, name: string, attributes: string = '') => {
    if (Object.hasOwn(PLAIN_SHORTCODES, name) && closed.has(name))
      return `<${slash}${PLAIN_SHORTCODES[name]}>`;
    const ids = name === 'gallery' && /ids=["']([\d, ]+)/.exec(attributes)?.[1];
    if (ids)
      return ids
        .split(',')
        .map((id) => `<p><img src="${uploadOf(id.trim()) ?? ''}"></p>`)
        .join('');
    const media = /^(video|audio|youtube|vimeo)$/.test(name) && /https?:[^\s"']+/.exec(attributes)?.[0];
    if (media) return `<iframe src="${media}"></iframe>`;
    // Writers use square brackets too, as in [sic].
    if (!closed.has(name) && name !== 'gallery' && !/^[a-z]+_\w+$/.test(name) && !attributes.includes('='))
      return whole;
    onDropped(name);
    return '';
  });
}

/** In the classic editor, an empty line is a new paragraph and a line break is one. */
function addParagraphs(html: string): string {
  return html
    .replace(/\s+/g, (space) => [' ', '\n', '\r'][Math.min(2, space.split('\n').length - 1)] ?? space)
    .replace(BLOCK_TAG, '$1')
    .replace(/<[^<>]*>|[\r\n]/g, (found) => ({ '\r': '<p>', '\n': '<br>' })[found] ?? found);
}

export function expandHtml(typed: string, expansion: Expansion): string {
  const outsideCode = (html: string, change: (part: string) => string): string =>
    html
      .split(CODE)
      .map((part, index) => (index % 2 ? part : change(part)))
      .join('');
  const html = outsideCode(typed, (part) => expandShortcodes(part, expansion));
  return typed.includes('<!-- wp:') ? html : outsideCode(html, addParagraphs);
}
