import { escapeMarkup } from '@parkota/api-contract/rules/escape-markup';
import { listed, type Notes } from './notes';

export interface Upload {
  address: string;
  alt: string;
  caption: string;
}

export interface ShortcodeSources {
  /** The uploads with these ids, or without any those that are attached to the post. Undefined for one that is unknown. */
  galleryOf(this: void, ids: string[], postId?: string): (Upload | undefined)[];
  notes: Notes;
}

const CODE_NAMES = [
  'sourcecode|source|code|crayon|cc[beiln]{0,4}(?:_\\w{1,20})?|plain|text|diff|patch',
  'bash|shell|powershell|ps|c|cpp|csharp|objc|go|golang|swift|java|scala|groovy|delphi|vb|vbnet|arduino|haskell',
  'javascript|js|jscript|perl|pl|php|python|py|ruby|rb|matlab|sql|css|html|xhtml|xml|yaml',
].join('|');
/** These highlighters show what their `<pre>` holds as text, whatever it looks like. */
const HIGHLIGHTED = /^<pre\b[^<>]*(?:\slang=|\blang:|\bbrush:)[^<>]*>(?!\s*<code)/i;
const CODE_START = new RegExp(`<(pre|code)\\b|\\[(${CODE_NAMES})(?:\\s[^[\\]]{0,500})?\\]`, 'gi');
const SHORTCODE = /(\[?)\[(\/?)([a-z][\w-]{0,60})(\s(?:"[^"]{0,2000}"|[^[\]"]){0,2000})?\](\]?)/gi;
const ATTRIBUTE = /(?<![\w-])([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))/g;

const isForm = (name: string): boolean => /(?<!plat|in|per|trans)form|ninja/i.test(name);

