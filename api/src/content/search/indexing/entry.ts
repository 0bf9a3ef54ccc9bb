import type { Language } from '@parkota/contract/language';
import type { Db } from '../../../platform/db/schema';

/** One result, in one language. */
export interface Entry {
  language?: Language;
  label: string;
  path: string;
  title: string;
  summary: string;
  /** What it is about: counts less than the title, and more than the texts. */
  about: string[];
  texts: string[];
  /** From 0 to 3: what the site sells comes before what it says about it. */
  boost: number;
  publishAt?: Date | null;
  endsOn?: string | null;
  pageId?: string;
  stamp?: string;
  siteName?: string;
}

/** Gives the entries of the thing with this id: none if visitors cannot see it. */
export type EntryReader = (db: Db, id: string) => Promise<Entry[]>;
