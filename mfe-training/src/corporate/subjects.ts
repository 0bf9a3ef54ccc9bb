import type { Documents } from '@parkota/contract';
import type { CategoryCard } from '../category/fields.server';

/** A category as the catalogue shows it. */
export interface Subject extends Pick<CategoryCard, 'slug' | 'path' | 'title' | 'summary' | 'icon'> {
  programs: string[];
}

export async function loadSubjects(
  documents: Documents,
  place: CategoryCard['listedAs'],
): Promise<Subject[]> {
  return (await documents.cards<CategoryCard>('category'))
    .filter(({ listedAs }) => listedAs === place)
    .map(({ slug, path, title, summary, description, icon, programs }) => ({
      slug,
      path,
      // All of them are training, so a card need not say so.
      title: title.replace(/ Training$/, ''),
      summary: summary || description,
      icon,
      programs: place === 'further' ? programs.map((program) => program.title) : [],
    }));
}
