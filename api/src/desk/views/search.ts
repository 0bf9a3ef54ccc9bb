import { dialDigits } from '@parkota/api-contract/rules/phone';
import { sql, type Expression, type SqlBool } from 'kysely';
import { containingFolded } from '../../platform/db/like';
import { normalisePhone } from '../../leads/phone';
import { isOfCompany } from '../deals/companies';

/** A number that is copied from a phone's contacts brings invisible marks, and hyphens of other kinds. */
const PART_OF_A_PHONE = /^[\p{Nd}\p{Pd}\p{Cf}\s+().]+$/u;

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

/** A company is also found by another way of writing its name. */
export const isFoundBy = (words: string): Expression<SqlBool> =>
  sql`(${holds(LEAD_TEXT, words)} or ${isOfCompany(words)})`;
