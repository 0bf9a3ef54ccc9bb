// What a visitor has put into a form and not yet sent. It lasts as long as their tab.
import { recall, remember } from '../parts/tab-storage';

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

interface Draft {
  inputs: [name: string, value: string][];
  /** Of a try that may have arrived, so that the next is known for a repeat. */
  key: string;
}

/** Those that the visitor sees. The spam trap stays out, so that a reload empties it. */
function controlsOf(form: HTMLFormElement): Control[] {
  return [...form.querySelectorAll<Control>('input:not([type=hidden], [tabindex]), textarea, select')];
}

function isTickable(control: Control): control is HTMLInputElement {
  return control.type === 'checkbox' || control.type === 'radio';
}

function isChanged(control: Control): boolean {
  if (isTickable(control)) return control.checked !== control.defaultChecked;
  if (!(control instanceof HTMLSelectElement)) return control.value !== control.defaultValue;
  return control.selectedIndex > 0 && !control.selectedOptions[0]?.defaultSelected;
}

export function saveDraft(name: string, form: HTMLFormElement, key: string): void {
  const inputs = controlsOf(form)
    .filter((control) => !isTickable(control) || control.checked)
    .map((control) => [control.name, control.value]);
  remember(name, { inputs, key });
}

export function forgetDraft(name: string): void {
  remember(name, undefined);
}

/** Puts a draft back, but never over what was typed before scripts arrived. Returns the draft's key. */
export function restoreDraft(name: string, form: HTMLFormElement): string {
  const draft = recall<Draft>(name);
  const controls = controlsOf(form);
  if (draft) {
    const saved = new URLSearchParams(draft.inputs);
    const chosen = new Set(
      controls.filter((each) => each.type === 'radio' && isChanged(each)).map((each) => each.name),
    );
    for (const control of controls.filter((each) => !isChanged(each) && !chosen.has(each.name))) {
      if (isTickable(control)) control.checked = saved.getAll(control.name).includes(control.value);
      else control.value = saved.get(control.name) || control.value;
    }
  }
  if (controls.some(isChanged)) saveDraft(name, form, draft?.key ?? '');
  return draft?.key ?? '';
}

/** Sets inputs by name, as if the visitor had. */
export function fillIn(form: HTMLFormElement, values: Record<string, string>): void {
  for (const control of controlsOf(form)) {
    const value = values[control.name];
    if (value === undefined) continue;
    control.value = value;
    control.dispatchEvent(new Event('input', { bubbles: true }));
  }
}
