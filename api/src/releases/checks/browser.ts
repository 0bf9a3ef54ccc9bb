// The browser check runs on the team's machine, so the site knows only what `parkota deploy` tells it.
import type { BrowserCheck, DeployToken, ReleaseName } from '@parkota/api-contract';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { findRelease } from '../find-release';
import { weighLoaded } from './page-scripts';

export async function recordBrowserCheck(
  { db, storage }: Pick<Context, 'db' | 'storage'>,
  name: ReleaseName,
  { faults, loaded }: BrowserCheck,
  token?: DeployToken,
): Promise<void> {
  await findRelease(db, name);
  // A pull request must not clear or block a release that someone else sent.
  if (token?.previewOnly) {
    const own = await db
      .selectFrom('releases')
      .select('version')
      .where((eb) => eb.and({ ...name, tokenId: token.id }))
      .executeTakeFirst();
    if (!own) return;
  }
  await weighLoaded({ db, storage }, name, loaded);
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
