import type { Account, TranslationChange } from '@parkota/api-contract';
import { cutText } from '@parkota/api-contract/rules/cut-text';
import { isSame, type Layer } from '@parkota/contract/documents';
import { sql, type Updateable } from 'kysely';
import { recordAudit } from '../../platform/audit/audit';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { invalid } from '../../platform/http/errors';
import { findLinkedPages } from '../documents/link-targets';
import { linksInMarkdown } from '../documents/written-links';
import { EXCERPT_LENGTH } from '../publishing/kinds/posts';
import { renderMarkdown } from '../publishing/markdown/render-markdown';
import { recordVersion, refuseStaleSave } from '../publishing/versions';
import { editLayer, refuseUnfit } from './edit-layer';
import { matchPair, readPair, type Pair } from './read-translation';
import { OWNER_COLUMNS, TRANSLATIONS, type LanguageTables } from './tables';

type Columns = Updateable<LanguageTables['translations']>;

/** A save that is checked and ready. Its slow parts are done before its transaction, so that nobody waits for them. */
export interface Prepared {
  pair: Pair;
  columns: Columns;
  /** What it publishes, to be listed among the versions. */
  published?: Layer;
}

export async function preparePublication(
  { db, config }: Context,
  pair: Pair,
  layer: Layer,
): Promise<Prepared> {
  refuseUnfit(pair, layer);
  const markdown = matchPair(pair, layer).flatMap(({ schema, translated }) =>
    schema.widget === 'richText' && translated ? translated.text : [],
  );
  const found = await findLinkedPages(db, markdown.flatMap(linksInMarkdown), config.siteUrl);
  // An address that was written earlier still means the page that was there then.
  const published = { ...layer, links: { ...found, ...layer.links } };
  const columns: Columns = { words: JSON.stringify(published), draft: null };
  if (pair.original.subject === 'posts') {
    const { body, words } = await renderMarkdown(db, markdown[0] ?? '', config.siteUrl);
    columns.rendered = `{"body":${body},"excerpt":${JSON.stringify(cutText(words, EXCERPT_LENGTH))}}`;
  }
  return { pair, columns, published };
}

/** Refuses with a 409 if the translation was saved since it was read. */
export async function writePrepared(transaction: Db, prepared: Prepared, by: Account): Promise<void> {
  const { pair, columns, published } = prepared;
  const { subject, rowId, title } = pair.original;
  const owner = OWNER_COLUMNS[subject];
  await transaction
    .insertInto('translations')
    .values({ language: 'hi', [owner]: rowId })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const saved = await transaction
    .updateTable('translations')
    .set({ ...columns, version: sql`version + 1`, updatedAt: sql`now()` })
    .where(owner, '=', rowId)
    .returning(['id', 'version'])
    .executeTakeFirstOrThrow();
  refuseStaleSave(TRANSLATIONS, { version: saved.version - 1 }, pair.row?.version ?? 0);
  if (!published) return;
  const name = published.texts.find(({ key }) => key === 'title')?.text ?? title;
  await recordVersion(
    transaction,
    TRANSLATIONS,
    saved,
    JSON.stringify({ ...published, title: name }),
    by.username,
  );
}

async function prepare(context: Context, pair: Pair, change: TranslationChange): Promise<Prepared> {
  const { texts, draft, status } = change;
  if (draft && status) throw invalid({ draft: 'A draft holds only words. Change the status without it.' });
  if (status === 'hidden' && !texts) return { pair, columns: { isHidden: true } };
  const layer = editLayer(pair, texts ?? []);
  if (draft) {
    const isNoChange = pair.row?.words
      ? isSame(layer.texts, pair.row.words.texts)
      : layer.texts.length === 0 && !pair.original.shipped;
    return { pair, columns: { draft: isNoChange ? null : JSON.stringify(layer) } };
  }
  const prepared = await preparePublication(context, pair, layer);
  return { ...prepared, columns: { ...prepared.columns, isHidden: status && status === 'hidden' } };
}

export function refuseStale({ original, row }: Pair, version?: number): void {
  refuseStaleSave(TRANSLATIONS, { version: row?.version ?? 0, deletedAt: original.deletedAt }, version);
}

export async function saveTranslation(
  context: Context,
  pair: Pair,
  change: TranslationChange,
  by: Account,
): Promise<Pair> {
  refuseStale(pair, change.version);
  const prepared = await prepare(context, pair, change);
  const wasShown = Boolean(pair.row?.words) && !pair.row?.isHidden;
  return context.db.transaction().execute(async (transaction) => {
    await writePrepared(transaction, prepared, by);
    const saved = await readPair(transaction, pair.original);
    if (wasShown !== (Boolean(saved.row?.words) && !saved.row?.isHidden))
      await recordAudit(transaction, by, wasShown ? 'hid-hindi' : 'published-hindi', pair.original.title);
    return saved;
  });
}

export function discardDraft(db: Db, pair: Pair, by: Account): Promise<Pair> {
  refuseStale(pair);
  return db.transaction().execute(async (transaction) => {
    await writePrepared(transaction, { pair, columns: { draft: null } }, by);
    return readPair(transaction, pair.original);
  });
}
