import {
  SETTING_FIELDS,
  settingName,
  STARTING_LOOK,
  storedSettings,
  type Account,
  type SettingsChange,
  type StoredSettings,
} from '@parkota/api-contract';
import { colourFaults } from '@parkota/api-contract/rules/colours';
import { isSame, type Data } from '@parkota/contract/documents';
import { sql } from 'kysely';
import { recordAudit } from '../../platform/audit/audit';
import type { Db } from '../../platform/db/schema';
import { faultsOf, invalid } from '../../platform/http/errors';
import { recordVersion, refuseStaleSave } from '../publishing/versions';
import { checkFields } from './check-fields';
import { sampleRowsOf } from './sample-rows';
import { SETTINGS } from './tables';

const values = storedSettings.omit({ version: true, samples: true, sampleRows: true });

/** The settings, and the names of those that still hold their sample value. */
export async function readSettings(db: Db): Promise<StoredSettings> {
  const rows = await db
    .selectFrom('siteSettings')
    .selectAll()
    .select(
      sql<number | null>`(select max(version) from item_versions where settings_id = ${SETTINGS.id})`.as(
        'version',
      ),
    )
    .orderBy('name')
    .execute();
  const settings = values.parse({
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
  return {
    ...settings,
    version: rows[0]?.version ?? 1,
    samples: samples.map(({ name }) => name),
    sampleRows,
  };
}

/** For a change that was made outside the form, which an open form must not undo. */
export async function recordSettingsEdit(transaction: Db): Promise<void> {
  const stored = await readSettings(transaction);
  const next = { id: SETTINGS.id, version: stored.version + 1 };
  await recordVersion(transaction, SETTINGS, next, JSON.stringify(values.parse(stored)), null);
}

/** Days are worked out in SQL too, where "IST" would mean Israel and an unknown name is an error. */
async function checkTimeZone(db: Db, name: unknown): Promise<void> {
  const { rows } = await sql`select 1 from pg_timezone_names where lower(name) = lower(${name})`.execute(db);
  if (rows.length === 0) throw invalid({ timeZone: 'Choose a time zone such as Asia/Kolkata' });
}

/** Search Console shows the code inside a tag, or as a DNS record. */
function verificationCodeIn(pasted: string): string {
  const code = /(?:content\s*=\s*["'“]?|verification=)([\w-]+)/i.exec(pasted)?.[1] ?? pasted.trim();
  if (/^([\w-]{20,})?$/.test(code)) return code;
  throw invalid({
    googleVerification:
      'This holds no verification code. In Search Console, choose "HTML tag" and copy the tag',
  });
}

/** Only the settings that are given are checked, and only they are given back. */
async function checkSettings(db: Db, given: SettingsChange, stored: StoredSettings): Promise<Data> {
  const tidied: Data = {
    ...given,
    phones: given.phones?.filter((phone) => phone.trim()),
    googleVerification: given.googleVerification && verificationCodeIn(given.googleVerification),
  };
  const named = Object.entries(SETTING_FIELDS).filter(([name]) => tidied[name] !== undefined);
  const checked = await checkFields(db, Object.fromEntries(named), tidied);
  if (checked.timeZone) await checkTimeZone(db, checked.timeZone);
  if (!checked.colours) return checked;
  const colours = values.shape.colours.parse(JSON.parse(JSON.stringify(checked.colours).toLowerCase()));
  const faults = colourFaults(colours).map(([name, message]) => ({ path: ['colours', name], message }));
  if (faults.length > 0 && !isSame(colours, stored.colours)) throw invalid(faultsOf(faults));
  return { ...checked, colours };
}

/** A value that differs from the stored one loses its sample mark; one that is sent back unchanged keeps it. */
export async function changeSettings(
  transaction: Db,
  account: Pick<Account, 'username'> | null,
  { basedOn = {}, version, ...given }: SettingsChange,
): Promise<void> {
  // Locked, so that of two saves of the same version exactly one is taken.
  await transaction.selectFrom('siteSettings').select('name').orderBy('name').forUpdate().execute();
  const stored = await readSettings(transaction);
  const isStale = settingName.options.some((name) => name in basedOn && !isSame(basedOn[name], stored[name]));
  refuseStaleSave(SETTINGS, stored, isStale ? 0 : version);
  const change = await checkSettings(transaction, given, stored);
  const changed = settingName.options.filter((name) => name in change && !isSame(change[name], stored[name]));
  if (changed.length === 0) return;
  for (const name of changed) {
    const row = { value: JSON.stringify(change[name]), sample: false };
    await transaction
      .insertInto('siteSettings')
      .values({ name, ...row })
      .onConflict((conflict) => conflict.column('name').doUpdateSet(row))
      .execute();
  }
  const keep = (number: number, settings: Data, savedBy: string | null): Promise<void> =>
    recordVersion(
      transaction,
      SETTINGS,
      { id: SETTINGS.id, version: number },
      JSON.stringify(values.parse(settings)),
      savedBy,
    );
  await keep(stored.version, stored, null);
  await keep(stored.version + 1, { ...stored, ...change }, account?.username ?? null);
  await recordAudit(transaction, account, 'changed-settings', changed.join(', '));
}
