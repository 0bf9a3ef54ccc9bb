import { PREVIEW_PATH } from '@parkota/contract/shell';
import type { LocalRelease } from '../releases/release-store';

export const LEAVE_PATH = `${PREVIEW_PATH}/leave`;

const STYLE = `
  body { padding-bottom: 52px; }
  #parkota-preview {
    position: fixed; inset: auto 0 var(--dock-height); z-index: 30;
    display: flex; justify-content: center; align-items: center; gap: 16px; min-height: 52px; padding: 4px 16px;
    background: var(--marigold); color: var(--ink); font-size: 14px; line-height: 1.3;
  }
  #parkota-preview p { min-width: 0; overflow-wrap: anywhere; }
  #parkota-preview button {
    min-height: 44px; padding: 0 14px; border: 1.5px solid; border-radius: var(--radius-control);
    background: none; font-weight: 600; white-space: nowrap;
  }
  :is(main, footer) :is(a, button, input, select, textarea) { scroll-margin-bottom: 116px !important; }
`.replace(/\s+/g, ' ');

export function releaseNotice({ name, version }: LocalRelease): string {
  return [
    `<p><b>Preview of ${name}</b> ${version}. Only this browser sees it.</p>`,
    `<form method="post" action="${LEAVE_PATH}"><button>Leave preview</button></form>`,
  ].join('');
}

export const DRAFT_NOTICE = '<p><b>Preview of a draft.</b> Visitors do not see it yet.</p>';

/** Plain HTML outside the app's root, so that it shows in every layout and works whatever the release does. */
export function previewBar(notice: string): string {
  return `<style>${STYLE}</style><aside id="parkota-preview" aria-label="Preview">${notice}</aside>`;
}

export function withAddition(html: string, addition: string): string {
  return html
    .replace('</head>', '<meta name="robots" content="noindex"></head>')
    .replace(/<\/body><\/html>$/, `${addition}</body></html>`);
}
