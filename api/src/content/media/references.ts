import { FILE_ADDRESS } from '@parkota/api-contract/rules/uploads';
import { sql, type Expression, type SqlBool } from 'kysely';
import type { Db } from '../../platform/db/schema';

interface Referrer {
  source: string;
  /** Its foreign key to `media`, if it has one. */
  link: string | null;
}

/** Postgres is asked which tables matter, so that a new one needs no change here. */
async function findReferrers(db: Db): Promise<Referrer[]> {
  const { rows } = await sql<Referrer>`
    select conrelid::regclass::text as source, quote_ident(attname) as link
      from pg_constraint join pg_attribute on attrelid = conrelid and attnum = conkey[1]
      where contype = 'f' and confrelid = 'media'::regclass
    union
    select tgrelid::regclass::text, null
      from pg_trigger where tgname = 'public_content' and pg_table_is_visible(tgrelid)`.execute(db);
  return rows;
}

/**
 * A condition on `media`: something refers to this file. That is a foreign key, or its address anywhere in a row
 * (Markdown, JSON) of a table that has such a key or the `public_content` trigger.
 */
export async function isReferredTo(db: Db): Promise<Expression<SqlBool>> {
  const referrers = await findReferrers(db);
  const byKey = referrers.flatMap(({ source, link }) =>
    link ? [sql`exists (select from ${sql.raw(source)} item where item.${sql.raw(link)} = media.id)`] : [],
  );
  const byAddress = [...new Set(referrers.map(({ source }) => source))].map(
    (source) =>
      sql`media.key in (select (regexp_matches(item::text, ${FILE_ADDRESS}, 'g'))[1] from ${sql.raw(source)} item)`,
  );
  return sql`(${sql.join([...byKey, ...byAddress], sql` or `)})`;
}
