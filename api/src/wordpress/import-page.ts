import { slugOf } from '@parkota/api-contract/rules/slugs';
import type { Data } from '@parkota/contract/documents';
import type { Db } from '../platform/db/schema';
import { HttpError } from '../platform/http/errors';
import { addDocument } from '../content/documents/add-document';
import { changeSite, requireFreePath, tidyPath } from '../content/documents/addresses';
import { saveDocument } from '../content/documents/change-document';
import { readKinds } from '../content/documents/live-kinds';
import { readDocument } from '../content/documents/read-documents';
import { checkData } from '../content/documents/store-data';
import { pathOf } from '../content/media';
import { markdownOf, type OldItem } from './old-item';
import type { Added, ImportRun } from './import-run';
import type { WithFiles } from './old-files';
import { blocksOf } from './page-blocks';
import { FORM_NOTE } from './text/notes';

const NO_PAGES = 'No section that is live has pages of your own. Import again once one has.';

/** An imported page is made, and then given its words. A later version is the owner's work. */
const VERSION_AS_IMPORTED = 2;

const count = (text: string, letters: RegExp): number => text.match(letters)?.length ?? 0;

function pageOf(item: OldItem, files: WithFiles): Data {
  const { title, searchTitle, searchDescription, notes, parts, thumbnail } = item;
  const blocks = blocksOf(parts, files);
  const hadForm = notes.includes(FORM_NOTE);
  const start = markdownOf(item)
    .slice(0, 2000)
    .replace(/\]\([^()]*\)/g, '');
  return {
    title,
    searchTitle,
    description: searchDescription || title,
    lang: count(start, /\p{Script=Devanagari}/gu) > count(start, /[a-z]/gi) ? 'hi' : 'en',
    ...(files.thumbnail && { sharePicture: { src: pathOf(files.thumbnail), alt: thumbnail?.alt } }),
    blocks: hadForm ? [...blocks, { type: 'form' }] : blocks,
  };
}

/** Its old address, so that no redirect is needed; or where the site has that, one like it. */
async function freePath(
  db: Db,
  { oldLink = '', slug, title }: OldItem,
  isReplaced: boolean,
  planned: Set<string>,
): Promise<string> {
  const name =
    slugOf(slug || title)
      .replace(/[^a-z0-9-]/g, '')
      .replace(/^-+|-+$/g, '') || 'page';
  const others = Array.from({ length: 50 }, (_, index) => `/${name}-${index + 2}`);
  const first = isReplaced ? [`/old-${name}`] : [tidyPath(oldLink), `/${name}`];
  for (const path of [...first, ...others].filter((one) => !planned.has(one))) {
    try {
      await requireFreePath(db, path);
      return path;
    } catch (error) {
      if (!(error instanceof HttpError)) throw error;
    }
  }
  throw new HttpError(409, `/${name} and every address like it are taken.`);
}

/** One that `isReplaced` leaves its old address to a page of this site, and is kept only for its words. */
export async function importPage(run: ImportRun, item: OldItem, isReplaced: boolean): Promise<Added> {
  const { context, files, savedBy, isDryRun, plannedPaths } = run;
  const { db } = context;
  const { key, title } = item;
  const kind = (await readKinds(db)).find(({ name }) => name === 'page');
  if (!kind) throw new HttpError(400, NO_PAGES);
  const filled = await files.fill(item);
  const { lacking } = filled;
  const data = await checkData(db, kind, pageOf(item, filled));
  const path = await freePath(db, item, isReplaced, plannedPaths);
  if (!isDryRun) {
    await changeSite(db, async (transaction) => {
      const page = await readDocument(
        transaction,
        await addDocument(transaction, { kind: kind.name, path, title }, savedBy),
      );
      await saveDocument(transaction, page, { version: page.record.version, data }, { username: savedBy });
      await transaction
        .insertInto('importedItems')
        .values({ key, documentId: page.record.rowId, lacking, isAwaited: item.isPublic && !isReplaced })
        .execute();
    });
  }
  for (const address of lacking) run.missing.add(address);
  return { title, type: 'page', status: 'draft', path };
}

/** Gives a page of an earlier import the files that it lacked and this ZIP has, unless the owner has worked on it. */
export async function completePage(
  run: ImportRun,
  item: OldItem,
  id: string,
  lacking: string[],
): Promise<boolean> {
  const { context, files, savedBy, isDryRun } = run;
  const filled = await files.fill(item);
  for (const address of filled.lacking) if (lacking.includes(address)) run.missing.add(address);
  // Its blocks are made again, so the ZIP must also have all that it got before.
  const isBetter =
    filled.lacking.length < lacking.length && filled.lacking.every((one) => lacking.includes(one));
  if (!isBetter) return false;
  return changeSite(context.db, async (transaction) => {
    const page = await readDocument(transaction, id);
    const { version, rowId } = page.record;
    if (version !== VERSION_AS_IMPORTED) return false;
    if (isDryRun) return true;
    await saveDocument(transaction, page, { version, data: pageOf(item, filled) }, { username: savedBy });
    await transaction
      .updateTable('importedItems')
      .set({ lacking: filled.lacking })
      .where('documentId', '=', rowId)
      .execute();
    return true;
  });
}
