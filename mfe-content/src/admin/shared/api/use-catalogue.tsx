import type { ReactNode } from 'react';
import { tellApart } from '../ui/tell-apart';
import { inWords } from '../ui/words';
import { useRead } from './queries';

/** The group of the catalogue that the Courses screen shows, and that leads every list of choices. */
export const COURSES = 'Courses';

export interface CatalogueChoices {
  /** Of a hidden course or service too. A slug that no document has is shown as its words. */
  nameOf: (slug: string) => string;
  /** As visitors know it, without the word that tells a course from a service of the same name. */
  titleOf: (slug: string) => string;
  /** The published ones, courses first. */
  slugs: string[];
  /** Those in their groups, for a select whose values are slugs. */
  options: ReactNode;
  /** Whether the catalogue has loaded, and `options` is without this one. */
  lacks: (slug: string) => boolean;
}

/** The site's courses and services. */
export function useCatalogue(): CatalogueChoices {
  const { data } = useRead('GET /api/catalogue/all');
  const items = data?.items ?? [];
  const published = items.filter(({ isPublished }) => isPublished);
  published.sort(
    (a, b) => Number(b.group === COURSES) - Number(a.group === COURSES) || a.group.localeCompare(b.group),
  );
  return {
    nameOf(slug) {
      const found = items.find((item) => item.slug === slug);
      return found ? tellApart(found, items) : inWords(slug);
    },
    titleOf: (slug) => items.find((item) => item.slug === slug)?.name ?? inWords(slug),
    slugs: published.map(({ slug }) => slug),
    lacks: (slug) => data !== undefined && !published.some((item) => item.slug === slug),
    options: [...new Set(published.map(({ group }) => group))].map((group) => (
      <optgroup key={group} label={group}>
        {published
          .filter((item) => item.group === group)
          .map((item) => (
            <option key={item.id} value={item.slug}>
              {tellApart(item, items)}
            </option>
          ))}
      </optgroup>
    )),
  };
}
