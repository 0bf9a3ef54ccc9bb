import { sql } from 'kysely';
import type { Db } from '../../../platform/db/schema';
import { listDocuments } from '../../documents/read-documents';
import { readSettings } from '../../site/settings';
import { isSearched } from '../public-page';
import type { EntryReader } from './entry';
import { readBulletin, readPost, readTopic, TOPICS_PAGE } from './read-items';
import { readListItem, SEARCHED_LISTS } from './read-list-item';
import { createStamper, readPage } from './read-page';
import { storeEntries } from './store-entries';

/** The source that stands for a change which may touch any page: a deploy, or a new name for the site. */
export const WHOLE_SITE = 'site';

const READERS = new Map<string, EntryReader>([
  ['documents', readPage],
  ['posts', readPost],
  ['bulletins', readBulletin],
  ['topics', readTopic],
  ['lists', readListItem],
]);

export function partsOf(source: string): { type: string; id: string } {
  const [type = '', id = ''] = source.split(':');
  return { type, id };
}

/** A page that nobody has edited has its words in a release and in no row, so no trigger sees it change. */
async function noteOutdatedPages(db: Db): Promise<void> {
  const { name } = await readSettings(db);
  const stampOf = createStamper();
  const pages = (await listDocuments(db)).filter(isSearched);
  const wanted = new Map(pages.map((page) => [`documents:${page.id}`, stampOf(page)]));
  const entries = await db
    .selectFrom('searchEntries')
    .select(['source', 'stamp', 'siteName'])
    .where('stamp', 'is not', null)
    .execute();
  const indexed = new Set(entries.map(({ source }) => source));
  const outdated = entries
    .filter(({ source, stamp, siteName }) => wanted.get(source) !== stamp || (siteName ?? name) !== name)
    .map(({ source }) => source);
  const missing = [...wanted.keys()].filter((source) => !indexed.has(source));
  await sql`
    insert into search_changes (source, hides)
    select distinct unnest(${[...missing, ...outdated]}::text[]), false`.execute(db);
}

/** What stands on a page comes and goes with it. */
async function noteItemsOn(db: Db, pageId: string, hides: boolean): Promise<void> {
  const list = SEARCHED_LISTS.find((searched) => searched.pageId === pageId)?.list;
  if (!list && pageId !== TOPICS_PAGE) return;
  const items = list
    ? sql`'lists:' || id, ${hides} from list_items where list = ${list}`
    : sql`'topics:' || id, ${hides} from topics where true`;
  await sql`insert into search_changes (source, hides) select ${items} and deleted_at is null`.execute(db);
}

/** Brings one source up to date, if a change waits for it. One that fails is left out of the index. */
export async function indexSource(
  db: Db,
  source: string,
  onFailure: (error: unknown) => Promise<void> | void,
): Promise<void> {
  const changes = await db
    .selectFrom('searchChanges')
    .select(['id', 'hides'])
    .where('source', '=', source)
    .execute();
  if (changes.length === 0) return;
  const ids = changes.map((change) => change.id);
  const { type, id } = partsOf(source);
  try {
    if (source === WHOLE_SITE) await noteOutdatedPages(db);
    if (type === 'documents')
      await noteItemsOn(
        db,
        id,
        changes.some(({ hides }) => hides),
      );
    // In one turn: on a busy embedded database, each waits for the visitors before it.
    const entries = await db.connection().execute(async (turn) => READERS.get(type)?.(turn, id));
    await storeEntries(db, source, ids, entries ?? []);
  } catch (error) {
    await onFailure(error);
    await storeEntries(db, source, ids, []);
  }
}
