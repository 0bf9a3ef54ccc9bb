import type { ReactNode } from 'react';
import { inWords } from '../ui/words';
import { useRead } from './queries';

export interface CatalogueChoices {
  /** Of a hidden course or service too. A slug that no document has is shown as its words. */
  nameOf: (slug: string) => string;
  /** The published ones, in their groups, for a select whose values are slugs. */
  options: ReactNode;
  /** Whether the catalogue has loaded, and `options` is without this one. */
  lacks: (slug: string) => boolean;
}

/** The site's courses and services. */
export function useCatalogue(): CatalogueChoices {
  const { data } = useRead('GET /api/catalogue/all');
  const items = data?.items ?? [];
  const published = items.filter(({ isPublished }) => isPublished);
  return {
    nameOf: (slug) => items.find((item) => item.slug === slug)?.name ?? inWords(slug),
    lacks: (slug) => data !== undefined && !published.some((item) => item.slug === slug),
    options: [...new Set(published.map(({ group }) => group))].map((group) => (
      <optgroup key={group} label={group}>
        {published
          .filter((item) => item.group === group)
          .map(({ id, slug, name }) => (
            <option key={id} value={slug}>
              {name}
            </option>
          ))}
      </optgroup>
    )),
  };
}
