// A language is a layer of texts over the English, which alone holds numbers, pictures, links and the order of things.
import { hasSameFacts, keepsDenials, keepsFacts, keepsNames, keepsSubject } from './facts';
import type { Data, FieldSchema } from './field-schema';
import { presentPlace } from './former-names';
import { readInHindi } from './hindi-phrases';
import type { LinkedPages } from './page-links';
import { translatablesOf, type Translatable } from './translatable';

export interface TranslatedText extends Pick<Translatable, 'key' | 'field'> {
  /** What it is a translation of. */
  english: string;
  text: string;
  isByModel?: boolean;
  /** Its English was gone at the last save. It is kept in case that very text comes back. */
  isSpare?: boolean;
}

// Not an interface, so that it passes for `Data`.
export type Layer = {
  texts: TranslatedText[];
  /** The pages that its links were written to. */
  links?: LinkedPages;
};

export const isLayer = (data: Data | null | undefined): data is Layer => Array.isArray(data?.texts);

/** An English text with what a layer has for it. */
export interface MatchedText extends Translatable {
  translated?: TranslatedText;
  /** The Hindi that needs no translator: a default's, or a duration's. */
  fallback: string;
  state: 'missing' | 'outdated' | 'translated';
}

/** The share of their words that a line and its edited form must have in common. */
const LEAST_LIKENESS = 0.75;
/** Looking for edited lines compares each with each. */
const MOST_COMPARED = 50;

function likeness(before: string, now: string): number {
  const wordsIn = (text: string): Set<string> => new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu));
  const [a, b] = [wordsIn(before), wordsIn(now)];
  return (2 * [...a].filter((word) => b.has(word)).length) / (a.size + b.size || 1);
}

function fallbackOf({ schema, english }: Translatable): string {
  return (schema.default === english ? schema.hi : undefined) ?? readInHindi(english) ?? '';
}

export const sourceOf = ({ field, english }: Pick<Translatable, 'field' | 'english'>): string =>
  `${field}\n${english}`;

/** The layer under the names that its fields have now. A text whose place is unchanged stays the same object. */
export function presentLayer(schema: FieldSchema, layer: Layer): Layer {
  const texts = layer.texts.map((one) => {
    const place = presentPlace(schema, one);
    return place.field === one.field ? one : { ...one, ...place };
  });
  return { ...layer, texts };
}

/**
 * A translation goes to the same English in the same field, wherever that stands now. Failing that it stays with its
 * row, as outdated. Position never counts, so moving, adding or removing a row gives no other row its words.
 */
export function matchLayer(schema: FieldSchema, data: Data, layer: Layer): MatchedText[] {
  const { texts } = presentLayer(schema, layer);
  const present = translatablesOf(schema, data);
  const byKey = new Map(texts.filter(({ isSpare }) => !isSpare).map((one) => [one.key, one]));
  const bySource = new Map(texts.map((one) => [sourceOf(one), one]));
  const found = present.map((one) => {
    const own = byKey.get(one.key);
    return own && sourceOf(own) === sourceOf(one) ? own : bySource.get(sourceOf(one));
  });

  const used = new Set(found);
  const keys = new Set(present.map(({ key }) => key));
  const stray = [...byKey.values()].filter((one) => !used.has(one) && !keys.has(one.key));
  function earlierFormOf({ key, field, english, isLoose }: Translatable): TranslatedText | undefined {
    const own = byKey.get(key);
    if (own?.field === field && !used.has(own)) return own;
    if (!isLoose || stray.length > MOST_COMPARED) return undefined;
    const alike = stray.filter(
      (one) =>
        one.field === field &&
        !used.has(one) &&
        hasSameFacts(one.english, english) &&
        likeness(one.english, english) >= LEAST_LIKENESS,
    );
    return alike.length === 1 ? alike[0] : undefined;
  }

  return present.map((one, at) => {
    const translated = found[at] ?? earlierFormOf(one);
    used.add(translated);
    const fallback = fallbackOf(one);
    if (!translated) return { ...one, fallback, state: fallback ? 'translated' : 'missing' };
    return { ...one, translated, fallback, state: found[at] ? 'translated' : 'outdated' };
  });
}

function agrees({ isPlace, widget }: FieldSchema, before: string, now: string): boolean {
  if (before === now) return true;
  const hasFacts = widget === 'richText' ? keepsFacts : hasSameFacts;
  return !isPlace && [hasFacts, keepsNames, keepsSubject, keepsDenials].every((holds) => holds(before, now));
}

/** An outdated text is still shown, unless its meaning may have changed: the two pages must not contradict each other. */
export function isWithheld({ translated, english, schema }: MatchedText): boolean {
  return translated !== undefined && !agrees(schema, translated.english, english);
}

export function shownText(matched: MatchedText): string {
  const { translated, fallback, english } = matched;
  return translated && !isWithheld(matched) ? translated.text : fallback || english;
}

/** Changes `data` in place. All but the last step of `path` must be there. */
export function setAt(data: Data, path: string[], value: unknown): void {
  const holder = path.slice(0, -1).reduce<object>((inner, name) => Reflect.get(inner, name), data);
  Reflect.set(holder, path.at(-1) ?? '', value);
}

/** A copy of conformed data in the layer's language. A text that the layer lacks stays English. */
export function translateData(schema: FieldSchema, data: Data, layer: Layer): Data {
  // Not `structuredClone`, which would leave two rows that are one object as one.
  const copy: Data = JSON.parse(JSON.stringify(data));
  for (const matched of matchLayer(schema, data, layer)) setAt(copy, matched.path, shownText(matched));
  return copy;
}
