import {
  sampleKind,
  serverSettingName,
  settingName,
  type Account,
  type Confirmation,
  type LaunchChecklist,
  type SampleKind,
  type ServerSettingName,
  type SettingName,
  type StoredSettings,
} from '@parkota/api-contract';
import { recordAudit } from '../../platform/audit/audit';
import type { ApiConfig } from '../../platform/config';
import type { Context } from '../../platform/context';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { confirmDocuments } from '../documents/change-document';
import { ITEM_TABLES } from '../publishing/tables';
import { listClaims, listNewWording, listSampleFiles } from './launch-claims';
import { isCompanyAnswered } from './launch-company';
import { firstSettings } from './samples/settings';
import { isSampleRow, type SampleList } from './sample-rows';
import { changeSettings, readSettings } from './settings';

/** Finds the invented link or number that is left when only a part of a setting was edited. */
export const INVENTED = /[/@]example\.com\b|\+91 00000|\bExample (Marg|Tower)\b/;

/** Pages cannot do without a phone number or an email address, so only these samples can be emptied. */
function removableIn({ samples }: StoredSettings): SampleList[] {
  return (['addresses', 'hours', 'socialLinks', 'products'] as const).filter((name) =>
    samples.includes(name),
  );
}

async function countSamples(db: Db): Promise<LaunchChecklist['sampleContent']> {
  const counts = await db
    .selectFrom('listItems')
    .select(({ fn }) => ['list as kind', fn.countAll<number>().as('count')])
    .where('sample', '=', true)
    .where('deletedAt', 'is', null)
    .groupBy('list')
    .execute();
  const found = new Map<SampleKind, number>(counts.map(({ kind, count }) => [kind, count]));
  for (const table of ITEM_TABLES) {
    const samples = db
      .selectFrom(table)
      .select('id')
      .where('sample', '=', true)
      .where('deletedAt', 'is', null);
    found.set(table, (await samples.execute()).length);
  }
  return sampleKind.options
    .map((kind) => ({ kind, count: found.get(kind) ?? 0 }))
    .filter(({ count }) => count > 0);
}

function isUnset(settings: StoredSettings, name: SettingName): boolean {
  if (name === 'figures') {
    const { note, ...figures } = settings.figures;
    return !note && Object.values(figures).some(Boolean);
  }
  const value = settings[name];
  return value === null || (Array.isArray(value) && value.length === 0);
}

async function unsetServerSettings(config: ApiConfig, db: Db): Promise<ServerSettingName[]> {
  const mail = config.mail ?? (await db.selectFrom('mailSettings').select('host').executeTakeFirst());
  const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(config.siteUrl).hostname);
  const isMissing = { SITE_URL: isLocal, SMTP_URL: !mail };
  return serverSettingName.options.filter((name) => isMissing[name]);
}

export async function readChecklist({ config, db }: Context): Promise<LaunchChecklist> {
  const settings = await readSettings(db);
  const sampleContent = await countSamples(db);
  const hasStockName = settings.name === firstSettings.name && !(await isCompanyAnswered(db));
  return {
    sampleContent,
    hasRemovableSamples:
      sampleContent.length + removableIn(settings).length > 0 || settings.samples.includes('figures'),
    claims: await listClaims(db),
    newWording: await listNewWording(db),
    sampleFiles: await listSampleFiles(db),
    sampleSettings: settingName.options.filter(
      (name) =>
        (name === 'name' && hasStockName) ||
        settings.samples.includes(name) ||
        INVENTED.test(JSON.stringify(settings[name])),
    ),
    unsetSettings: settingName.options.filter((name) => isUnset(settings, name)),
    unsetServerSettings: await unsetServerSettings(config, db),
  };
}

/** Removes only what still has its sample mark: whatever the owner has edited stays. */
export async function removeSamples(transaction: Db, account: Account): Promise<void> {
  // A batch that people have joined is their roster.
  await sql`
    delete from list_items where sample and not exists (select from admissions where batch_id = list_items.id and cancelled_at is null)
  `.execute(transaction);
  for (const table of ITEM_TABLES) {
    await transaction.deleteFrom(table).where('sample', '=', true).execute();
  }
  const settings = await readSettings(transaction);
  const emptied = removableIn(settings).map((name) => [
    name,
    settings[name].filter((row) => !isSampleRow(name, row)),
  ]);
  const figures = Object.entries(settings.figures).map(([name, value]) => [
    name,
    settings.sampleRows.includes(`figures.${name}`) ? '' : value,
  ]);
  await changeSettings(
    transaction,
    account,
    Object.fromEntries([...emptied, ['figures', Object.fromEntries(figures)]]),
  );
  await recordAudit(transaction, account, 'removed-samples');
}

/** The owner stands behind these as they are. Call it inside `changeSite`. */
export async function confirmClaims(
  transaction: Db,
  account: Account,
  { documents, settings }: Confirmation,
): Promise<void> {
  await confirmDocuments(transaction, documents, account);
  if (settings.length === 0) return;
  await transaction
    .updateTable('siteSettings')
    .set({ confirmed: true })
    .where('name', 'in', settings)
    .execute();
  await recordAudit(transaction, account, 'confirmed-settings', settings.join(', '));
}
