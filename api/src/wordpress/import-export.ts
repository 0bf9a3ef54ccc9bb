import type { WordpressReport } from '@parkota/api-contract';
import { addressKey } from '@parkota/contract/release';
import { sql } from 'kysely';
import { HttpError } from '../platform/http/errors';
import { offThread } from '../platform/off-thread/off-thread';
import { addRedirects } from '../content/redirects/add-redirects';
import { readSettings } from '../content/site/settings';
import { exportTask, type OldItem } from './export-task';
import { completePage, importPage } from './import-page';
import { completePost, importPost } from './import-post';
import type { ImportRun } from './import-run';
import { addressesOf } from './old-files';

async function readItems(
  { context, progress }: ImportRun,
  path: string,
  report: WordpressReport,
): Promise<OldItem[]> {
  const items = new Map<string, OldItem>();
  const { timeZone } = await readSettings(context.db);
  await offThread(exportTask, { path, timeZone }, (piece) => {
    if ('total' in piece) return void Object.assign(progress, piece);
    progress.done++;
    if ('message' in piece) report.rejected.push(piece);
    else if (items.has(piece.item.key)) report.skipped++;
    else items.set(piece.item.key, piece.item);
  });
  // What was public keeps its address, even if a draft before it has the same title.
  return [...items.values()].toSorted((a, b) => Number(b.isPublic) - Number(a.isPublic));
}

/** Adds it unless an earlier import has, and gives its address here. */
async function importItem(run: ImportRun, item: OldItem, report: WordpressReport): Promise<string | null> {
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
    return path;
  }
  const added = await (item.type === 'post' ? importPost : importPage)(run, item);
  run.plannedPaths.add(added.path);
  report.items.push(added);
  report.added++;
  if (item.dropped.length > 0) {
    report.notes.push({ title: item.title, message: `Left out of its text: ${item.dropped.join(', ')}.` });
  }
  return added.path;
}

/** The old site's feed, and its list of each tag and category that a public post has. */
function listMoves(items: OldItem[]): { from: string; to: string }[] {
  const posts = items.filter(({ type, isPublic }) => type === 'post' && isPublic);
  return [...new Map(posts.flatMap(({ oldLists }) => oldLists))].map(([from, to]) => ({ from, to }));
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

  const moves: { title: string; from: string; to: string }[] = [];
  const shortLinks: { from: string; to: string }[] = [];
  for (const item of items) {
    const { title, oldLink: from, shortLink } = item;
    try {
      const to = await importItem(run, item, report);
      if (from && to && addressKey(from) !== addressKey(to)) moves.push({ title, from, to });
      if (shortLink && to && shortLink !== from) shortLinks.push({ from: shortLink, to });
    } catch (error) {
      if (!(error instanceof HttpError) || error.statusCode >= 500) throw error;
      report.rejected.push({ title, message: error.message });
    }
    run.progress.done++;
  }

  for (const [index, outcome] of (await addRedirects(run.context, moves, run.isDryRun)).entries()) {
    if (outcome === 'added') report.redirects++;
    else if (outcome !== 'skipped') {
      report.notes.push({
        title: moves[index]?.title ?? '',
        message: `Its old link gets no redirect. ${outcome.refusal}`,
      });
    }
  }
  // These are no items of an export. One whose address is taken here needs no note.
  const others = [...listMoves(items), ...run.files.pdfMoves, ...shortLinks];
  const lists = await addRedirects(run.context, others, run.isDryRun);
  report.redirects += lists.filter((outcome) => outcome === 'added').length;
  const { count, tooLarge } = run.files;
  return {
    ...report,
    files: count,
    missing: [...run.missing].filter((address) => !tooLarge.has(address)),
    tooLarge: [...tooLarge].map(([address, message]) => ({ address, message })),
  };
}
