// Where a visitor was on a page: how far down, which answers were open, and which control had the focus.
import { recall, remember } from './session-store';

/** An element, by what it says and by which of those that say the same it is. It survives a page's being drawn again. */
type Mark = [words: string, among: number];

export interface Place {
  top: number;
  open: Mark[];
  focus?: Mark;
}

const CONTROLS = 'a[href], button, summary, input, select, textarea';
const SUMMARIES = 'main summary';

const wordsOf = (element: Element): string =>
  element.tagName +
  (element.getAttribute('href') ?? element.getAttribute('name') ?? element.textContent.slice(0, 80));

const alike = (selector: string, words: string): HTMLElement[] =>
  [...document.querySelectorAll<HTMLElement>(selector)].filter((element) => wordsOf(element) === words);

function markOf(selector: string, element: HTMLElement): Mark {
  const words = wordsOf(element);
  return [words, alike(selector, words).indexOf(element)];
}

const find = (selector: string, [words, among]: Mark): HTMLElement | undefined =>
  alike(selector, words)[among];

export function savePlace(key: string): void {
  const { activeElement: focused } = document;
  const open = [...document.querySelectorAll<HTMLElement>('main details[open] > summary')];
  const place: Place = {
    top: scrollY,
    open: open.map((summary) => markOf(SUMMARIES, summary)),
    focus:
      focused instanceof HTMLElement && focused.matches(CONTROLS) ? markOf(CONTROLS, focused) : undefined,
  };
  remember(`place:${key}`, JSON.stringify(place));
}

export const savedPlace = (key?: string): Place | undefined =>
  JSON.parse(recall(`place:${key}`) ?? 'null') ?? undefined;

/** False when the focus could not be given back, as to a link of the closed menu. */
export function returnTo({ top, open, focus }: Place): boolean {
  const wanted = open.map((mark) => find(SUMMARIES, mark));
  for (const summary of document.querySelectorAll<HTMLElement>(SUMMARIES))
    summary.parentElement?.toggleAttribute('open', wanted.includes(summary));
  const control = focus && find(CONTROLS, focus);
  control?.focus({ preventScroll: true });
  scrollTo(0, top);
  return control === document.activeElement;
}

/** After a reload, the browser looks for the place among closed answers and bands whose heights are still guesses. */
export function returnAfterLoad(): void {
  const place = savedPlace(history.state?.key);
  if (!place) return;
  document.documentElement.setAttribute('data-returning', '');
  returnTo(place);
}