/** Highlighting plugins store code either as it was typed or escaped throughout. */
function codeBlock(code: string): string {
  const isEscaped = !/[<>]|&(?!#?\w+;)/.test(code);
  return `<pre>${isEscaped ? code : escapeMarkup(code)}</pre>`;
}

/** A `<pre>` or a `<code>`, up to its end tag. */
function codeElement(html: string, closer: string): string {
  const start = HIGHLIGHTED.exec(html)?.[0];
  if (start && html.includes('<', start.length) && !html.includes('&lt;'))
    return codeBlock(html.slice(start.length));
  // Brackets in code, as in $_GET[user_id], are no shortcode.
  return html.replaceAll('<?', '&lt;?').replaceAll('[', '&#91;') + closer;
}

/** Turns `[sourcecode]`, `[php]` and their like into `<pre>`, before anything reads what they hold as HTML. */
export function expandCode(html: string): string {
  const unclosed = new Set<string>();
  let [done, at] = ['', 0];
  for (const { 0: start, 1: element, 2: name, index } of html.matchAll(CODE_START)) {
    const closer = element ? `</${element}>` : `[/${name}]`;
    if (index < at || unclosed.has(closer)) continue;
    const end = html.indexOf(closer, index);
    if (end < 0) {
      unclosed.add(closer);
      continue;
    }
    done += html.slice(at, index);
    done += element
      ? codeElement(html.slice(index, end), closer)
      : codeBlock(html.slice(index + start.length, end));
    at = end + closer.length;
  }
  return done + html.slice(at);
}

function attributesOf(typed: string): Record<string, string | undefined> {
  return Object.fromEntries(
    Array.from(typed.matchAll(ATTRIBUTE), ([, name = '', ...values]) => [
      name.toLowerCase(),
      values.join(''),
    ]),
  );
}

function gallery(typed: string, { galleryOf, notes }: ShortcodeSources): string {
  const { ids, include, id } = attributesOf(typed);
  const uploads = galleryOf((ids ?? include)?.match(/\d+/g) ?? [], id);
  notes.add(
    uploads.length === 0 || uploads.includes(undefined)
      ? 'The export lacks pictures of its gallery. Export “All content” to get them.'
      : 'Its gallery is now one picture below another.',
  );
  return uploads
    .flatMap((upload) => upload ?? [])
    .map(
      ({ address, alt, caption }) =>
        `<figure><img src="${address}" alt="${escapeMarkup(alt)}">${caption}</figure>`,
    )
    .join('');
}

/** Gives what expands a post's shortcodes, part by part, and then says what it left out. */
export function shortcodeExpander(
  whole: string,
  sources: ShortcodeSources,
): { expand: (html: string) => string; finish: () => void } {
  const closed = new Set(Array.from(whole.matchAll(/\[\/([\w-]+)\]/g), ([, name]) => name));
  const closers = new Map<string, string>();
  const dropped: string[] = [];

  /** The HTML for its start and its end, or nothing if only its plugin could show it. */
  function htmlOf(name: string, typed: string): [start: string, end?: string] | undefined {
    const { caption = '', title, text, url, link, href, src, alt = '' } = attributesOf(typed);
    const address = (url ?? link ?? href)?.replaceAll('"', '%22');
    const media =
      /^(video|audio|youtube|vimeo|embed|iframe)$/.test(name) && /https?:[^\s"']+/.exec(typed)?.[0];
    if (media) return [`<iframe src="${media}"></iframe>`];
    if (name === 'gallery') return [gallery(typed, sources)];
    const file = src?.replaceAll('"', '%22') ?? address;
    if (file && /pdf/.test(name) && /\.pdf$/i.test(file)) return [`<iframe src="${file}"></iframe>`];
    if (file && /(image|img)$/.test(name) && /\.(jpe?g|png|gif|webp)$/i.test(file))
      return [`<p><img src="${file}" alt="${escapeMarkup(alt)}"></p>`];
    if (name.endsWith('heading') && text && !closed.has(name)) return [`<h2>${text}</h2>`];
    if (/button|btn/.test(name) && address?.match(/^(https?:|mailto:|tel:|[/#])/))
      return closed.has(name)
        ? [`<a href="${address}">`, '</a>']
        : [`<a href="${address}">${text ?? title ?? ''}</a>`];
    if (!closed.has(name)) return undefined;
    if (/^(wp_)?caption$/.test(name)) return ['<figure>', ` ${caption}</figure>`];
    return /^(embed|youtube|vimeo)$/.test(name) ? ['<p>', '</p>'] : undefined;
  }

  function expandOne(found: string, slash: string, name: string, typed: string, isIndex: boolean): string {
    if (slash) return closers.get(name) ?? ' ';
    const [start, end] = htmlOf(name, typed) ?? [];
    closers.set(name, end ?? ' ');
    if (start !== undefined) return start;
    // Writers use square brackets too, as in [sic] and room[max_len].
    const looksLikeOne = typed.includes('=') || (!isIndex && /^[a-z]+_\w+$/.test(name));
    if (!closed.has(name) && !looksLikeOne) return found;
    dropped.push(found);
    const { title } = attributesOf(typed);
    if (isForm(name)) return '<form></form>';
    // A tab or a question that opens has its heading here.
    return title && closed.has(name) ? `<p><strong>${title}</strong></p>` : ' ';
  }

  return {
    expand: (html) =>
      html.replace(
        SHORTCODE,
        (
          found,
          before: string,
          slash: string,
          name: string,
          typed: string = '',
          after: string,
          at: number,
        ) => {
          // Doubled brackets are how a shortcode is shown as text.
          if (before && after) return found.slice(1, -1);
          const code = found.slice(before.length, found.length - after.length);
          return before + expandOne(code, slash, name, typed, /\w/.test(html[at - 1] ?? '')) + after;
        },
      ),
    finish() {
      // Only a few are named, and those with settings may hold words.
      dropped.sort((a, b) => Number(b.includes('=')) - Number(a.includes('=')));
      if (dropped.length > 0)
        sources.notes.add(`Only a plugin could show these, so they are left out: ${listed(dropped)}.`);
    },
  };
}
