import { hash } from 'node:crypto';
import type { ReleaseName } from '@parkota/api-contract';
import { withRenames, type FieldRename, type Kind, type SectionKind } from '@parkota/contract/documents';
import { menuKind, navigationOf, type Manifest } from '@parkota/contract/release';
import { LRUCache } from 'lru-cache';
import type { Db } from '../../platform/db/schema';

interface LiveRelease extends ReleaseName {
  manifest: Manifest;
  deployed: boolean;
}

export function listLive(db: Db): Promise<LiveRelease[]> {
  return db
    .selectFrom('liveReleases as live')
    .innerJoin('releases', (join) =>
      join.onRef('releases.section', '=', 'live.section').onRef('releases.version', '=', 'live.version'),
    )
    .select(['live.section', 'live.version', 'live.deployed', 'releases.manifest'])
    .orderBy('live.section')
    .execute();
}

/** Of the releases that visitors get, whose routes are taken: the live ones, and a staged one. */
export async function listServedManifests(db: Db): Promise<Manifest[]> {
  const staged = await db
    .selectFrom('trials')
    .innerJoin('releases', (join) =>
      join.onRef('releases.section', '=', 'trials.section').onRef('releases.version', '=', 'trials.version'),
    )
    .select('manifest')
    .where('endedAt', 'is', null)
    .execute();
  return [...(await listLive(db)), ...staged].map(({ manifest }) => manifest);
}

/** A version is a digest of its release, so what is known of one is never out of date. */
const known = new LRUCache<string, Kind[]>({ max: 32 });

export async function kindsOf(db: Db, { section, version }: ReleaseName): Promise<Kind[]> {
  const cached = known.get(version);
  if (cached) return cached;
  const release = await db
    .selectFrom('releases')
    .select('kinds')
    .where((eb) => eb.and({ section, version }))
    .executeTakeFirstOrThrow();
  const kinds: Kind[] = JSON.parse(release.kinds);
  known.set(version, kinds);
  return kinds;
}

export const schemaKeyOf = ({ schema }: Kind): string => hash('sha256', JSON.stringify(schema)).slice(0, 16);

export function readRenames(db: Db): Promise<FieldRename[]> {
  return db.selectFrom('fieldRenames').selectAll().orderBy('parent').orderBy('name').orderBy('was').execute();
}

/** The kinds of every live section, and the shell's own. */
export async function readKinds(db: Db): Promise<SectionKind[]> {
  const live = await listLive(db);
  const kinds: SectionKind[] = [];
  for (const { section, version } of live) {
    const own = await kindsOf(db, { section, version });
    kinds.push(...own.map((kind) => ({ ...kind, section })));
  }
  return [
    ...withRenames(kinds, await readRenames(db)),
    menuKind(navigationOf(live.map(({ manifest }) => manifest))),
  ];
}
