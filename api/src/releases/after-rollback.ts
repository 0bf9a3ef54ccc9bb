import type { ReleaseName } from '@parkota/api-contract';
import { fitFaults } from '@parkota/contract/release';
import { sql } from 'kysely';
import { readLiveState } from '../content/documents/addresses';
import { isFixed } from '../content/documents/list-documents';
import { kindsOf, readKinds } from '../content/documents/live-kinds';
import { listDocuments, outsideBin, titleOf, type ListedDocument } from '../content/documents/read-documents';
import { cannotRead, readOwnersWords } from '../content/documents/unreadable';
import { tellOwner } from '../messages/tell-owner';
import type { Context } from '../platform/context';
import { listSome } from './checks/list-some';
import { findRelease } from './find-release';

const MOST_NAMED = 50;

function sentence(opening: string, documents: ListedDocument[]): string[] {
  const names = documents.map((one) => `"${titleOf(one)}"${one.path ? ` (${one.path})` : ''}`);
  return names.length > 0 ? [`${opening} ${listSome(names, MOST_NAMED)}.`] : [];
}

/** The documents of a section that hold the owner's words. */
export async function listOwned(db: Context['db'], section: string): Promise<ListedDocument[]> {
  const documents = await listDocuments(db, sql`${outsideBin} and num_nonnulls(revision, draft) > 0`);
  return documents.filter(({ kind }) => kind.section === section);
}

/**
 * Nothing refuses a rollback, so the owner is told what does not fit the release that is now live. Answers with the ids
 * of the documents that it cannot read. `had` are those from before the rollback. Call it inside `changeSite`.
 */
export async function tellOfMisfits(
  { db, jobs }: Pick<Context, 'db' | 'jobs'>,
  name: ReleaseName,
  had: ListedDocument[],
): Promise<string[]> {
  const { section, version } = name;
  const kinds = (await readKinds(db)).filter((kind) => kind.section === section);
  const drafts = (await readOwnersWords(db, kinds))
    .filter(({ kind, draft }) => cannotRead(kind, draft))
    .map(({ id }) => id);
  const documents = (
    await listDocuments(db, sql`${outsideBin} and (is_unreadable or name = any(${drafts}::text[]))`)
  ).filter(({ kind }) => kind.section === section);
  const unreadable = documents.filter(({ record }) => record.isUnreadable);
  const release = { ...(await findRelease(db, name)), kinds: await kindsOf(db, name) };
  const clashes = fitFaults(release, await readLiveState(db, [])).slice(0, MOST_NAMED);
  const ofLaterKinds = had.filter((one) => !kinds.some((kind) => kind.name === one.kind.name));
  if (documents.length + ofLaterKinds.length + clashes.length === 0) return [];

  await tellOwner(db, jobs, {
    key: `misfits:${section}:${version}:${Date.now()}`,
    title: `After the rollback of "${section}", some pages need a look`,
    text: [
      ...sentence(
        'The earlier release cannot read these, so they are hidden. Their words are kept, and they come back with a release that can read them:',
        [...unreadable.filter((one) => !isFixed(one)), ...ofLaterKinds],
      ),
      ...sentence(
        'The site needs these, so they are shown without the parts that the earlier release cannot read. Those parts are kept:',
        unreadable.filter(isFixed),
      ),
      ...sentence(
        'The drafts of these have parts that the editor cannot show now. They come back with a release that can read them. If you edit one before that, its whole draft is under Versions:',
        documents.filter(({ record }) => !record.isUnreadable),
      ),
      ...(clashes.length > 0
        ? [
            'The earlier release wants addresses that have been used since. A page of yours keeps its address, and a redirect gives way.',
            ...clashes,
          ]
        : []),
    ].join('\n\n'),
    path: '/admin/releases',
    isTrouble: true,
  });
  return [...unreadable, ...ofLaterKinds].map(({ id }) => id);
}
