// What a visitor sees while the next page is on its way, or cannot come. The theme has the styles.
import type { Site } from '@parkota/contract';
import { wordsOf } from '@parkota/kit';
import { LAYOUT_WORDS } from '../words';

/** A page that comes sooner needs no sign. */
const UNNOTICED_MS = 150;

let notice: HTMLElement | undefined;
let timer: number | undefined;

export function clearNotice(): void {
  clearTimeout(timer);
  notice?.remove();
}

function show(role: string, ...content: (string | Node)[]): HTMLElement {
  clearNotice();
  notice = Object.assign(document.createElement('div'), { className: 'travel' });
  notice.setAttribute('role', role);
  notice.append(...content);
  // An open popup covers all that is not inside it.
  (document.querySelector('dialog[open]') ?? document.body).append(notice);
  return notice;
}

export function showProgress(site: Site): void {
  clearNotice();
  timer = window.setTimeout(
    () => show('progressbar').setAttribute('aria-label', wordsOf(LAYOUT_WORDS, site).loading),
    UNNOTICED_MS,
  );
}

function button(textContent: string, onclick: () => void): HTMLElement {
  return Object.assign(document.createElement('button'), { type: 'button', textContent, onclick });
}

export function showOffline(site: Site, retry: () => void): void {
  const { offline, tryAgain, dismiss } = wordsOf(LAYOUT_WORDS, site);
  const words = Object.assign(document.createElement('p'), { textContent: offline });
  show('alert', words, button(tryAgain, retry), button(dismiss, clearNotice));
}
