// What a visitor sees while the next page is on its way, or cannot come. The theme has the styles.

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

export function showProgress(): void {
  clearNotice();
  timer = window.setTimeout(
    () => show('progressbar').setAttribute('aria-label', 'Loading the page'),
    UNNOTICED_MS,
  );
}

function button(textContent: string, onclick: () => void): HTMLElement {
  return Object.assign(document.createElement('button'), { type: 'button', textContent, onclick });
}

export function showOffline(tryAgain: () => void): void {
  const words = Object.assign(document.createElement('p'), {
    textContent: 'You seem to be offline: the connection is down, so that page did not open.',
  });
  show('alert', words, button('Try again', tryAgain), button('Dismiss', clearNotice));
}
