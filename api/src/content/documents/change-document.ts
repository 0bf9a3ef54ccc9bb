// Each of these runs inside `changeSite`.
import type { Account, DocumentChange } from '@parkota/api-contract';
import { conform, isSame, renameSent, type Data } from '@parkota/contract/documents';
import { sql } from 'kysely';
import { recordAudit } from '../../platform/audit/audit';
import type { Db } from '../../platform/db/schema';
import { HttpError, invalid } from '../../platform/http/errors';
import { recordVersion, refuseStaleSave } from '../publishing/versions';
import { followMove } from '../redirects/follow-move';
import { moveSiteLinks } from '../site/move-links';
import { requireFreePath, tidyPath } from './addresses';
import { claimsLeft } from './claims';
import { addressesLeadingTo, pinLinks, refuseDeadLinks } from './link-targets';
import { menuAfterRename } from './menu-labels';
import { outdateLinksTo } from './outdate-links';
import { readDocument, titleOf, toItem, type StoredDocument } from './read-documents';
import { checkData, dataColumns, toJson, type Columns } from './store-data';
import { DOCUMENTS } from './tables';

type Editor = Pick<Account, 'username'> | null;

const FORMER_PATHS_KEPT = 50;

export async function openForChange(db: Db, id: string, version?: number): Promise<StoredDocument> {
  const document = await readDocument(db, id);
  refuseStaleSave(DOCUMENTS, document.record, version);
  return document;
}

/** Makes the next version. `kept` is the data to list among its versions, where the words are new. */
export async function write(
  db: Db,
  { record }: StoredDocument,
  columns: Columns,
  kept?: { data: Data; by: Editor },
): Promise<void> {
  const version = record.version + 1;
  await db
    .updateTable('documents')
    .set({ ...columns, version, updatedAt: sql`now()` })
    .where('id', '=', record.rowId)
    .execute();
  if (kept)
    await recordVersion(
      db,
      DOCUMENTS,
      { id: record.rowId, version },
      toJson(kept.data),
      kept.by?.username ?? null,
    );
}

/** With its words, its address and status become the owner's too, so no later release can take the page away. */
export function ownedColumns(document: StoredDocument, data: Data): Columns {
  const { kind, path, record } = document;
  // One that was hidden only because it could not be read comes back with these words.
  const status = record.isUnreadable ? (record.status ?? document.status) : document.status;
  const claims = claimsLeft(kind, document.claims, document.data, data);
  return { ...dataColumns(kind, data), status, path, claims };
}

/** The live release reads it with gaps, and only the owner's own save may put those in place of their words. */
function refuseUnreadable(document: StoredDocument): void {
  if (!document.record.isUnreadable) return;
  throw new HttpError(
    409,
    `The live release cannot read all of "${titleOf(document)}". Wait for the team's next release, or open it, check it and save it.`,
  );
}

async function moveColumns(
  db: Db,
  document: StoredDocument,
  path: string,
  by: Editor,
  siteUrl?: string,
): Promise<Columns> {
  if (!document.path) throw invalid({ path: 'This document has no page of its own.' });
  await requireFreePath(db, path, document);
  await followMove(db, document.path, path);
  await outdateLinksTo(db, document, siteUrl);
  if (siteUrl) await moveSiteLinks(db, { had: await addressesLeadingTo(db, document.id), path }, by, siteUrl);
  const had = [...document.record.formerPaths.filter((former) => former !== document.path), document.path];
  return { path, formerPaths: had.slice(-FORMER_PATHS_KEPT) };
}

export async function saveDocument(
  db: Db,
  document: StoredDocument,
  change: DocumentChange,
  by: Editor,
  siteUrl?: string,
): Promise<void> {
  const { kind, draft } = document;
  const path = change.path === undefined ? document.path : tidyPath(change.path);
  const status = change.status ?? document.status;
  const [isMoved, isRestated] = [path !== document.path, status !== document.status];
  const stored = draft ?? document.data;
  const given = { ...stored, ...renameSent(kind.schema, change.data ?? {}) };

  if (change.draft) {
    if (isMoved || isRestated)
      throw invalid({ draft: 'A draft holds only words. Change the address or status without it.' });
    const data = await pinLinks(
      db,
      kind,
      await checkData(db, kind, given, { isDraft: true, stored }),
      siteUrl,
    );
    return write(db, document, {
      draft: isSame(data, document.data) ? null : toJson(data),
      // The list of pages finds one that was never published by what it says now.
      ...(status === 'draft' && { words: dataColumns(kind, data).words }),
    });
  }
  if (toItem(document).isFixed && (isMoved || isRestated))
    throw invalid({
      [isMoved ? 'path' : 'status']: 'The site needs this where it is: it can be neither hidden nor moved.',
    });

  if (!change.data && isRestated && status === 'published') refuseUnreadable(document);

  const columns = {
    ...(isMoved && path && (await moveColumns(db, document, path, by, siteUrl))),
    ...((isRestated || (change.status && document.record.isUnreadable)) && { status }),
  };
  if (isMoved) await recordAudit(db, by, 'moved-page', `${document.path} to ${path}`);
  if (isRestated)
    await recordAudit(db, by, status === 'published' ? 'published-page' : 'hid-page', titleOf(document));

  const hasWords = change.data !== undefined || (change.status === 'published' && draft !== null);
  // One that the owner added begins with its required fields empty.
  if (!hasWords && isRestated && status === 'published' && !document.starting)
    await checkData(db, kind, given, { stored });
  if (!hasWords) return write(db, document, columns);
  const data = await pinLinks(db, kind, await checkData(db, kind, given, { stored }), siteUrl);
  // An import has no `siteUrl`, and reports its dead links itself.
  if (siteUrl) await refuseDeadLinks(db, kind, data, document.data, siteUrl);
  const renamed =
    kind.catalogue && data.title !== document.data.title && (await menuAfterRename(db, document));
  if (renamed) await write(db, renamed.menu, renamed.columns);
  await write(db, document, { ...ownedColumns(document, data), ...columns, draft: null }, { data, by });
}

/** Its words follow the release again. Where the owner has hidden or moved it, that stays. */
export async function resetDocument(db: Db, document: StoredDocument, by: Editor): Promise<void> {
  const { starting, kind, path, record } = document;
  if (!starting)
    throw new HttpError(400, 'You made this document, so it has no starting words to go back to.');
  const place = {
    path: path === starting.path ? null : path,
    status: record.status === (starting.status ?? 'published') ? null : record.status,
  };
  const words = {
    data: null,
    draft: null,
    claims: null,
    isEarlier: false,
    isUnreadable: false,
    title: '',
    words: '',
  };
  await write(db, document, { ...place, ...words }, { data: conform(kind.schema, starting.data).data, by });
  await recordAudit(db, by, 'reset-page', titleOf(document));
}

/** The owner stands behind their claims. Each is then theirs as it is, as after an edit. */
export async function confirmDocuments(db: Db, ids: string[], by: Editor): Promise<void> {
  for (const id of new Set(ids)) {
    const document = await openForChange(db, id);
    refuseUnreadable(document);
    const { data } = document;
    await write(db, document, { ...ownedColumns(document, data), claims: [] }, { data, by });
    await recordAudit(db, by, 'confirmed-page', titleOf(document));
  }
}
