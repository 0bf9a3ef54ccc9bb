import type { WordpressReport } from '@parkota/api-contract';
import { sql } from 'kysely';
import { HttpError } from '../platform/http/errors';
import { offThread } from '../platform/off-thread/off-thread';
import { listDocuments } from '../content/documents/list-documents';
import { readSiteAddresses } from '../content/redirects/site-addresses';
import { readSettings } from '../content/site/settings';
import { exportTask } from './export-task';
import { completePage, importPage } from './import-page';
import { completePost, importPost } from './import-post';
import { importRedirects, type PlacedItem } from './import-redirects';
import type { ImportRun } from './import-run';
import { addressesOf } from './old-files';
import type { OldItem } from './old-item';
import { FORM_NOTE } from './text/notes';

async function readItems(
  { context, progress }: ImportRun,
  path: string,
  report: WordpressReport,
): Promise<OldItem[]> {
  const items = new Map<string, OldItem>();
  const { timeZone } = await readSettings(context.db);
  await offThread(exportTask, { path, timeZone }, (piece) => {
    if ('total' in piece) {
      progress.total = piece.total;
      return void report.notes.push(
        ...piece.leftOut.map((message) => ({ title: 'The whole site', message })),
      );
    }
    progress.done++;
    if ('message' in piece) report.rejected.push(piece);
    else if (items.has(piece.item.key)) report.skipped++;
    else items.set(piece.item.key, piece.item);
  });
  // What was public keeps its address, even if a draft before it has the same title.
  return [...items.values()].toSorted((a, b) => Number(b.isPublic) - Number(a.isPublic));
}

/** Gives what finds the address of the page that this site already has in the place of an old one. */
async function readCounterparts({
  db,
}: ImportRun['context']): Promise<(item: OldItem) => string | undefined> {
  const { arrivalOf } = await readSiteAddresses(db);
  const contact = (await listDocuments(db)).find(
    ({ kind, status }) => kind.name === 'contact' && status === 'published',
  );
  return ({ type, isPublic, role, oldLink }) => {
    if (type !== 'page' || !isPublic || !oldLink) return undefined;
    if (role === 'home') return '/';
    const { address, problem } = arrivalOf(oldLink);
    if (!problem) return address.replace(/(.)\/$/, '$1');
    return (role === 'contact' && contact?.path) || undefined;
  };
}

/** Adds it unless an earlier import has. Its old links lead to `ours`, if that is given. */
async function importItem(
  run: ImportRun,
  item: OldItem,
  ours: string | undefined,
  report: WordpressReport,
): Promise<PlacedItem[]> {
  const earlier = await run.context.db
    .selectFrom('importedItems')
    .leftJoin('posts', 'posts.id', 'postId')
    .leftJoin('documents', 'documents.id', 'documentId')
    .select([
      'postId',
      'lacking',
      sql<string | null>`case when documents.deleted_at is null then documents.name end`.as('pageId'),
      sql<string | null>`coalesce('/blog/' || slug, path)`.as('path'),
    ])
    .where('key', '=', item.key)
    .executeTakeFirst();
  if (earlier) {
    const { postId, pageId, lacking, path } = earlier;
    if (postId && lacking.length > 0 && (await completePost(run, item, postId, lacking))) report.completed++;
    if (pageId && lacking.length > 0 && (await completePage(run, item, pageId, lacking))) report.completed++;
    report.skipped++;
    const to = ours ?? path;
    return to ? [{ item, path: to, isNew: false }] : [];
  }
  const added = await (item.type === 'post'
    ? importPost(run, item)
    : importPage(run, item, ours !== undefined));
  run.plannedPaths.add(added.path);
  report.items.push(added);
  report.added++;
  const replaced = ours
    ? [`Its old links lead to this site’s own page, ${ours}. Its words are kept as a draft.`]
    : [];
  const notes = item.notes.map((note) =>
    note === FORM_NOTE && item.type === 'page'
      ? 'Its form is now this site’s own, at its end. Check the questions.'
      : note,
  );
  report.notes.push(...[...replaced, ...notes].map((message) => ({ title: item.title, message })));
  return [{ item, path: ours ?? added.path, isNew: true }];
}

/** Each item is committed by itself. After a crash, the same import goes on where this one stopped. */
export async function importExport(run: ImportRun, path: string): Promise<WordpressReport> {
  const report: WordpressReport = {
    added: 0,
    skipped: 0,
    rejected: [],
    items: [],
    completed: 0,
    redirects: 0,
    files: 0,
    missing: [],
    tooLarge: [],
    notes: [],
  };
  const items = await readItems(run, path, report);
  run.files.zip.requireRoomFor(items.flatMap(addressesOf));
  Object.assign(run.progress, { step: 'storing', done: 0, total: items.length });

  const counterpartOf = await readCounterparts(run.context);
  const placed: PlacedItem[] = [];
  for (const item of items) {
    try {
      placed.push(...(await importItem(run, item, counterpartOf(item), report)));
    } catch (error) {
      if (!(error instanceof HttpError) || error.statusCode >= 500) throw error;
      report.rejected.push({ title: item.title, message: error.message });
    }
    run.progress.done++;
  }
  await importRedirects(run, placed, report);

  const { count, tooLarge } = run.files;
  return {
    ...report,
    files: count,
    missing: [...run.missing].filter((address) => !tooLarge.has(address)),
    tooLarge: [...tooLarge].map(([address, message]) => ({ address, message })),
  };
}
