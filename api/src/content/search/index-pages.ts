// A page that nobody has edited has its words in a release and in no row, so no trigger could index it.
import { createHash } from 'node:crypto';
import { isData, textsOf, type Data } from '@parkota/contract/documents';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { changeSite } from '../documents/addresses';
import { listDocuments, readDocument, titleIn, type ListedDocument } from '../documents/read-documents';
import { readSettings } from '../site/settings';
import { endOfDay } from '../site/site-days';

const PAGES_A_STEP = 10;
/** A page is indexed in one statement, which an enquiry on the embedded database must wait for. */
const MOST_CHARACTERS = 100_000;

/** What the site sells comes before what it says about it. */
const BOOST = { catalogue: 3, page: 1 };

/** A band of the home page that the owner has hidden must not be found. */
const withoutHidden = (data: Data): unknown =>
  JSON.parse(JSON.stringify(data), (_, value: unknown) =>
    isData(value) && value.isHidden === true ? null : value,
  );

function stampOf({ kind, record, starting, path }: ListedDocument, siteName: string): string {
  const words = record.revision || starting?.data;
  return createHash('sha1')
    .update(JSON.stringify([words, path, kind.label, kind.catalogue, siteName]))
    .digest('base64');
}

async function indexPage(db: Db, page: ListedDocument, siteName: string): Promise<void> {
  const { id, kind, path } = page;
  const { data } = await readDocument(db, id);
  // An advertisement's page that is kept from search engines is kept from this search too.
  const read = (text: unknown): string =>
    typeof text !== 'string' || data.isIndexed === false
      ? ''
      : text.replaceAll('{name}', () => siteName).replace(/\{\w+\}|\]\([^()]*\)/g, ' ');
  const [title, summary] = [read(titleIn(data, kind)), read(data.description)];
  await sql`select put_search_entry(
    ${id}, ${kind.plural ? kind.label : 'Page'}, ${path}, ${title}, ${summary}, ${`${summary} ${read(`${path} ${kind.catalogue ? kind.label : ''}`)}`},
    ${read(textsOf(kind.schema, withoutHidden(data)).join('\n')).slice(0, MOST_CHARACTERS)}, null
  )`.execute(db);
  await db
    .updateTable('searchEntries')
    .set({
      stamp: stampOf(page, siteName),
      boost: kind.catalogue ? BOOST.catalogue : BOOST.page,
      endsAt: typeof data.endsOn === 'string' && data.endsOn ? endOfDay(data.endsOn) : null,
    })
    .where('id', '=', id)
    .execute();
}

/** False when there is more to do. */
async function takeStep(db: Db): Promise<boolean> {
  const { name } = await readSettings(db);
  const pages = (await listDocuments(db)).filter(({ status, path }) => status === 'published' && path);
  const stamps = new Map(pages.map((page) => [page.id, stampOf(page, name)]));
  const entries = await db
    .selectFrom('searchEntries')
    .select(['id', 'stamp'])
    .where('publishAt', 'is', null)
    .execute();
  const outdated = entries.filter(({ id, stamp }) => stamps.get(id) !== stamp).map(({ id }) => id);
  if (outdated.length > 0) await db.deleteFrom('searchEntries').where('id', 'in', outdated).execute();

  const fresh = new Set(entries.filter(({ id, stamp }) => stamps.get(id) === stamp).map(({ id }) => id));
  const wanting = pages.filter(({ id }) => !fresh.has(id));
  for (const page of wanting.slice(0, PAGES_A_STEP)) await indexPage(db, page, name);
  return wanting.length <= PAGES_A_STEP;
}

/** Brings the index of pages up to date, in steps between which enquiries get their turn. */
export async function indexPages(db: Db): Promise<void> {
  while (!(await changeSite(db, takeStep)));
}
