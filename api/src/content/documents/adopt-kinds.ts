import type { ReleaseName } from '@parkota/api-contract';
import { conform, documentId, renamesOf } from '@parkota/contract/documents';
import { DOCUMENTS_CONTRACT, MENU_ID } from '@parkota/contract/release';
import type { Db } from '../../platform/db/schema';
import { ownedColumns, write } from './change-document';
import { kindsOf } from './live-kinds';
import { readDocument } from './read-documents';
import { markUnreadable } from './unreadable';

/** Visitors have relied on what a page such as a policy said, so its new wording waits for the owner. */
async function keepEarlierWording(db: Db, id: string): Promise<void> {
  const document = await readDocument(db, id);
  const { data } = conform(document.kind.schema, document.starting?.earlier ?? {});
  const columns = { ...ownedColumns(document, data), claims: document.claims, isEarlier: true };
  await write(db, document, columns, { data, by: null });
}

/** Returns those that were not there. */
function addRows(db: Db, names: string[]): Promise<{ name: string }[]> {
  return db
    .insertInto('documents')
    .values(names.map((name) => ({ name })))
    .onConflict((conflict) => conflict.doNothing())
    .returning('name')
    .execute();
}

/** As a release goes live: remembers its renames, hides what it cannot read, and gives each of its documents a row. */
export async function adoptKinds(db: Db, { section, version }: ReleaseName): Promise<void> {
  // The menu starts from the live sections' entries, so it comes with the first of them.
  await addRows(db, [MENU_ID]);

  const kinds = await kindsOf(db, { section, version });
  for (const rename of renamesOf(kinds)) {
    await db
      .insertInto('fieldRenames')
      .values(rename)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  await markUnreadable(db, section);

  const starting = kinds.flatMap((kind) =>
    kind.documents.map(({ slug, earlier }) => ({ name: documentId(kind.name, slug), earlier })),
  );
  if (starting.length === 0) return;
  const added = await addRows(
    db,
    starting.map(({ name }) => name),
  );

  const releases = await db
    .selectFrom('releases')
    .select('manifest')
    .where('section', '=', section)
    .execute();
  const wasShownBefore = releases.some(({ manifest }) => manifest.contract < DOCUMENTS_CONTRACT);
  for (const { name, earlier } of starting) {
    if (earlier && wasShownBefore && added.some((row) => row.name === name))
      await keepEarlierWording(db, name);
  }
}
