import type { FrameMessage } from '@parkota/api-contract/rules/draft-frame';

export const FRAME_SCRIPT_PATH = '/_parkota/draft-frame.js';
export const FRAME_SCRIPT = `<script src="${FRAME_SCRIPT_PATH}"></script>`;

/** Runs in a draft's frame. It is sent there as its own source, so it can use nothing from outside itself. */
export function frameClient(): void {
  if (window === parent) return;
  // A browser says that it wants a frame only to a secure origin, and elsewhere the draft comes with its bar.
  document.getElementById('parkota-preview')?.remove();
  // Every band is laid out at once, as after Back, so that a place on the page is where it will stay.
  document.documentElement.setAttribute('data-returning', '');
  // The frame is named after the part to show, or its words.
  // A fragment, or a modal, would take the focus from the editor's form.
  const words = window.name.startsWith('text=') && window.name.slice('text='.length);
  const showing = [...document.querySelectorAll<HTMLElement>('main *, footer *')].filter(
    (element) => words && element.textContent.includes(words) && element.offsetParent,
  );
  const part =
    showing.find((element, at) => !element.contains(showing[at + 1] ?? null)) ??
    document.getElementById(window.name);
  if (part?.matches('dialog')) {
    part.setAttribute('open', '');
    part.style.boxShadow = '0 0 0 100vmax rgb(var(--night-rgb) / 70%)';
  } else if (part) {
    // `scrollIntoView` would move the editor too. A fifth of the frame is left for the site's header.
    scrollTo({ top: part.getBoundingClientRect().top - innerHeight / 5, behavior: 'instant' });
  }
  // The page's policy lets nobody but the admin be its parent.
  const tell = (message: FrameMessage): void => parent.postMessage(message, '*');
  const description = document.querySelector<HTMLMetaElement>('meta[name=description]')?.content ?? '';
  tell({ title: document.title, description });
  const folds = (): HTMLDetailsElement[] => [
    ...document.querySelectorAll<HTMLDetailsElement>('main details'),
  ];
  const tellPlace = (): void => tell({ place: { top: scrollY, opened: folds().map(({ open }) => open) } });
  for (const type of ['scroll', 'toggle'])
    addEventListener(type, tellPlace, { capture: true, passive: true });

  addEventListener('message', ({ source, data }: MessageEvent<FrameMessage>) => {
    if (source !== parent || !('place' in data)) return;
    for (const [at, fold] of folds().entries()) fold.open = data.place.opened[at] ?? fold.open;
    scrollTo({ top: data.place.top, behavior: 'instant' });
  });

  // A tap finds its field, and follows no link.
  function point(event: MouseEvent): void {
    const element = event.target instanceof Element ? event.target : null;
    if (element?.closest('a')) {
      event.preventDefault();
      event.stopPropagation();
    }
    if (element?.closest('main') && !element.closest('summary, button, input, select, textarea')) {
      tell({ tapped: element.textContent });
    }
  }
  document.addEventListener('click', point, { capture: true });
}
