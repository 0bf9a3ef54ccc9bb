import { slugOf } from '@parkota/api-contract/rules/slugs';
import { blankOf, conform, isData, type Data, type SectionKind } from '@parkota/contract/documents';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import { addDocument } from '../documents/add-document';
import { changeSite, requireFreePath, tidyPath } from '../documents/addresses';
import { saveDocument } from '../documents/change-document';
import { readKinds } from '../documents/live-kinds';
import { readDocument } from '../documents/read-documents';
import { checkData } from '../documents/store-data';
import type { OldItem } from './export-task';
import type { Added, ImportRun } from './import-run';

const NO_PAGES =
  'The sections that are live have no pages of your own with a block of text. Import again once they have.';

/** The kind belongs to a section's team, so its block of text is found by its shape and not by its name. */
function pageOf({ schema }: SectionKind, { title, searchDescription }: OldItem, markdown: string): Data {
  for (const [list, field] of Object.entries(schema.properties ?? {})) {
    const block = field.items?.oneOf?.find((candidate) => candidate.block === 'text');
    const [text] =
      Object.entries(block?.properties ?? {}).find(([, { widget }]) => widget === 'richText') ?? [];
    const blank = block && blankOf(block, true);
    if (!text || !isData(blank)) continue;
    const blocks = [{ ...blank, type: 'text', [text]: markdown || title }];
    return conform(schema, { title, description: searchDescription || title, [list]: blocks }, 'shape').data;
  }
  throw new HttpError(400, NO_PAGES);
}

/** Its old address, so that no redirect is needed; or where the site has that, one like it. */
async function freePath(
  db: Db,
  { oldLink = '', slug, title }: OldItem,
  planned: Set<string>,
): Promise<string> {
  const name =
    slugOf(slug || title)
      .replace(/[^a-z0-9-]/g, '')
      .replace(/^-+|-+$/g, '') || 'page';
  const others = Array.from({ length: 50 }, (_, index) => `/${name}-${index + 2}`);
  for (const path of [tidyPath(oldLink), `/${name}`, ...others].filter((one) => !planned.has(one))) {
    try {
      await requireFreePath(db, path);
      return path;
    } catch (error) {
      if (!(error instanceof HttpError)) throw error;
    }
  }
  throw new HttpError(409, `/${name} and every address like it are taken.`);
}

export async function importPage(run: ImportRun, item: OldItem): Promise<Added> {
  const { context, files, savedBy, isDryRun, plannedPaths } = run;
  const { db } = context;
  const { key, title } = item;
  const kind = (await readKinds(db)).find(({ name }) => name === 'page');
  if (!kind) throw new HttpError(400, NO_PAGES);
  const { markdown, lacking } = await files.fill(item, item.files);
  const data = await checkData(db, kind, pageOf(kind, item, markdown));
  const path = await freePath(db, item, plannedPaths);
  if (!isDryRun) {
    await changeSite(db, async (transaction) => {
      const page = await readDocument(
        transaction,
        await addDocument(transaction, { kind: kind.name, path, title }, savedBy),
      );
      await saveDocument(transaction, page, { version: page.record.version, data }, { username: savedBy });
      await transaction
        .insertInto('importedItems')
        .values({ key, documentId: page.record.rowId, lacking })
        .execute();
    });
  }
  for (const address of lacking) run.missing.add(address);
  return { title, type: 'page', status: 'draft', path };
}
