import type { MissingAddress, WaitingPage } from '@parkota/api-contract';
import { sql, type Generated } from 'kysely';
import type { Db } from '../../platform/db/schema';
import type { ListedDocument } from '../documents/list-documents';
import { titleOf } from '../documents/read-documents';
import { readSiteAddresses } from './site-addresses';

/** The most asked for and the newest are kept apart, so that neither a flood nor old favourites crowd out the other. */
const KEPT = { mostAsked: 500, newest: 500 };

export interface MissingAddressTables {
  missingAddresses: { id: Generated<number>; path: string; count: number; lastAt: Generated<Date> };
}

export async function countMissing(db: Db, missed: { path: string; count: number }[]): Promise<void> {
  const byPath = new Map(missed.map((one) => [one.path, one]));
  if (byPath.size === 0) return;
  await db
    .insertInto('missingAddresses')
    // In one order, so that two shells do not deadlock.
    .values([...byPath.values()].toSorted((a, b) => (a.path < b.path ? -1 : 1)))
    .onConflict((conflict) =>
      conflict
        .column('path')
        .doUpdateSet({ count: sql`missing_addresses.count + excluded.count`, lastAt: sql`now()` }),
    )
    .execute();
  const ids = db.selectFrom('missingAddresses').select('id');
  await db
    .deleteFrom('missingAddresses')
    .where('id', 'not in', ids.orderBy('count', 'desc').orderBy('lastAt', 'desc').limit(KEPT.mostAsked))
    .where('id', 'not in', ids.orderBy('lastAt', 'desc').orderBy('id', 'desc').limit(KEPT.newest))
    .execute();
}

export function toWaitingPage(page: ListedDocument): WaitingPage {
  return { id: page.id, title: titleOf(page), path: page.path ?? '', version: page.record.version };
}

/** The most asked for in the last 90 days, but for those that lead somewhere by now. */
export async function listMissing(db: Db): Promise<MissingAddress[]> {
  const { holderOf, draftAt, redirects } = await readSiteAddresses(db);
  const rows = await db
    .selectFrom('missingAddresses')
    .selectAll()
    .where('lastAt', '>', sql<Date>`now() - interval '90 days'`)
    .orderBy('count', 'desc')
    .orderBy('lastAt', 'desc')
    .execute();
  return rows
    .filter(({ path }) => !redirects.next(path) && (draftAt(path) ?? !holderOf(path)))
    .slice(0, 50)
    .map((row) => {
      const draft = draftAt(row.path);
      return { ...row, lastAt: row.lastAt.toISOString(), draft: draft && toWaitingPage(draft) };
    });
}
