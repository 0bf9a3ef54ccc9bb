import type { TranslatedSubject, TranslationItem } from '@parkota/api-contract';
import type { ItemKind } from '@parkota/api-contract/rules/publishing';
import { isListName, listPath, LISTS } from '../lists/catalogue';
import { editPath } from '../pages/status-tags';
import { PLACES } from '../writing/places';

/** Names something English that can have Hindi. */
export type Named = Pick<TranslationItem, 'subject' | 'id'>;

export const HINDI_PATH = '/admin/hindi';
export const HINDI_SETTINGS: Named = { subject: 'settings', id: '1' };

export const SUBJECTS: Record<ItemKind, TranslatedSubject> = {
  posts: 'posts',
  bulletins: 'bulletins',
  'trending-topics': 'topics',
};

export const kindOf = (subject: 'posts' | 'bulletins' | 'topics'): ItemKind =>
  subject === 'topics' ? 'trending-topics' : subject;

export const paramsOf = ({ subject, id }: Named): Named & { language: 'hi' } => ({
  language: 'hi',
  subject,
  id,
});

export const hindiEditPath = ({ subject, id }: Named): string =>
  `${HINDI_PATH}/${subject}/${encodeURIComponent(id)}`;

export function englishEditPath({ subject, id, group }: TranslationItem): string {
  if (subject === 'documents') return editPath(id);
  if (subject === 'settings') return '/admin/settings';
  if (subject === 'lists') return isListName(group) ? `${listPath(group)}/${id}` : '/admin/content';
  return `${PLACES[kindOf(subject)].editor}/edit/${id}`;
}

const GROUPS = {
  posts: 'Blog posts',
  bulletins: 'Bulletins',
  topics: 'Trending topics',
  settings: 'Settings',
};

/** The heading that it is listed under. `plurals` are those of the kinds that have many documents. */
export function groupOf({ subject, group, path }: TranslationItem, plurals: string[]): string {
  if (subject === 'lists') return isListName(group) ? LISTS[group].title : group;
  if (subject !== 'documents') return GROUPS[subject];
  if (plurals.includes(group)) return group;
  return path ? 'Main pages' : 'Menu, forms and shared words';
}
