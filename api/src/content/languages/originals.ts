// Whatever can have Hindi, in one form. The rest of this folder serves any of them.
import { idParams, type TranslatedSubject } from '@parkota/api-contract';
import { DRAFT_PARAMETER } from '@parkota/api-contract/rules/documents';
import {
  conform,
  hasWords,
  matchLayer,
  shippedLayer,
  toTranslated,
  translatablesOf,
  type Data,
  type FieldSchema,
  type Layer,
} from '@parkota/contract/documents';
import { pathIn } from '@parkota/contract/language';
import { sql, type Expression, type SqlBool } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import { listDocuments, titleOf, type ListedDocument } from '../documents/read-documents';
import type { ItemTable } from '../publishing/tables';
import { isPublic } from '../publishing/visibility';
import { readSettings } from '../site/settings';
import { SETTINGS } from '../site/tables';
import { SAMPLE_PHRASES } from './sample-phrases';
import { ITEM_SCHEMAS, schemaOfList, SETTINGS_SCHEMA } from './schemas';

export interface Original {
  subject: TranslatedSubject;
  id: string;
  rowId: number;
  title: string;
  group: string;
  schema: FieldSchema;
  /** The English that visitors see, or would. */
  data: Data;
  /** The English address of its own page. */
  path: string | null;
  isPublic: boolean;
  deletedAt: Date | null;
  /** The draft that it came with. */
  shipped?: Layer;
  /** The texts without which its Hindi page would be a copy of the English. */
  required: string[];
  previewPath?: string;
}

function fromPhrases(schema: FieldSchema, data: Data): Layer | undefined {
  const texts = translatablesOf(schema, data)
    .filter(({ english }) => Object.hasOwn(SAMPLE_PHRASES, english))
    .map((one) => ({ ...toTranslated(one, SAMPLE_PHRASES[one.english] ?? ''), isByModel: true }));
  return texts.length > 0 ? { texts } : undefined;
}

/** What the owner has reworded no longer says what the release's Hindi does, so it gets none. */
function shippedFor({ kind, starting }: ListedDocument, data: Data): Layer | undefined {
  const layer = starting && shippedLayer(kind, starting);
  if (!layer) return undefined;
  const texts = matchLayer(kind.schema, data, layer).flatMap(({ key, translated, state }) =>
    translated && state === 'translated' ? { ...translated, key } : [],
  );
  return texts.length > 0 || !kind.hasPage ? { texts } : undefined;
}

/** A page that was written in Hindi has no English to translate, and is left out. */
export async function readDocuments(db: Db, condition: Expression<SqlBool>): Promise<Original[]> {
  const rows = await db
    .selectFrom('documents')
    .select(['id', sql<Data | null>`coalesce(case when status = 'draft' then draft end, data)`.as('data')])
    .where(condition)
    .execute();
  const written = new Map(rows.map(({ id, data }) => [id, data]));
  return (await listDocuments(db, condition)).flatMap((document) => {
    const { id, kind, path, starting, record, status } = document;
    const { data } = conform(kind.schema, written.get(record.rowId) ?? starting?.data ?? {}, 'shape');
    if (!hasWords(kind.schema) || data.lang === 'hi') return [];
    const shownAt = pathIn('hi', path ?? starting?.shownAt ?? kind.shownAt ?? '/');
    return {
      subject: 'documents',
      id,
      rowId: record.rowId,
      title: titleOf(document),
      group: kind.plural ?? kind.label,
      schema: kind.schema,
      data,
      path,
      isPublic: status === 'published',
      deletedAt: record.deletedAt,
      shipped: shippedFor(document, data),
      required: [],
      previewPath: shownAt.replace(/(?=#)|$/, `?${DRAFT_PARAMETER}=${record.previewKey}&language=hi`),
    };
  });
}

export const ITEM_PATHS = {
  posts: sql<string>`'/blog/' || slug`,
  bulletins: sql<string>`'/bulletin/' || bulletins.id`,
  topics: sql<null>`null`,
};

const ITEM_WORDS = {
  posts: sql<Data>`jsonb_build_object('content', content, 'searchTitle', search_title, 'searchDescription', search_description)`,
  bulletins: sql<Data>`jsonb_build_object('description', description)`,
  topics: sql<Data>`jsonb_build_object('description', description)`,
};

export async function readItems(
  db: Db,
  table: ItemTable,
  condition: Expression<SqlBool>,
): Promise<Original[]> {
  const rows = await db
    .selectFrom(table)
    .select(['id', 'title', 'deletedAt', isPublic.as('isPublic'), ITEM_WORDS[table].as('words')])
    .select(sql<string | null>`${ITEM_PATHS[table]}`.as('path'))
    .where(condition)
    .orderBy('id', 'desc')
    .execute();
  return rows.map(({ id, words, ...row }) => ({
    ...row,
    subject: table,
    id: String(id),
    rowId: id,
    group: table,
    schema: ITEM_SCHEMAS[table],
    data: { ...words, title: row.title },
    isPublic: Boolean(row.isPublic),
    required: table === 'posts' ? ['title', 'content'] : ['title'],
  }));
}

export async function readListItems(db: Db, condition: Expression<SqlBool>): Promise<Original[]> {
  const rows = await db
    .selectFrom('listItems')
    .selectAll()
    .where(condition)
    .orderBy('list')
    .orderBy('position')
    .execute();
  return rows.flatMap(({ id, list, title, fields, sample, deletedAt }) => {
    const schema = schemaOfList(list);
    const { data } = conform(schema, fields, 'shape');
    if (!hasWords(schema)) return [];
    const hasPage = list === 'events';
    return {
      subject: 'lists',
      id: String(id),
      rowId: id,
      title,
      group: list,
      schema,
      data,
      path: hasPage ? `/events/${id}` : null,
      isPublic: true,
      deletedAt,
      // A real batch often has a sample's timing and mode. An event's place alone would make no Hindi page.
      shipped: (sample && !hasPage) || list === 'batches' ? fromPhrases(schema, data) : undefined,
      required: hasPage ? ['title'] : [],
    };
  });
}

export async function readSettingsOriginal(db: Db): Promise<Original> {
  const data = { ...(await readSettings(db)) };
  return {
    subject: 'settings',
    id: String(SETTINGS.id),
    rowId: SETTINGS.id,
    title: 'Settings',
    group: 'settings',
    schema: SETTINGS_SCHEMA,
    data,
    path: null,
    isPublic: true,
    deletedAt: null,
    shipped: fromPhrases(SETTINGS_SCHEMA, data),
    required: [],
  };
}

/** One in the bin too. */
export async function readOriginal(db: Db, subject: TranslatedSubject, id: string): Promise<Original> {
  const rowId = idParams.safeParse({ id }).data?.id ?? 0;
  const isIt = subject === 'documents' ? sql<SqlBool>`name = ${id}` : sql<SqlBool>`id = ${rowId}`;
  if (subject === 'settings') {
    if (rowId === SETTINGS.id) return readSettingsOriginal(db);
    throw new HttpError(404, `The settings have the id ${SETTINGS.id}.`);
  }
  const [found] = await (subject === 'documents'
    ? readDocuments(db, isIt)
    : subject === 'lists'
      ? readListItems(db, isIt)
      : readItems(db, subject, isIt));
  if (found) return found;
  const table = subject === 'lists' ? 'listItems' : subject;
  if (await db.selectFrom(table).select('id').where(isIt).executeTakeFirst())
    throw new HttpError(400, 'This has no English words that can be translated.');
  throw new HttpError(404, `There is nothing with the id ${id} among the ${subject}.`);
}
