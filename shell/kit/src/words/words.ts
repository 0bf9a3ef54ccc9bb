import type { Language, Site, WordTable } from '@parkota/contract';
import { useSite } from '../site';

/** The language of the page that is shown. */
export function useLanguage(): Language {
  return useSite().language ?? 'en';
}

/** A table of fixed words, in English. Its name must be the only such in its section. */
export function defineWords<Key extends string>(
  name: string,
  words: Record<Key, string>,
): WordTable<Record<Key, string>> {
  return { name, words };
}

/** The same table in Hindi. For the `*.server.ts` file that the section names in `words`. */
export function translateWords<Words>({ name }: WordTable<Words>, words: NoInfer<Words>): WordTable<Words> {
  return { name, words };
}

/** A table in the page's language, for a loader or `meta`. */
export function wordsOf<Words>({ name, words }: WordTable<Words>, site: Pick<Site, 'words'>): Words {
  return { ...words, ...site.words?.[name] };
}

/** A table in the page's language. */
export function useWords<Words>(table: WordTable<Words>): Words {
  return wordsOf(table, useSite());
}

/** Puts each value in the place of its `{name}`. */
export function fillWords(text: string, values: Record<string, string | number>): string {
  return text.replace(/\{(\w+)\}/g, (written, name: string) => String(values[name] ?? written));
}
