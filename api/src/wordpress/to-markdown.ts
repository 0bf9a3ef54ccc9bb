import Turndown from 'turndown';

export interface Converted {
  markdown: string;
  /** The pictures that it shows and the uploads that it links to, as its text spells them. */
  files: string[];
  /** The names of the elements that were left out. */
  dropped: string[];
}

const NEVER_SHOWN = ['SCRIPT', 'STYLE', 'NOSCRIPT', 'FORM', 'OBJECT', 'TEMPLATE', 'SVG'];
const EMBEDS = ['IFRAME', 'VIDEO', 'AUDIO', 'EMBED'];
const IS_UPLOAD = /\/uploads\/.*\.(jpe?g|png|gif|webp|avif|svg|pdf|mp4|webm)$/i;

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** Text without its tags and entities. */
export function toPlainText(html: string): string {
  if (!/[<&]/.test(html)) return oneLine(html);
  const service = new Turndown().remove(['script', 'style']);
  service.escape = (text) => text;
  service.addRule('words', {
    filter: (node) => !NEVER_SHOWN.includes(node.nodeName),
    replacement: (content, node) => (/^(P|BR|DIV|LI|H\d)$/.test(node.nodeName) ? ` ${content} ` : content),
  });
  return oneLine(service.turndown(html));
}

/** Whole, and safe between Markdown's brackets. Undefined for one that a page would not link to. */
export function toAddress(given: string | null | undefined, base: string): URL | undefined {
  const url = given
    ? URL.parse(
        given.trim().replace(/[() ]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`),
        base,
      )
    : null;
  return url && /^(https?|mailto|tel):$/.test(url.protocol) ? url : undefined;
}

export const siteOf = ({ hostname }: URL): string => hostname.replace(/^www\./, '');

function addTables(service: Turndown): void {
  service.addRule('cell', {
    filter: ['th', 'td'],
    replacement: (content) => `| ${oneLine(content).replaceAll('|', '\\|')} `,
  });
  service.addRule('row', { filter: 'tr', replacement: (content) => `${content}|\n` });
  service.addRule('rows', { filter: ['thead', 'tbody', 'tfoot'], replacement: (content) => content });
  service.addRule('table', {
    filter: 'table',
    replacement(content) {
      const lines = content.split('\n').filter((line) => line.trim());
      const [head = '', ...rows] = lines.filter((line) => line.startsWith('|'));
      const widthOf = (row: string): number => row.split(/(?<!\\)\|/).length - 2;
      const width = rows.reduce((most, row) => Math.max(most, widthOf(row)), Math.max(1, widthOf(head)));
      const caption = lines.filter((line) => !line.startsWith('|')).join('\n');
      const top = head && `${head}${' |'.repeat(width - widthOf(head))}\n|${' --- |'.repeat(width)}`;
      return `\n\n${caption}\n\n${[top, ...rows].join('\n')}\n\n`;
    },
  });
}

/** `base` is the post's old address. Links within its site become paths, which the redirects then serve. */
export function toMarkdown(html: string, base: string): Converted {
  const [files, dropped] = [new Set<string>(), new Set<string>()];
  const isDropped = ({ nodeName }: HTMLElement): boolean => NEVER_SHOWN.includes(nodeName.toUpperCase());
  const service = new Turndown({
    headingStyle: 'atx',
    bulletListMarker: '-',
    emDelimiter: '*',
    hr: '---',
    br: '',
  });
  addTables(service);

  function linkTo(url: URL): string {
    if (IS_UPLOAD.test(url.pathname)) files.add(url.href);
    else if (siteOf(url) === siteOf(new URL(base))) return url.pathname + url.search + url.hash;
    return url.href;
  }

  service.addRule('link', {
    filter: 'a',
    replacement(content, node) {
      const href = node.getAttribute('href');
      const url = href?.startsWith('#') ? undefined : toAddress(href, base);
      // WordPress links a picture to its own larger copy.
      const isZoom =
        url && IS_UPLOAD.test(url.pathname) && !node.textContent?.trim() && !url.pathname.endsWith('.pdf');
      return url && content.trim() && !isZoom ? `[${oneLine(content)}](${linkTo(url)})` : content;
    },
  });
  service.addRule('picture', {
    filter: 'img',
    replacement(_, node) {
      const url = toAddress(node.getAttribute('data-src') ?? node.getAttribute('src'), base);
      if (!url) return '';
      files.add(url.href);
      return `![${service.escape(oneLine(node.getAttribute('alt') ?? ''))}](${url.href})`;
    },
  });
  service.addRule('embed', {
    filter: ({ nodeName }) => EMBEDS.includes(nodeName),
    replacement(_, node) {
      const url = toAddress((node.querySelector('source') ?? node).getAttribute('src'), base);
      return url
        ? `\n\n[${service.escape(oneLine(node.getAttribute('title') ?? '') || url.href)}](${linkTo(url)})\n\n`
        : '';
    },
  });
  service.addRule('code', {
    filter: 'pre',
    replacement(_, node) {
      for (const lineBreak of Array.from(node.querySelectorAll('br'))) lineBreak.replaceWith('\n');
      const code = (node.textContent ?? '').replace(/^\n/, '').trimEnd();
      const longest = (code.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 2);
      const fence = '`'.repeat(longest + 1);
      return `\n\n${fence}\n${code}\n${fence}\n\n`;
    },
  });
  service.addRule('struck', { filter: ['del', 's'], replacement: (content) => `~~${content}~~` });
  service.addRule('dropped', {
    filter: isDropped,
    replacement(_, { nodeName }) {
      dropped.add(nodeName.toLowerCase());
      return '';
    },
  });

  const markdown = service.turndown(html).replaceAll('\0', '');
  return {
    markdown,
    files: [...files].filter((file) => markdown.includes(`](${file})`)),
    dropped: [...dropped],
  };
}
