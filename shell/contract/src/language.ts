export type Language = 'en' | 'hi';

export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', hi: 'Hindi' };

/** One table of fixed words in one language. */
export interface WordTable<Words = Record<string, string>> {
  /** No two tables of a section may share one. */
  name: string;
  words: Words;
}

/** A page's address in a language, from its English one. The home page's in Hindi is `/hi`. */
export function pathIn(language: Language | undefined, path: string): string {
  return language === 'hi' ? `/hi${path.replace(/^\/(?=[?#]|$)/, '')}` : path;
}

/** The English address that a `/hi` one stands for. Undefined for any other. */
export function englishPathOf(path: string): string | undefined {
  return /^\/hi(?=[/?#]|$)/i.test(path) ? path.slice(3).replace(/^\/*/, '/') : undefined;
}
