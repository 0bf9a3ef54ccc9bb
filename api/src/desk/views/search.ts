import { dialDigits } from '@parkota/api-contract/rules/phone';
import { sql, type Expression, type SqlBool } from 'kysely';
import { containingFolded } from '../../platform/db/like';
import { normalisePhone } from '../../leads/phone';
import { isOfCompany } from '../deals/companies';

/** A number that is copied from a phone's contacts brings invisible marks, and hyphens of other kinds. */
const PART_OF_A_PHONE = /^[\p{Nd}\p{Pd}\p{Cf}\s+().]+$/u;

/** Latin or Devanagari, with its vowel signs. JavaScript and Postgres read it alike. */
const LETTER = String.raw`[a-z\u0900-\u0963]`;
const SHORT_WORD = new RegExp(`^${LETTER}{1,3}$`, 'i');

/** The two texts that have a trigram index. The second has one only for spam. */
export const LEAD_TEXT = sql<string>`leads.search`;
export const ENQUIRY_TEXT = sql<string>`search_text(enquiries.name, enquiries.email, enquiries.phone)`;

/** Whether a text holds `words` as they are typed, or as part of a phone however that is typed. */
export function holds(text: Expression<string>, words: string): Expression<SqlBool> {
  const part = PART_OF_A_PHONE.test(words)
    ? dialDigits(words)?.replace(/^00/, '+').replace(/^0/, '')
    : undefined;
  const digits = part && (normalisePhone(words) ?? part);
  const forms = new Set([words.replace(/\s+/g, ' '), digits || []].flat());
  return sql`(${sql.join(
    [...forms].map((form) => sql`${text} like ${containingFolded(form)}`),
    sql` or `,
  )})`;
}

/** Beyond the person's own details, a short word counts only by itself. Otherwise "Ram" would find all who wrote "programme". */
function standsOut(words: string): Expression<SqlBool> {
  if (!SHORT_WORD.test(words)) return sql`true`;
  return sql`(${holds(sql`split_part(${LEAD_TEXT}, E'\\n', 1)`, words)}
    or ${LEAD_TEXT} ~ (${`(?<!${LETTER})`} || fold_text(${words}) || ${`(?!${LETTER})`}))`;
}

/** A company is also found by another way of writing its name. */
export const isFoundBy = (words: string): Expression<SqlBool> =>
  sql`(${holds(LEAD_TEXT, words)} and ${standsOut(words)} or ${isOfCompany(words)})`;
