import type { KeyboardEvent } from 'react';

const INPUTS = 'input, textarea, select';

/** Puts the focus in the field at `path`, or in the first one of the group or list that stands there. */
export function focusField(form: HTMLElement, path: string): void {
  const place = form.querySelector(`[data-path="${CSS.escape(path)}"]`);
  const shown = (selector: string): HTMLElement | undefined =>
    [...(place?.querySelectorAll<HTMLElement>(selector) ?? [])].find((control) => control.offsetParent);
  const control = shown('[aria-invalid]') ?? shown(INPUTS) ?? shown('button');
  control?.focus({ preventScroll: true });
  control?.scrollIntoView({ block: 'center', behavior: 'instant' });
}

/** A browser sends a form on Enter, which would publish what is half written. Here it leads to the next field. */
export function enterMovesOn(event: KeyboardEvent<HTMLFormElement>): void {
  const { target, currentTarget, key, nativeEvent } = event;
  if (key !== 'Enter' || nativeEvent.isComposing || !(target instanceof HTMLElement)) return;
  if (!target.matches('input:not([type=file]), textarea[data-line]')) return;
  event.preventDefault();
  const scope = target.closest('dialog') ?? currentTarget;
  const inputs = [...scope.querySelectorAll<HTMLElement>(INPUTS)].filter((input) => input.offsetParent);
  inputs[inputs.indexOf(target) + 1]?.focus();
}
