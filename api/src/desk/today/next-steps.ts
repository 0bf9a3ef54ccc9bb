// An open lead is new, has a next step, or is in Gone quiet. `leads.standing` says which, as far as its own row can tell.
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { HAS_OPEN_BOOKING } from '../demos/in-today';
import { IS_WAITING } from '../thread/waiting';

/**
 * The next steps that are kept outside the row of `leads` in hand. Each begins with `leads.id = any(array(…))`, from an
 * index that holds few rows, so that counting them does not read every lead.
 */
export const OTHER_NEXT_STEPS: RawBuilder<SqlBool>[] = [IS_WAITING, HAS_OPEN_BOOKING];

export const anyOf = (conditions: RawBuilder<SqlBool>[]): RawBuilder<SqlBool> =>
  sql`(${sql.join([sql`false`, ...conditions.map((one) => sql`(${one})`)], sql` or `)})`;

export const noneOf = (conditions: RawBuilder<SqlBool>[]): RawBuilder<SqlBool> =>
  sql`${anyOf(conditions)} is not true`;

export const IS_QUIET = sql<SqlBool>`leads.standing = 'quiet' and ${noneOf(OTHER_NEXT_STEPS)}`;
