import { media } from '@parkota/kit';
import { FIRST_SCREEN_FIRST, STAND_IN_FONTS } from './first-paint';

function svgUrl(size: string, shapes: string): string {
  return `url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 ${size}'%3E${shapes}%3C/svg%3E")`;
}

const LATTICE = svgUrl(
  '40 40',
  "%3Cpath fill='none' stroke='%23fff' stroke-opacity='.16' d='M20 0C22 10 38 10 40 20 38 30 22 30 20 40 18 30 2 30 0 20 2 10 18 10 20 0ZM20 16l4 4-4 4-4-4zM0 4l4-4M36 0l4 4M40 36l-4 4M4 40l-4-4'/%3E",
);

/** Those of Android, Apple and Windows. A web font would weigh as much as all of a page's scripts. */
const DEVANAGARI = "'Noto Sans Devanagari', 'Kohinoor Devanagari', 'Nirmala UI'";

/**
 * The tokens other than colours, and the styles of bare elements. Only the server sends them, and tokens are
 * variables, so a section that was built last month follows a change of theme. A token's name is part of the section contract.
 */
export function themeCss(fontPath: string): string {
  return `
    @font-face { font-family: Bricolage; src: url(${fontPath}) format('woff2'); font-weight: 200 800; font-display: swap; }
    ${STAND_IN_FONTS}
    :root {
      --text: var(--ink); --soft: var(--muted); --accent: var(--sandstone); --line: var(--edge);
      --font-heading: Bricolage, 'Arial as Bricolage', 'Roboto as Bricolage', ${DEVANAGARI}, system-ui, sans-serif;
      --radius-control: 10px; --radius-card: 16px; --shadow: 0 16px 40px -12px rgb(var(--ink-rgb) / 28%);
      --gutter: 16px; --header-height: 60px; --dock-height: 48px;
      --lattice: ${LATTICE};
      text-size-adjust: 100%; -webkit-text-size-adjust: 100%;
    }
    ${media.medium} { :root { --gutter: 68px; --dock-height: 0px; } }
    ${media.wide} { :root { --header-height: 72px; } }
    *, ::before, ::after { box-sizing: border-box; margin: 0; }
    body {
      background: var(--sand); color: var(--text); overflow-wrap: break-word;
      font: 16px/1.6 system-ui, -apple-system, 'Segoe UI', Roboto, 'Noto Sans', ${DEVANAGARI}, sans-serif;
    }
    :is(main, footer) :is(a, button, input, select, textarea, summary, [id], [tabindex]), main {
      scroll-margin: calc(var(--header-height) + 16px) 0 calc(var(--dock-height) + 16px);
    }
    html:has(dialog[open]) { overflow: hidden; }
    dialog:not([open]) { display: none; }
    h1, h2, h3, h4 { font-family: var(--font-heading); font-weight: 700; line-height: 1.15; letter-spacing: -.02em; text-wrap: balance; }
    h1 { font-size: clamp(34px, 5vw, 60px); line-height: 1.05; letter-spacing: -.03em; }
    h2 { font-size: clamp(28px, 3.4vw, 44px); }
    h3 { font-size: 22px; }
    h4 { font-size: 18px; }
    #root :lang(hi) { letter-spacing: 0 !important; }
    #root :is(h1, h2, h3, h4):lang(hi) { line-height: 1.35; }
    ul, ol { padding: 0; list-style: none; }
    a { color: var(--accent); text-underline-offset: 3px; }
    address { font-style: normal; }
    img, svg, video { max-width: 100%; vertical-align: middle; }
    .icon { flex: none; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
    button, input, select, textarea { color: inherit; font: inherit; }
    button, summary { cursor: pointer; }
    summary { list-style: none; }
    summary::-webkit-details-marker { display: none; }
    fieldset { min-width: 0; padding: 0; border: 0; }
    [hidden] { display: none !important; }
    :focus-visible { outline: 3px solid var(--text); outline-offset: 2px; }
    [tabindex='-1']:focus { outline: none; }
    .travel { position: fixed; z-index: 60; }
    .travel[role=progressbar] {
      inset: 0 0 auto; height: 4px; background: var(--marigold);
      transform-origin: left; animation: loading 20s cubic-bezier(0, .9, .2, 1) both;
    }
    @keyframes loading { from { transform: scaleX(.05); } to { transform: scaleX(.97); } }
    .travel[role=alert] {
      inset: auto 12px calc(var(--dock-height) + 12px); max-width: 440px; margin: auto; padding: 14px 16px 4px;
      border-radius: var(--radius-card); background: var(--ink); color: #fff; box-shadow: 0 0 0 1px #fff5, var(--shadow);
    }
    .travel button { min-height: 44px; margin-right: 24px; padding: 0; border: 0; background: none; font-weight: 600; text-decoration: underline; outline-color: #fff; }
    ${FIRST_SCREEN_FIRST}
    @media (prefers-reduced-motion: reduce) { *, ::before, ::after { transition: none !important; } }
  `
    .replace(/\s*\n\s*/g, ' ')
    .replace(/ ?([{};]) /g, '$1');
}
