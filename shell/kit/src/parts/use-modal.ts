import { useEffectEvent, useLayoutEffect, type RefObject } from 'react';
import { onThisEntry, recall, remember } from './tab-storage';

export const hasModals = (): boolean => typeof window.HTMLDialogElement?.prototype.showModal === 'function';

function show(dialog: HTMLDialogElement): void {
  if (dialog.hasAttribute('open')) return;
  const focused = document.activeElement;
  if (hasModals()) dialog.showModal();
  else dialog.setAttribute('open', '');
  // Someone who was already typing in it, before scripts arrived, goes on where they were.
  if (focused instanceof HTMLElement && dialog.contains(focused)) focused.focus();
}

/** What had the focus. A dialog that came back by itself, or a tap in Safari, leaves only a link to go by. */
function openerOf(dialog: HTMLDialogElement): Element | null {
  const focused = document.activeElement;
  const isControl =
    focused instanceof HTMLElement && !focused.matches('body, main') && !dialog.contains(focused);
  return isControl ? focused : document.querySelector(`a[href="#${CSS.escape(dialog.id)}"]`);
}

/** Shows a dialog while `open`. Back and a reload find it as it was left: `reopen` is called if that was open. */
export function useModal(
  ref: RefObject<HTMLDialogElement | null>,
  id: string,
  open: boolean,
  reopen: () => void,
): void {
  // A layout effect, so that a dialog which is on show without scripts is not hidden for a frame, with its focus.
  const resume = useEffectEvent(() => {
    if (open || !ref.current || (location.hash !== `#${id}` && !recall(onThisEntry(`open:${id}`)))) return;
    show(ref.current);
    reopen();
  });
  useLayoutEffect(() => resume(), []);

  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!open || !dialog) return undefined;
    const [opener, path] = [openerOf(dialog), location.pathname];
    const mark = onThisEntry(`open:${id}`);
    show(dialog);
    remember(mark, true);
    return () => {
      if (hasModals()) dialog.close();
      else dialog.removeAttribute('open');
      // A visitor who left the page did not close it.
      if (location.pathname !== path) return;
      remember(mark, undefined);
      if (location.hash === `#${id}`)
        history.replaceState(history.state, '', location.pathname + location.search);
      // React restores the focus that it found when a commit began, so the browser's own return does not hold.
      queueMicrotask(
        () => opener instanceof HTMLElement && !document.querySelector('dialog[open]') && opener.focus(),
      );
    };
  }, [ref, id, open]);
}
