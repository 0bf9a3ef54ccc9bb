import { PLACEHOLDER } from '@parkota/api-contract/rules/placeholders';
import type { Language } from '@parkota/contract/language';
import { sql } from 'kysely';

/** Of a row of `leads`. It is never stored, so it follows the enquiries through merges, splits and undos. */
export const LEAD_LANGUAGE = sql<Language>`coalesce(
  leads.chosen_language,
  (
    select language from enquiries told where told.lead_id = leads.id and language is not null
    order by told.created_at desc, told.serial desc limit 1
  ),
  'en'
)`;

/** By its script. Hindi is full of English terms, and an English message may begin with a Hindi greeting. */
export function languageOfText(text: string): Language {
  const words = text.replace(PLACEHOLDER, '').replace(/https?:\S+/g, '');
  const count = (script: RegExp): number => words.match(script)?.length ?? 0;
  return count(/\p{sc=Deva}+/gu) * 2 > count(/\p{sc=Latn}+/gu) ? 'hi' : 'en';
}
