import { isDeepStrictEqual } from 'node:util';
import {
  settingName,
  siteSettings,
  type Account,
  type SettingName,
  type SiteSettings,
  type StoredSettings,
} from '@parkota/api-contract';
import { sql } from 'kysely';
import { recordAudit } from '../../platform/audit/audit';
import type { Db } from '../../platform/db/schema';
import { invalid } from '../../platform/http/errors';
import { ownPicture } from './own-picture';

/** The settings, and the names of those that still hold their sample value. */
export async function readSettings(db: Db): Promise<StoredSettings> {
  const rows = await db.selectFrom('siteSettings').selectAll().orderBy('name').execute();
  return {
    ...siteSettings.parse(Object.fromEntries(rows.map(({ name, value }) => [name, value]))),
    samples: rows.filter(({ sample }) => sample).map(({ name }) => name),
  };
}

/** Days are worked out in SQL too, where "IST" would mean Israel and an unknown name is an error. */
async function checkTimeZone(db: Db, name: string): Promise<void> {
  const { rows } = await sql`select 1 from pg_timezone_names where lower(name) = lower(${name})`.execute(db);
  if (rows.length === 0) throw invalid({ timeZone: 'Choose a time zone such as Asia/Kolkata' });
}

/** A value that differs from the stored one loses its sample mark; one that is sent back unchanged keeps it. */
export async function changeSettings(
  transaction: Db,
  account: Account,
  given: Partial<SiteSettings>,
): Promise<void> {
  if (given.timeZone) await checkTimeZone(transaction, given.timeZone);
  const stored = await readSettings(transaction);
  const change = { ...given, logo: given.logo && (await ownPicture(transaction, 'logo', given.logo)) };
  const isChanged = (name: SettingName): boolean =>
    change[name] !== undefined && !isDeepStrictEqual(change[name], stored[name]);
  const changed = settingName.options.filter(isChanged);
  for (const name of changed) {
    await transaction
      .updateTable('siteSettings')
      .set({ value: JSON.stringify(change[name]), sample: false })
      .where('name', '=', name)
      .execute();
  }
  if (changed.length > 0) await recordAudit(transaction, account, 'changed-settings', changed.join(', '));
}
