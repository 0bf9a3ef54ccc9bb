// The browser check runs on the team's machine, so the site knows only what `parkota deploy` tells it.
import type { ReleaseName } from '@parkota/api-contract';
import type { Db } from '../../platform/db/schema';
import { findRelease } from '../find-release';

export async function recordBrowserCheck(db: Db, name: ReleaseName, faults: string[]): Promise<void> {
  await findRelease(db, name);
  await db
    .updateTable('releases')
    // They are printed in terminals, which would obey an escape.
    .set({ browserFaults: faults.map((fault) => fault.replace(/[\p{Cc}\p{Cs}\s]+/gu, ' ')) })
    .where((eb) => eb.and(name))
    .execute();
}

export async function browserObjection(
  db: Db,
  { section, version }: ReleaseName,
): Promise<string | undefined> {
  const stored = await db
    .selectFrom('releases')
    .select('browserFaults')
    .where((eb) => eb.and({ section, version }))
    .executeTakeFirst();
  const fault = stored?.browserFaults[0];
  return fault === undefined ? undefined : `The browser check refused it: ${fault}`;
}
