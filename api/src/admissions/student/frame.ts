import type { StoredSettings } from '@parkota/api-contract';
import { paletteOf } from '@parkota/api-contract/rules/colours';
import { html, Html } from './html';
import { STUDENT_PATH } from './student-link';

export const FONT_PATH = `${STUDENT_PATH}/headings.woff2`;

const STYLE = `
  @font-face { font-family: Headings; src: url(${FONT_PATH}); font-weight: 700; font-display: optional }
  * { box-sizing: border-box; margin: 0 }
  body { background: var(--sand); color: var(--ink); font: 16px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
  h1, h2, header a, dd { font-family: Headings, system-ui, sans-serif; font-weight: 700; line-height: 1.2 }
  h1 { font-size: 28px } h2 { font-size: 21px }
  :focus-visible { outline: 3px solid var(--teal); outline-offset: 2px }
  header { background: #fff }
  header a, .band > div, .cards { max-width: 640px; margin: auto; padding: 24px 16px }
  header a { display: flex; align-items: center; gap: 10px; min-height: 60px; padding-block: 8px; color: inherit; font-size: 20px; text-decoration: none }
  header img { max-width: 200px; height: 40px; width: auto; object-fit: contain } header svg { flex: none }
  .band { background: var(--ink); color: #fff } .band p, dt { color: var(--mist) }
  .band > div, .cards, section, form { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px }
  dl { display: flex; flex-wrap: wrap; gap: 8px 28px; margin-top: 8px } dt { font-size: 14px } dd { font-size: 21px }
  dl > :last-child dd { color: var(--marigold) }
  .cards { gap: 16px }
  section { padding: 20px 16px; border: 1px solid var(--edge); border-radius: 16px; background: #fff }
  small, .quiet { display: block; color: var(--muted); font-size: 14px; font-weight: 400 }
  .late, .fault { color: #a1231a; font-weight: 600 } .done { color: var(--teal); font-weight: 600 }
  .notice { padding: 12px 16px; border-radius: 10px; background: var(--mint) } .notice.bad { background: var(--peach) }
  .button { display: grid; place-items: center; min-height: 48px; padding: 8px 20px; border: 2px solid var(--sandstone); border-radius: 10px; background: var(--sandstone); color: #fff; font: inherit; font-weight: 600; text-decoration: none; cursor: pointer }
  button.button { background: #fff; color: var(--sandstone) }
  .qr { width: 232px; max-width: 100%; margin: auto } .qr svg { display: block }
  code { padding: 12px; border-radius: 10px; background: var(--sand); font: 600 17px/1.3 system-ui, sans-serif; text-align: center; -webkit-user-select: all; user-select: all }
  label { font-weight: 600 }
  input { width: 100%; height: 48px; margin-top: 4px; padding: 0 12px; border: 1px solid #83879b; border-radius: 10px; color: inherit; font: inherit; font-weight: 400 }
  input[aria-invalid] { border: 2px solid #a1231a }
  ul { padding: 0; list-style: none }
  li { display: flex; justify-content: space-between; gap: 16px; padding: 10px 0; border-top: 1px solid var(--edge) }
  li > :last-child { flex: none; text-align: right }
  li a { display: flex; align-items: center; min-height: 44px; color: var(--sandstone); font-weight: 600 }
`;

const ARCH = html`<svg width="26" height="30" viewBox="0 0 102 118" aria-hidden="true">
  <path fill="var(--sandstone)" d="M0 118V58C0 24 38 22 51 0C64 22 102 24 102 58V118Z" />
  <path fill="var(--marigold)" d="M30 118V72C30 58 46 57 51 48C56 57 72 58 72 72V118Z" />
</svg>`;

/** A whole page in the site's colours. Its title names nobody, since a browser's history keeps it. */
export function framePage(
  { name, logo, logoStandsAlone, colours }: StoredSettings,
  { title, language = 'en', style: own = '' }: { title: string; language?: string; style?: string },
  band: Html,
  cards?: Html,
): string {
  const tokens = Object.entries(paletteOf(colours)).map(([token, colour]) => `--${token}: ${colour}`);
  const style = new Html(`<style>:root { ${tokens.join('; ')} }${STYLE}${own}</style>`);
  const isNamed = !logo || !logoStandsAlone;
  const mark = logo
    ? html`<img src="${logo.sources[0]?.src ?? logo.src}" alt="${!isNamed && name}" />`
    : ARCH;
  return html`<!doctype html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex, nofollow" />
        <title>${title} | ${name}</title>
        <link rel="icon" href="/_parkota/icon.svg" />
        ${style}
      </head>
      <body>
        <header><a href="/" rel="noreferrer">${mark}${isNamed && name}</a></header>
        <main>
          <div class="band"><div>${band}</div></div>
          <div class="cards">${cards}</div>
        </main>
      </body>
    </html>`.markup;
}
