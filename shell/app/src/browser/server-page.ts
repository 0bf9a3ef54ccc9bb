// When React meets a failure or a mismatch as it takes over, it throws the server's page away, with all that was typed.

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const FIELDS = 'input:not([type=hidden], [type=file]), select, textarea';

const isTicked = (field: Field): field is HTMLInputElement => /checkbox|radio/.test(field.type);

const nameOf = (field: Field): string =>
  [field.form?.getAttribute('action'), field.name || field.id, isTicked(field) && field.value].join();

export interface ServerPage {
  /** Gives the fields that React has drawn afresh what was typed in the server's. */
  refill(): void;
  /** Puts the page back as the server sent it, to work by its links and forms alone. */
  restore(): void;
}

export function keepServerPage(root: HTMLElement): ServerPage {
  const copy = root.cloneNode(true);
  // A field keeps its value after it has left the page.
  const known = new Map<string, { field: Field; popup?: string }>();
  let focused: string | undefined;
  let top: number | undefined;

  function note(element: EventTarget | null): void {
    if (!(element instanceof Element)) return;
    const field = element.closest<Field>(FIELDS);
    if (field) known.set(nameOf(field), { field, popup: field.closest('dialog')?.id });
    focused = field ? nameOf(field) : undefined;
  }
  for (const field of root.querySelectorAll(FIELDS)) note(field);
  note(document.activeElement);
  root.addEventListener('focusin', ({ target }) => note(target));
  addEventListener('scroll', () => (top = scrollY), { passive: true });

  function refill(): void {
    const wasFocused = focused;
    for (const field of document.querySelectorAll<Field>(FIELDS)) {
      const old = known.get(nameOf(field))?.field;
      if (!old || old === field) continue;
      if (isTicked(field) && isTicked(old)) {
        if (field.checked !== old.checked) field.click();
      } else if (field.value !== old.value) {
        // Past React's own setter, so that it hears of the change as it would of typing.
        Reflect.set(Object.getPrototypeOf(field), 'value', old.value, field);
        for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
      }
      if (nameOf(field) === wasFocused) field.focus({ preventScroll: true });
    }
  }

  return {
    refill,
    restore() {
      const popup = known.get(focused ?? '')?.popup;
      document.documentElement.removeAttribute('data-hydrated');
      document.documentElement.setAttribute('data-returning', '');
      root.replaceWith(copy);
      // Without scripts a popup shows by being the address's target, which a copy is not until it is named again.
      if (popup || location.hash) location.replace(popup ? `#${popup}` : location.hash);
      refill();
      if (top !== undefined) scrollTo(0, top);
    },
  };
}
