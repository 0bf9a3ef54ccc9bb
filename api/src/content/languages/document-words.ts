// `/api/documents/ID?language=hi`: a translation in the shape of its document, for programs.
import type { Account, DocumentChange, WholeDocument } from '@parkota/api-contract';
import { readTree, writeTree } from '@parkota/contract/documents';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { invalid, HttpError } from '../../platform/http/errors';
import { readDocument, toWhole } from '../documents/read-documents';
import { readOriginal } from './originals';
import { matchPair, readPair, toItem, type Pair } from './read-translation';
import { refuseStale, saveTranslation } from './save-translation';

export const openDocument = async (db: Db, id: string): Promise<Pair> =>
  readPair(db, await readOriginal(db, 'documents', id));

export async function toHindiDocument(db: Db, pair: Pair): Promise<WholeDocument> {
  const { original, row } = pair;
  const matched = matchPair(pair);
  const { status, hasDraft, path } = toItem(pair, matched);
  const english = toWhole(await readDocument(db, original.id));
  return {
    ...english,
    status: status === 'none' ? 'draft' : status,
    hasDraft,
    path,
    version: row?.version ?? 0,
    updatedAt: row?.updatedAt.toISOString() ?? null,
    data: writeTree(original.schema, original.data, matched),
    previewPath: original.previewPath ?? english.previewPath,
  };
}

export async function saveHindiDocument(
  context: Context,
  pair: Pair,
  { version, data, path, status, draft }: DocumentChange,
  by: Account,
): Promise<Pair> {
  refuseStale(pair, version);
  const own = toItem(pair);
  if (path !== undefined && path !== own.path)
    throw invalid({ path: 'A Hindi page is at /hi and its English address. Move the English page.' });
  const read = data && readTree(pair.original.schema, pair.original.data, data);
  if (read && Object.keys(read.faults).length > 0) throw invalid(read.faults);
  const texts = read?.texts.map(({ of, text }) => ({ key: of.key, text }));
  const isDraft = status === 'draft' && own.status !== 'published';
  const change = {
    version,
    texts,
    // As in English, a document that was never published stays a draft until a save names another status.
    draft: draft || isDraft || (!status && !pair.row?.words),
    status: isDraft ? undefined : status === 'draft' ? 'hidden' : status,
  } as const;
  return saveTranslation(context, pair, change, by).catch((error: unknown) => {
    if (!(error instanceof HttpError) || !error.fields) throw error;
    const paths = new Map(matchPair(pair).map((one) => [one.key, one.path.join('.')]));
    const faults = Object.entries(error.fields).map(([key, fault]) => [paths.get(key) ?? key, fault]);
    throw invalid(Object.fromEntries(faults));
  });
}
