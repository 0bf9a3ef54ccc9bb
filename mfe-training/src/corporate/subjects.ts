import type { Documents } from '@parkota/contract';
import type { CategoryCard } from '../category/fields.server';

/** A category as the catalogue shows it. */
export interface Subject extends Pick<CategoryCard, 'slug' | 'path' | 'title' | 'summary' | 'icon'> {
  englishTitle?: string;
  programs: string[];
}

/** All of them are training, so a card need not say so. */
const shortened = (title: string): string => title.replace(/ Training$/, '');

export async function loadSubjects(
  documents: Documents,
  place: CategoryCard['listedAs'],
): Promise<Subject[]> {
  return (await documents.cards<CategoryCard>('category'))
    .filter(({ listedAs }) => listedAs === place)
    .map(({ slug, path, title, englishTitle, summary, description, icon, programs }) => ({
      slug,
      path,
      title: shortened(title),
      englishTitle: englishTitle && shortened(englishTitle),
      summary: summary || description,
      icon,
      programs: place === 'further' ? programs.map((program) => program.title) : [],
    }));
}
