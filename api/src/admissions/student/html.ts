import { escapeMarkup } from '@parkota/api-contract/rules/escape-markup';

/** Markup that is safe to put in a page. */
export class Html {
  constructor(readonly markup: string) {}
}

type Part = Html | Html[] | string | number | false | null | undefined;

function markupOf(part: Part): string {
  if (Array.isArray(part)) return part.map(markupOf).join('');
  if (part instanceof Html) return part.markup;
  return part ? escapeMarkup(String(part)) : '';
}

/** Escapes every value that is not markup already, and leaves out those that are false, zero or missing. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Html {
  return new Html(strings.map((string, place) => string + markupOf(parts[place])).join(''));
}
