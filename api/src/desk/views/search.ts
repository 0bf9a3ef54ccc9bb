import { dialDigits } from '@parkota/api-contract/rules/phone';
import { sql, type Expression, type SqlBool } from 'kysely';
import { containingFolded } from '../../platform/db/like';
import { normalisePhone } from '../../leads/phone';

/** A number that is copied from a phone's contacts brings invisible marks, and hyphens of other kinds. */
const PART_OF_A_PHONE = /^[\p{Nd}\p{Pd}\p{Cf}\s+().]+$/u;

/** The two texts that have a trigram index. The second has one only for spam. */
export const LEAD_TEXT = sql<string>`leads.search`;
export const ENQUIRY_TEXT = sql<string>`search_text(enquiries.name, enquiries.email, enquiries.phone)`;

/** Whether a text holds `words`: part of a name or an email, or of a phone however it is typed. */
export function holds(text: Expression<string>, words: string): Expression<SqlBool> {
  const part = PART_OF_A_PHONE.test(words)
    ? dialDigits(words)?.replace(/^00/, '+').replace(/^0/, '')
    : undefined;
  const digits = part && (normalisePhone(words) ?? part);
  return sql`${text} like ${containingFolded(digits || words.replace(/\s+/g, ' '))}`;
}
