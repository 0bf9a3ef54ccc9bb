// When a field that promises something stops being the sample company's.
import { conform, isSame, textsOf, type Data, type SectionKind } from '@parkota/contract/documents';

/** A sentence or a figure. A short heading or a button's label promises nothing by itself. */
export const canPromise = (text: string): boolean => /\d/.test(text) || text.split(' ').length > 3;

/** The sentences and figures that all of a kind's documents came with: a copy's are among its original's. */
function inventedTexts({ schema, documents }: SectionKind): Set<string> {
  const wordings = documents.flatMap(({ data, earlier }) => (earlier ? [data, earlier] : [data]));
  const texts = wordings.flatMap((data) => textsOf(schema, conform(schema, data, 'shape').data));
  return new Set(texts.filter(canPromise));
}

/** Rewording one clause of a policy, or one promise of six, does not make the others true. */
export function claimsLeft(kind: SectionKind, claims: string[], before: Data, after: Data): string[] {
  const changed = claims.filter((name) => !isSame(after[name], before[name]));
  if (changed.length === 0) return claims;
  const invented = inventedTexts(kind);
  return claims.filter((name) => {
    const field = kind.schema.properties?.[name];
    if (!changed.includes(name)) return true;
    const had = field ? textsOf(field, before[name]).filter((text) => invented.has(text)) : [];
    return field && textsOf(field, after[name]).some((text) => had.includes(text));
  });
}
