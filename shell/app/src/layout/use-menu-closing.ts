import { useEffect, useRef, type RefObject } from 'react';

function openDetails(header: HTMLElement): HTMLDetailsElement[] {
  return [...header.querySelectorAll<HTMLDetailsElement>('details[open]')];
}

function closeAll(header: HTMLElement): void {
  for (const details of openDetails(header)) details.open = false;
  // A group that is open by hover stays shut until the pointer has left it.
  const hovered = header.querySelector<HTMLElement>('nav > :hover');
  hovered?.setAttribute('data-dismissed', '');
  hovered?.addEventListener('pointerleave', () => hovered.removeAttribute('data-dismissed'), { once: true });
}

/** What native elements leave undone: the menu closes on a choice, on Escape, on Back and Forward, and when attention moves away. */
export function useMenuClosing(): RefObject<HTMLElement | null> {
  const ref = useRef<HTMLElement>(null);

  useEffect(() => {
    const header = ref.current;
    if (!header) return undefined;
    const stop = new AbortController();
    const options = { signal: stop.signal };

    document.addEventListener(
      'click',
      ({ target }) => {
        if (target instanceof Element && (!header.contains(target) || target.closest('a'))) closeAll(header);
      },
      options,
    );
    document.addEventListener(
      'focusin',
      ({ target }) => {
        // Only for the keyboard: a group that closed under a finger would move the next one away from its tap.
        if (!(target instanceof Element) || !target.matches(':focus-visible')) return;
        for (const details of openDetails(header)) {
          if (!details.parentElement?.contains(target)) details.open = false;
        }
      },
      options,
    );
    document.addEventListener(
      'keydown',
      ({ key }) => {
        if (key !== 'Escape') return;
        const opener = openDetails(header).find((details) => details.offsetParent);
        closeAll(header);
        opener?.querySelector('summary')?.focus();
      },
      options,
    );
    for (const type of ['popstate', 'pagehide']) addEventListener(type, () => closeAll(header), options);
    return () => stop.abort();
  }, []);

  return ref;
}
