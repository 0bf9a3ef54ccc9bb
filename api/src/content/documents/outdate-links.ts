import { pageFinder, splitAddress } from '@parkota/contract/release';
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { readKinds } from './live-kinds';
import { listDocuments } from './list-documents';
import { linksInFields } from './written-links';

/** The documents whose starting words link to a page. Those words hold no ids. */
async function startingLinkers(db: Db, pageId: string): Promise<string[]> {
  const findPage = pageFinder(await readKinds(db));
  const leadsThere = ({ href }: { href: string }): boolean => findPage(splitAddress(href)[0], {}) === pageId;
  return (await listDocuments(db, sql`data is null`))
    .filter(({ kind, starting }) => starting && linksInFields(kind.schema, starting.data).some(leadsThere))
    .map(({ id }) => id);
}

/**
 * Call it when a page gives up its address. An open editor still holds that address, and would tie it to whichever page
 * has it next. So all that links to the page gets its next version, and the editor merges before it saves.
 */
export async function outdateLinksTo(db: Db, pageId: string): Promise<void> {
  const namedIn = (linked: RawBuilder<unknown>): RawBuilder<SqlBool> =>
    sql`${pageId} in (select value from jsonb_each_text(${linked}))`;
  await sql`
    update documents set version = version + 1
    where name <> ${pageId} and (name = any(${await startingLinkers(db, pageId)}::text[])
      or ${namedIn(sql`data -> '$links'`)} or ${namedIn(sql`draft -> '$links'`)})
  `.execute(db);
  await sql`update posts set version = version + 1 where ${namedIn(sql`links`)}`.execute(db);
}
