import { headOf, PAGE_TAG } from '../head';
import type { View } from '../view';
import { SITE_LANGUAGE } from '../words';
import { returnTo, type Place } from './place';

export function replaceHead(view: View): void {
  const { title, lang, tags } = headOf(view);
  document.title = title;
  document.documentElement.lang = lang;
  document.getElementById('root')?.setAttribute('lang', view.site.language ?? SITE_LANGUAGE);
  for (const old of document.querySelectorAll(`[${PAGE_TAG}]`)) old.remove();
  for (const [name, attributes] of tags) {
    const element = document.createElement(name);
    for (const [attribute, value] of Object.entries({ ...attributes, [PAGE_TAG]: '' })) {
      element.setAttribute(attribute, value);
    }
    document.head.append(element);
  }
}

/** Puts the scroll and the focus where a page load would: a screen reader then reads the new page's heading. */
export function arrive(place: Place | 'start'): void {
  // Before anything is laid out: this lets the bands below the first screen wait, as they do in a page load.
  document.documentElement.toggleAttribute('data-arriving', place === 'start' && !location.hash);
  if (place !== 'start' && returnTo(place)) return;
  const fragment =
    place === 'start' && location.hash ? document.getElementById(location.hash.slice(1)) : null;
  const start = fragment ?? document.querySelector<HTMLElement>('h1') ?? document.querySelector('main');
  if (start && start.tabIndex < 0) start.tabIndex = -1;
  // A popup that has opened again keeps the focus.
  if (!document.activeElement?.closest('dialog[open]')) start?.focus({ preventScroll: true });
  if (fragment) fragment.scrollIntoView();
  else if (place === 'start') scrollTo(0, 0);
}
