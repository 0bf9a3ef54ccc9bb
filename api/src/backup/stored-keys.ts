import type { ReleaseName } from '@parkota/api-contract';
import { storageKey } from '../content/media/addresses';
import type { Media } from '../content/media/tables';
import { archiveKey } from '../releases/store-release';
import { select, type Session } from './describe-database';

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
  ]);
}
