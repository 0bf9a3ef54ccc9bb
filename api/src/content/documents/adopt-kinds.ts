import type { ReleaseName } from '@parkota/api-contract';
import { conform, documentId } from '@parkota/contract/documents';
import { DOCUMENTS_CONTRACT, MENU_ID } from '@parkota/contract/release';
import type { Db } from '../../platform/db/schema';
import { ownedColumns, write } from './change-document';
import { kindsOf } from './live-kinds';
import { readDocument } from './read-documents';

/** Visitors have relied on what a page such as a policy said, so its new wording waits for the owner. */
async function keepEarlierWording(db: Db, id: string): Promise<void> {
  const document = await readDocument(db, id);
  const { data } = conform(document.kind.schema, document.starting?.earlier ?? {});
  const columns = { ...ownedColumns(document, data), claims: document.claims, isEarlier: true };
  await write(db, document, columns, { data, by: null });
}

/** A section that was withdrawn has forgotten its kinds, and the owner's hidings must hold when it comes back. */
async function recallKinds(db: Db, section: string): Promise<void> {
  const lastWithKinds = db
    .selectFrom('releases')
    .select('version')
    .where('section', '=', section)
    .where('kinds', '!=', '[]')
    .orderBy('lastUsedAt', 'desc')
    .limit(1);
  await db
    .updateTable('liveReleases')
    .set({ kindsVersion: lastWithKinds })
    .where('section', '=', section)
    .where('kindsVersion', 'is', null)
    .execute();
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

/** Makes a release's kinds those of its live section. One of contract 1 has none, and leaves the last ones in place. */
export async function adoptKinds(db: Db, { section, version }: ReleaseName): Promise<void> {
  const releases = db.selectFrom('releases').select('manifest').where('section', '=', section);
  const { manifest } = await releases.where('version', '=', version).executeTakeFirstOrThrow();
  // The menu starts from the live sections' entries, so it comes with the first of them.
  await addRows(db, [MENU_ID]);
  if (manifest.contract < DOCUMENTS_CONTRACT) return recallKinds(db, section);
  await db
    .updateTable('liveReleases')
    .set({ kindsVersion: version })
    .where('section', '=', section)
    .execute();

  const starting = (await kindsOf(db, { section, version })).flatMap((kind) =>
    kind.documents.map(({ slug, earlier }) => ({ name: documentId(kind.name, slug), earlier })),
  );
  if (starting.length === 0) return;
  const added = await addRows(
    db,
    starting.map(({ name }) => name),
  );

  const wasShownBefore = (await releases.execute()).some((one) => one.manifest.contract < DOCUMENTS_CONTRACT);
  for (const { name, earlier } of starting) {
    if (earlier && wasShownBefore && added.some((row) => row.name === name))
      await keepEarlierWording(db, name);
  }
}
