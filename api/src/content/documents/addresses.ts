import type { Kind } from '@parkota/contract/documents';
import { AddressBook, documentPath, type LiveState } from '@parkota/contract/release';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { HttpError, invalid } from '../../platform/http/errors';
import { listRedirects } from '../redirects/list-redirects';
import { listServedManifests, readKinds, readRenames } from './live-kinds';
import { listDocuments, outsideBin, RECORD_COLUMNS, type ListedDocument } from './read-documents';

/**
 * Changes to releases, documents and redirects take turns across all replicas, so that no two win one address, and
 * no save slips past a deploy's check.
 */
export function changeSite<Result>(db: Db, change: (transaction: Db) => Promise<Result>): Promise<Result> {
  return db.transaction().execute(async (transaction) => {
    await sql`select pg_advisory_xact_lock(hashtext('releases'))`.execute(transaction);
    return change(transaction);
  });
}

/**
 * What a release must fit, with the owner's data for the kinds that it brings. What the live release cannot read
 * either is left out, or no mend could be deployed after a rollback.
 */
export async function readLiveState(db: Db, brought: Kind[]): Promise<LiveState> {
  const names = brought.map(({ name }) => name);
  return {
    manifests: await listServedManifests(db),
    kinds: await readKinds(db),
    redirects: await listRedirects(db),
    renames: await readRenames(db),
    records: await db
      .selectFrom('documents')
      .select(RECORD_COLUMNS)
      // A team reads the refusal, and must not learn the title of a page that is not public.
      .select(sql<string>`case when status = 'published' then title else '' end`.as('title'))
      .select((eb) =>
        eb
          .case()
          .when(sql<boolean>`split_part(name, '.', 1) = any(${names}::text[]) and not is_unreadable`)
          .then(eb.ref('data'))
          .end()
          .as('data'),
      )
      .where(outsideBin)
      .execute(),
  };
}

/** As people type an address: perhaps without its first slash, or with a last one. */
export function tidyPath(typed: string): string {
  return `/${typed.replace(/^\/|\/$/g, '')}`;
}

/** Refuses an address that is malformed, or that anything but the document `own` has. */
export async function requireFreePath(db: Db, path: string, own?: ListedDocument): Promise<void> {
  const malformed = documentPath.safeParse(path).error?.issues[0]?.message;
  if (malformed) throw invalid({ path: malformed });
  const others = (await listDocuments(db)).filter(({ id }) => id !== own?.id);
  const manifests = await listServedManifests(db);
  const fault = new AddressBook({ manifests, documents: others, redirects: await listRedirects(db) }).faultOf(
    path,
  );
  if (fault) throw new HttpError(409, fault, { path: fault });
}
