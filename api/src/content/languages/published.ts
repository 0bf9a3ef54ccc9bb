// What visitors get in Hindi.
import { HINDI_BODY, siteSettings } from '@parkota/api-contract';
import type { DocumentBodies, HindiContent, HindiPreview, PublicLists } from '@parkota/api-contract';
import { translateData, type Data, type Layer } from '@parkota/contract/documents';
import { sql, type SqlBool } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { listDocuments, outsideBin } from '../documents/read-documents';
import { isPublic } from '../publishing/visibility';
import { readLists, readPublicLists } from '../site/lists';
import { readSettings } from '../site/settings';
import { readPairs } from './list-translations';
import { ITEM_PATHS, readDocuments } from './originals';
import { workingLayer } from './read-translation';
import { SETTINGS_SCHEMA } from './schemas';
import { isShown } from './tables';

/** The documents that are public in both languages, with the revision of their Hindi. */
export async function readHindiDocuments(db: Db, ids?: string[]): Promise<HindiContent['documents']> {
  const rows = await db
    .selectFrom('translations')
    .innerJoin('documents', 'documents.id', 'translations.documentId')
    .select(['documents.name as id', 'translations.revision'])
    .where(isShown)
    .$if(ids !== undefined, (query) => query.where(sql<SqlBool>`name = any(${ids}::text[])`))
    .execute();
  if (rows.length === 0) return [];
  const listed = await listDocuments(
    db,
    sql`${outsideBin} and name = any(${rows.map(({ id }) => id)}::text[])`,
  );
  const published = new Set(listed.filter(({ status }) => status === 'published').map(({ id }) => id));
  return rows.flatMap(({ id, revision }) => (revision && published.has(id) ? { id, revision } : []));
}

/** For a shell, which asks by `HINDI_BODY` and a document's id. */
export async function readHindiBodies(db: Db, asked: string[]): Promise<DocumentBodies> {
  const ids = asked.flatMap((id) => (id.startsWith(HINDI_BODY) ? id.slice(HINDI_BODY.length) : []));
  const shown = ids.length > 0 ? await readHindiDocuments(db, ids) : [];
  if (shown.length === 0) return [];
  const rows = await db
    .selectFrom('translations')
    .innerJoin('documents', 'documents.id', 'translations.documentId')
    .select(['name', 'translations.revision', 'translations.words'])
    .where(sql<SqlBool>`name = any(${shown.map(({ id }) => id)}::text[])`)
    .execute();
  return rows.flatMap(({ name, revision, words }) =>
    revision && words ? { id: HINDI_BODY + name, revision, data: words } : [],
  );
}

/** A document's data in Hindi, or null if it has none that is published. */
export async function translateDocument(db: Db, id: string, _language: 'hi'): Promise<Data | null> {
  const [original] = await readDocuments(db, sql`${outsideBin} and name = ${id}`);
  if (!original) return null;
  const row = await db
    .selectFrom('translations')
    .select('words')
    .where('documentId', '=', original.rowId)
    .where(isShown)
    .executeTakeFirst();
  return row?.words ? translateData(original.schema, original.data, row.words) : null;
}

/** The published Hindi titles of some documents, by their ids. */
export async function readHindiTitles(db: Db, ids: string[]): Promise<Map<string, string>> {
  const rows = await db
    .selectFrom('translations')
    .innerJoin('documents', 'documents.id', 'translations.documentId')
    .select('name')
    .select(
      sql<
        string | null
      >`jsonb_path_query_first(translations.words::jsonb, '$.texts[*] ? (@.key == "title")') ->> 'text'`.as(
        'title',
      ),
    )
    .where(isShown)
    .where(sql<SqlBool>`name = any(${ids}::text[])`)
    .execute();
  return new Map(rows.flatMap(({ name, title }) => (title ? [[name, title]] : [])));
}

interface SiteLayers {
  settings?: Layer;
  /** By their items' ids. */
  lists: Map<number, Layer>;
}

async function readSiteLayers(db: Db): Promise<SiteLayers> {
  const rows = await db
    .selectFrom('translations')
    .select(['listItemId', 'words'])
    .where(isShown)
    .where(sql<SqlBool>`num_nonnulls(list_item_id, settings_id) = 1`)
    .execute();
  return {
    settings: rows.find(({ listItemId }) => !listItemId)?.words ?? undefined,
    lists: new Map(
      rows.flatMap(({ listItemId, words }) => (listItemId && words ? [[listItemId, words]] : [])),
    ),
  };
}

/** Every item, past batches too. */
export async function readHindiLists(db: Db): Promise<PublicLists> {
  return readLists(db, undefined, (await readSiteLayers(db)).lists);
}

async function translateSite(
  db: Db,
  today: string,
  { settings = { texts: [] }, lists }: SiteLayers,
): Promise<Pick<HindiContent, 'settings' | 'lists'>> {
  return {
    settings: siteSettings.parse(translateData(SETTINGS_SCHEMA, await readSettings(db), settings)),
    lists: await readPublicLists(db, today, lists),
  };
}

/** The English addresses of the posts, bulletins and events that are public in both languages. */
export async function readItemPaths(db: Db): Promise<string[]> {
  const { rows } = await sql<{ path: string }>`
    select unnest(array[${ITEM_PATHS.posts}, '/blog/' || posts.id]) as path
      from posts where ${isPublic} and id in (select post_id from translations where ${isShown})
    union all
    select ${ITEM_PATHS.bulletins}
      from bulletins where ${isPublic} and id in (select bulletin_id from translations where ${isShown})
    union all
    select '/events/' || list_items.id
      from list_items
      where list = 'events' and ${outsideBin} and id in (select list_item_id from translations where ${isShown})`.execute(
    db,
  );
  return rows.map(({ path }) => path);
}

export async function readHindiContent(db: Db, today: string): Promise<HindiContent> {
  return {
    ...(await translateSite(db, today, await readSiteLayers(db))),
    documents: await readHindiDocuments(db),
    itemPaths: await readItemPaths(db),
  };
}

/**
 * One document's Hindi draft, or without an `id` those of the lists and settings, among the drafts that came with the
 * site. No other draft of the owner's is in it.
 */
export async function readHindiPreview(
  db: Db,
  id: string | undefined,
  today: string,
): Promise<Omit<HindiPreview, 'document'>> {
  const site = await readSiteLayers(db);
  const layers: HindiPreview['layers'] = id ? { [id]: { texts: [] } } : {};
  for (const pair of await readPairs(db)) {
    const { original, row } = pair;
    const shipped = row?.words || row?.isHidden || !original.isPublic ? undefined : original.shipped;
    const isAsked = original.subject === 'documents' ? original.id === id : !id;
    const layer = isAsked ? workingLayer(pair) : shipped;
    if (!layer) continue;
    if (original.subject === 'documents') layers[original.id] = layer;
    else if (original.subject === 'lists') site.lists.set(original.rowId, layer);
    else if (original.subject === 'settings') site.settings = layer;
  }
  return { ...(await translateSite(db, today, site)), layers };
}
