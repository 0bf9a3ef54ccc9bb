import { isDeepStrictEqual } from 'node:util';
import {
  settingName,
  siteSettings,
  STARTING_LOOK,
  type Account,
  type SettingName,
  type SettingsChange,
  type StoredSettings,
} from '@parkota/api-contract';
import { sql } from 'kysely';
import { recordAudit } from '../../platform/audit/audit';
import type { Db } from '../../platform/db/schema';
import { HttpError, invalid } from '../../platform/http/errors';
import { ownPicture } from './own-picture';
import { sampleRowsOf } from './sample-rows';

/** The settings, and the names of those that still hold their sample value. */
export async function readSettings(db: Db): Promise<StoredSettings> {
  const rows = await db.selectFrom('siteSettings').selectAll().orderBy('name').execute();
  const settings = siteSettings.parse({
    ...STARTING_LOOK,
    ...Object.fromEntries(rows.map(({ name, value }) => [name, value])),
  });
  const sampleRows = sampleRowsOf(
    settings,
    rows.filter(({ confirmed }) => confirmed).map(({ name }) => name),
  );
  const samples = rows.filter(
    ({ name, sample }) => sample || sampleRows.some((row) => row.startsWith(`${name}.`)),
  );
  return { ...settings, samples: samples.map(({ name }) => name), sampleRows };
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
  { basedOn = {}, ...given }: SettingsChange,
): Promise<void> {
  if (given.timeZone) await checkTimeZone(transaction, given.timeZone);
  // Locked, so that of two saves based on the same values exactly one is taken.
  await transaction.selectFrom('siteSettings').select('name').orderBy('name').forUpdate().execute();
  const stored = await readSettings(transaction);
  if (
    settingName.options.some((name) => name in basedOn && !isDeepStrictEqual(basedOn[name], stored[name]))
  ) {
    throw new HttpError(409, 'Someone else has saved these settings since you opened them.');
  }
  const change = { ...given, logo: given.logo && (await ownPicture(transaction, 'logo', given.logo)) };
  const isChanged = (name: SettingName): boolean =>
    change[name] !== undefined && !isDeepStrictEqual(change[name], stored[name]);
  const changed = settingName.options.filter(isChanged);
  for (const name of changed) {
    const row = { value: JSON.stringify(change[name]), sample: false };
    await transaction
      .insertInto('siteSettings')
      .values({ name, ...row })
      .onConflict((conflict) => conflict.column('name').doUpdateSet(row))
      .execute();
  }
  if (changed.length > 0) await recordAudit(transaction, account, 'changed-settings', changed.join(', '));
}
