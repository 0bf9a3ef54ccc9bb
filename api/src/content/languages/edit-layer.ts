import type { TranslationTexts } from '@parkota/api-contract';
import { MOST_DOCUMENT_PARTS } from '@parkota/api-contract/rules/documents';
import { tidyText } from '@parkota/api-contract/rules/pasted-text';
import {
  countParts,
  faultOf,
  presentLayer,
  sourceOf,
  translateData,
  type Layer,
  type MatchedText,
  type TranslatedText,
} from '@parkota/contract/documents';
import { HttpError, invalid } from '../../platform/http/errors';
import { matchPair, maxLengthOf, workingLayer, type Pair } from './read-translation';

type Given = TranslationTexts['texts'][number];

/** Of the texts whose English is gone, this many characters are kept in case it comes back. */
const SPARE_LENGTH = 100_000;
/** With the English that each text remembers. */
const MOST_BYTES = 3_000_000;

function textAfter({ key, field, english, translated }: MatchedText, given?: Given): TranslatedText | [] {
  const text = given ? tidyText(given.text) : translated?.text;
  if (!text) return [];
  const source = given?.english === undefined ? undefined : tidyText(given.english);
  if (text !== translated?.text) return { key, field, english: source ?? english, text };
  return { key, field, english: source ?? translated.english, text, isByModel: translated.isByModel };
}

function sparesOf({ texts }: Layer, matched: MatchedText[]): TranslatedText[] {
  const used = new Set(matched.map(({ translated }) => translated));
  const present = new Set(matched.map(sourceOf));
  let length = 0;
  return texts
    .filter((one) => !used.has(one) && !present.has(sourceOf(one)))
    .filter(({ english, text }) => (length += english.length + text.length) <= SPARE_LENGTH)
    .map((one) => ({ ...one, isSpare: true }));
}

function refuseLarge({ original: { subject, schema, data } }: Pair, layer: Layer): void {
  if (Buffer.byteLength(JSON.stringify(layer)) > MOST_BYTES)
    throw new HttpError(413, 'A translation may be at most 3 MB, together with its English.');
  if (subject !== 'documents') return;
  const most = Math.max(MOST_DOCUMENT_PARTS, countParts(schema, data, Infinity));
  if (countParts(schema, translateData(schema, data, layer), most) > most)
    throw new HttpError(
      413,
      `A translation may have at most ${most.toLocaleString('en')} parts. Each field, line, link and mark of formatting is one.`,
    );
}

/** The working layer with these texts changed, and every text under the key that its English has now. */
export function editLayer(pair: Pair, changes: Given[]): Layer {
  const layer = presentLayer(pair.original.schema, workingLayer(pair));
  const matched = matchPair(pair, layer);
  const keys = new Set(matched.map(({ key }) => key));
  if (changes.some(({ key, text }) => text && !keys.has(key)))
    throw new HttpError(409, 'The English has changed since you opened this translation. Read it again.');
  const given = new Map(changes.map((change) => [change.key, change]));
  const texts = matched.flatMap((one) => textAfter(one, given.get(one.key)));
  const edited = { ...layer, texts: [...texts, ...sparesOf(layer, matched)] };
  refuseLarge(pair, edited);
  return edited;
}

/** A draft may be unfinished. What visitors get may not. */
export function refuseUnfit(pair: Pair, layer: Layer): void {
  const { required, path } = pair.original;
  const matched = matchPair(pair, layer);
  const faults = matched.flatMap((one) => {
    const { key, schema, translated } = one;
    const isLacking = !translated && !one.fallback && required.includes(key);
    if (isLacking) return [[key, `${schema.title} must be in Hindi before this is published`]];
    const fault = translated && faultOf({ ...schema, maxLength: maxLengthOf(one) }, translated.text);
    return fault ? [[key, fault]] : [];
  });
  if (faults.length > 0) throw invalid(Object.fromEntries(faults));
  if (path && !matched.some(({ translated }) => translated))
    throw new HttpError(
      400,
      'Write some of it in Hindi first. Its Hindi page would be a copy of the English.',
    );
}
