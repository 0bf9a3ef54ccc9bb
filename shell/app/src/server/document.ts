import { hash } from 'node:crypto';
import { escapeMarkup } from '@parkota/api-contract/rules/escape-markup';
import { BOOT_ELEMENT_ID, isStylesheet, type PageJob } from '@parkota/contract/shell';
import { PAGE_TAG, type Head, type HeadTag } from '../head';
import { SITE_LANGUAGE } from '../words';
import { themeCss } from './theme';

/** JSON in which no text can end the script element that holds it. */
function embed(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

function tagHtml([element, attributes]: HeadTag): string {
  const pairs = Object.entries(attributes).map(([name, value]) => `${name}="${escapeMarkup(value)}"`);
  return `<${element} ${pairs.join(' ')} ${PAGE_TAG}>`;
}

interface DocumentParts extends PageJob {
  head: Head;
  jsonLd: object[];
  styles: string;
  body: string;
}

let theme: string | undefined;

/** Every script is named here, so that none waits to be discovered; none holds up the first paint. */
export function documentHtml({ boot, app, preload, head, jsonLd, styles, body }: DocumentParts): string {
  theme ??= themeCss(app.font);
  const { palette, logo } = boot.site;
  // A browser keeps a tab's icon for days, whatever it is told, unless its address changes.
  const look = `?v=${hash('sha1', logo?.src ?? palette.sandstone + palette.marigold).slice(0, 6)}`;
  return [
    `<!doctype html><html lang="${escapeMarkup(head.lang)}"><head><meta charset="utf-8">`,
    '<meta name="viewport" content="width=device-width,initial-scale=1">',
    `<title>${escapeMarkup(head.title)}</title>`,
    ...head.tags.map(tagHtml),
    `<meta name="theme-color" content="${palette.ink}">`,
    `<link rel="icon" href="/_parkota/icon.svg${look}" type="image/svg+xml">`,
    `<link rel="apple-touch-icon" href="/_parkota/icon.png${look}">`,
    `<link rel="preload" href="${app.font}" as="font" type="font/woff2" crossorigin>`,
    `<style>${theme}</style>${styles}`,
    ...preload.filter(isStylesheet).map((path) => `<link rel="stylesheet" href="${path}">`),
    `</head><body><div id="root" lang="${boot.site.language ?? SITE_LANGUAGE}">${body}</div>`,
    ...jsonLd.map((item) => `<script type="application/ld+json" ${PAGE_TAG}>${embed(item)}</script>`),
    `<script type="application/json" id="${BOOT_ELEMENT_ID}">${embed(boot)}</script>`,
    ...preload
      .filter((path) => !isStylesheet(path))
      .map((path) => `<link rel="preload" href="${path}" as="script" fetchpriority="low">`),
    // Before the others, so that it hears their errors.
    app.devScript ? `<script src="${app.devScript}"></script>` : '',
    // Not `defer`: Chromium returns to the fragment when parsing ends, and would take the focus from a visitor
    // who is already typing in a popup.
    `<script async src="${app.script}" fetchpriority="low"></script>`,
    '</body></html>',
  ].join('');
}
