import { pageFinder, splitAddress } from '@parkota/contract/release';
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { readKinds } from './live-kinds';
import { listDocuments, type ListedDocument } from './list-documents';
import { linksInFields } from './written-links';

/** The documents whose starting words link to a page. Those words hold no ids. */
async function startingLinkers(db: Db, pageId: string): Promise<string[]> {
  const findPage = pageFinder(await readKinds(db));
  const leadsThere = ({ href }: { href: string }): boolean => findPage(splitAddress(href)[0], {}) === pageId;
  return (await listDocuments(db, sql`data is null`))
    .filter(({ kind, starting }) => starting && linksInFields(kind.schema, starting.data).some(leadsThere))
    .map(({ id }) => id);
}

/** Links that were stored before links held ids, and written as whole addresses: no migration knows the site's own. */
async function pinWholeAddress(db: Db, address: string, pageId: string): Promise<void> {
  const pins = sql`${JSON.stringify({ [address]: pageId, [`${address}/`]: pageId })}::jsonb`;
  await sql`update posts set links = ${pins} || links
    where strpos(content, ${address}) > 0 and not links ? ${address}`.execute(db);
  for (const [table, column] of [
    ['documents', 'data'],
    ['documents', 'draft'],
    ['item_versions', 'words'],
  ] as const) {
    const words = sql.ref(column);
    const linked = sql`coalesce(${words} -> '$links', '{}')`;
    const isPinnable = table === 'documents' ? sql`true` : sql`coalesce(document_id, post_id) is not null`;
    await sql`update ${sql.table(table)} set ${words} = jsonb_set(${words}, '{$links}', ${pins} || ${linked})
      where ${isPinnable} and strpos(${words}::text, ${address}) > 0 and not ${linked} ? ${address}`.execute(
      db,
    );
  }
}

/**
 * Call it when a page gives up its address. An open editor still holds that address, and would tie it to whichever page
 * has it next. So all that links to the page gets its next version, and the editor merges before it saves.
 */
export async function outdateLinksTo(
  db: Db,
  { id: pageId, path }: ListedDocument,
  siteUrl?: string,
): Promise<void> {
  if (siteUrl && path) await pinWholeAddress(db, new URL(siteUrl).origin + path, pageId);
  const namedIn = (linked: RawBuilder<unknown>): RawBuilder<SqlBool> =>
    sql`${pageId} in (select value from jsonb_each_text(${linked}))`;
  await sql`
    update documents set version = version + 1
    where name <> ${pageId} and (name = any(${await startingLinkers(db, pageId)}::text[])
      or ${namedIn(sql`data -> '$links'`)} or ${namedIn(sql`draft -> '$links'`)})
  `.execute(db);
  await sql`update posts set version = version + 1 where ${namedIn(sql`links`)}`.execute(db);
}
