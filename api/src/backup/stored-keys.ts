import type { ReleaseName } from '@parkota/api-contract';
import { storageKey } from '../content/media/addresses';
import type { Media } from '../content/media/tables';
import { privateKey } from '../messages/whatsapp/private-files';
import { archiveKey } from '../releases/store-release';
import { select, type Session } from './describe-database';

/** The backup before an upgrade is of an earlier schema, which may lack the table. */
async function listPrivateKeys(session: Session, table: string, isStored: string): Promise<string[]> {
  const tables = await select(session, `select 1 where to_regclass('${table}') is not null`);
  if (tables.length === 0) return [];
  const stored = `select id from ${table} where ${isStored}`;
  return (await select<{ id: string }>(session, stored)).map(({ id }) => privateKey(id));
}

/** Every object in storage that a row names. A feature that stores a new kind of object adds it here. */
export async function listStoredKeys(session: Session): Promise<Set<string>> {
  const media = await select<Pick<Media, 'key' | 'parts'>>(
    session,
    'select key, parts from media order by id',
  );
  const releases = await select<ReleaseName>(session, 'select section, version from releases');
  return new Set([
    ...media.flatMap((file) => file.parts.map((part) => storageKey(file, part))),
    ...releases.map(archiveKey),
    ...(await listPrivateKeys(session, 'message_files', 'bytes is not null and message_id is not null')),
    ...(await listPrivateKeys(session, 'lead_attachments', 'lead_id is not null')),
  ]);
}
