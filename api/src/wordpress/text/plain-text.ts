import { oneLine, parseHtml, textIn } from './html';
import { tidyHtml } from './tidy-html';

const NO_FORMATTING =
  /<(?!\/?(?:a|b|br|code|del|div|em|font|h\d|i|img|li|mark|[ou]l|p|s|small|span|strong|su[bp]|u)(?:\s[^<>=]*=[^<>]*|\s*\/?)>)/gi;

/** A title or a name, without its formatting. Any other `<` is its writer's own, as in "a<b" or "the <script> tag". */
export function toPlainText(html: string): string {
  if (!/[<&]/.test(html)) return oneLine(html);
  const nodes = parseHtml(html.replace(NO_FORMATTING, '&lt;'));
  return oneLine(textIn(tidyHtml(nodes, { notes: new Set(), base: new URL('https://old-site.invalid') })));
}
