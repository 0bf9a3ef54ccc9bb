import type { Account, PublishedTranslations, TranslationItem } from '@parkota/api-contract';
import { hasWords } from '@parkota/contract/documents';
import { pathIn } from '@parkota/contract/language';
import { sql, type SqlBool } from 'kysely';
import { recordAudit } from '../../platform/audit/audit';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import { listDocuments, outsideBin, titleOf } from '../documents/read-documents';
import { ITEM_TABLES } from '../publishing/tables';
import { editLayer } from './edit-layer';
import { readDocuments, readItems, readListItems, readSettingsOriginal } from './originals';
import { draftOf, ROW_COLUMNS, toItem, type Pair } from './read-translation';
import { preparePublication, writePrepared, type Prepared } from './save-translation';
import { OWNER_COLUMNS } from './tables';

/** Of the posts, bulletins and topics that have no Hindi, this many of each are listed. */
const NEWEST_LISTED = 50;

/** All outside the bin whose Hindi is begun or came with the site, the lists, and the `newest` items of each kind. */
export async function readPairs(db: Db, newest = 0): Promise<Pair[]> {
  const rows = await db
    .selectFrom('translations')
    .select([...ROW_COLUMNS, ...Object.values(OWNER_COLUMNS)])
    .execute();
  const shipped = (await listDocuments(db)).flatMap(({ id, starting }) => (starting?.hi ? id : []));
  const isBegun = sql`id in (select document_id from translations) or name = any(${shipped}::text[])`;
  const originals = [
    ...(await readDocuments(db, sql<SqlBool>`${outsideBin} and (${isBegun})`)),
    await readSettingsOriginal(db),
    ...(await readListItems(db, outsideBin)),
  ];
  for (const table of ITEM_TABLES) {
    const isListed = sql<SqlBool>`${outsideBin} and id in (
      select ${sql.ref(OWNER_COLUMNS[table])} from translations
      union all (select id from ${sql.table(table)} where ${outsideBin} order by id desc limit ${newest}))`;
    originals.push(...(await readItems(db, table, isListed)));
  }
  const rowOf = new Map(
    rows.flatMap((row) =>
      Object.entries(OWNER_COLUMNS).map(([subject, column]) => [`${subject}/${row[column]}`, row] as const),
    ),
  );
  return originals.map((original) => ({ original, row: rowOf.get(`${original.subject}/${original.rowId}`) }));
}

/** A document whose Hindi is not begun is listed without reading its words. */
export async function listTranslations(db: Db): Promise<TranslationItem[]> {
  const items = (await readPairs(db, NEWEST_LISTED)).map((pair) => toItem(pair));
  const begun = new Map(items.filter(({ subject }) => subject === 'documents').map((one) => [one.id, one]));
  const english = await listDocuments(db, sql`${outsideBin} and data ->> 'lang' is distinct from 'hi'`);
  const documents = english
    .filter(
      ({ kind, record, starting }) =>
        hasWords(kind.schema) && (record.revision ?? starting?.data.lang !== 'hi'),
    )
    .map(
      (document): TranslationItem =>
        begun.get(document.id) ?? {
          subject: 'documents',
          id: document.id,
          title: titleOf(document),
          group: document.kind.plural ?? document.kind.label,
          status: 'none',
          hasDraft: false,
          isByModel: false,
          path: document.path && pathIn('hi', document.path),
          counts: null,
        },
    );
  return [...documents, ...items.filter(({ subject }) => subject !== 'documents')];
}

/** All at one moment, so that no visitor meets a Hindi page without its menu. What was hidden stays so. */
export async function publishDrafts(context: Context, by: Account): Promise<PublishedTranslations> {
  const ready: Prepared[] = [];
  const skipped: PublishedTranslations['skipped'] = [];
  for (const pair of (await readPairs(context.db)).filter(draftOf)) {
    const { subject, id, title } = pair.original;
    try {
      if (pair.row?.isHidden) skipped.push({ subject, id, title, reason: 'Its Hindi is hidden.' });
      else if (subject === 'settings' && pair.row?.draft && by.role !== 'owner')
        skipped.push({ subject, id, title, reason: 'Only the owner can publish changes to the settings.' });
      else ready.push(await preparePublication(context, pair, editLayer(pair, [])));
    } catch (error) {
      if (!(error instanceof HttpError) || error.statusCode >= 500) throw error;
      skipped.push({ subject, id, title, reason: error.message });
    }
  }
  await context.db.transaction().execute(async (transaction) => {
    for (const prepared of ready) await writePrepared(transaction, prepared, by);
    if (ready.length > 0)
      await recordAudit(transaction, by, 'published-hindi', `Every draft (${ready.length})`);
  });
  return { published: ready.length, skipped };
}
