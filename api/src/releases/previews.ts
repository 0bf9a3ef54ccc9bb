import type { ReleaseName, ReleasePreview, ReleaseState } from '@parkota/api-contract';
import { PREVIEW_HOURS, PREVIEW_PATH } from '@parkota/contract/shell';
import { sql } from 'kysely';
import { changeSite } from '../content/documents/addresses';
import { recordAudit } from '../platform/audit/audit';
import type { Context } from '../platform/context';
import type { Db } from '../platform/db/schema';
import { removeStored } from '../platform/storage/remove-stored';
import { findRelease } from './find-release';
import { refuseRetired } from './retirement';
import { archiveKey } from './store-release';
import { pauseReason, refuseUntrustedRelease } from './trust';

type Site = Pick<Context, 'config' | 'db'>;

/** The previews that open now, the newest first. A revoked token's are deleted with it. */
export async function runningPreviews(
  { config, db }: Site,
  only: Partial<ReleaseName> | { key: string },
): Promise<ReleasePreview[]> {
  const rows = await db
    .selectFrom((eb) =>
      eb
        .selectFrom('previews')
        .selectAll()
        .where((where) => where.and(only))
        .where('endsAt', '>', sql<Date>`now()`)
        .as('preview'),
    )
    .innerJoin('releases', (join) =>
      join
        .onRef('releases.section', '=', 'preview.section')
        .onRef('releases.version', '=', 'preview.version'),
    )
    .leftJoin('deployTokens as token', 'token.id', 'preview.tokenId')
    .where(sql<boolean>`coalesce(token.expires_at > now(), true)`)
    .select(['preview.section', 'preview.version', 'key'])
    .select(sql<Date>`least(preview.ends_at, token.expires_at)`.as('endsAt'))
    .select(sql<boolean>`releases.is_trusted and coalesce(token.is_trusted, true)`.as('isTrusted'))
    .orderBy('endsAt', 'desc')
    .execute();
  return rows
    .filter((row) => !pauseReason(config, row))
    .map(({ section, version, key, endsAt }) => ({
      section,
      version,
      path: `${PREVIEW_PATH}/${key}`,
      endsAt: endsAt.toISOString(),
    }));
}

/**
 * Each token, and the owner, has a link of their own to a release. Starting again prolongs one that has not ended;
 * one that has ended never opens again. Call it inside `changeSite`.
 */
export async function startPreview(
  db: Db,
  { section, version }: ReleaseName,
  by: string,
  tokenId?: number,
): Promise<ReleasePreview> {
  await db
    .deleteFrom('previews')
    .where('endsAt', '<=', sql<Date>`now()`)
    .execute();
  const end = { endsAt: sql<Date>`now() + make_interval(hours => ${PREVIEW_HOURS})` };
  const { key, endsAt } = await db
    .insertInto('previews')
    .values({ section, version, tokenId, ...end })
    .onConflict((conflict) => conflict.columns(['section', 'version', 'tokenId']).doUpdateSet(end))
    .returning(['key', 'endsAt'])
    .executeTakeFirstOrThrow();
  await recordAudit(db, { username: by }, 'previewed', `${section} ${version}`);
  return { section, version, path: `${PREVIEW_PATH}/${key}`, endsAt: endsAt.toISOString() };
}

/** For the owner, who may look at any stored release that cannot take their login by it. */
export function previewStored({ config, db }: Site, name: ReleaseName, by: string): Promise<ReleasePreview> {
  return changeSite(db, async (transaction) => {
    const { isTrusted, manifest } = await findRelease(transaction, name);
    await refuseRetired(transaction, name.version, manifest);
    refuseUntrustedRelease(config, { ...name, isTrusted });
    return startPreview(transaction, name, by);
  });
}

/** For some visitors, or for all. */
async function hasBeenLive(db: Db, { section, version }: ReleaseName): Promise<boolean> {
  const step = await db
    .selectFrom('releaseSteps')
    .select('id')
    .where((eb) => eb.and({ section, version }))
    .unionAll(
      db
        .selectFrom('trials')
        .select('id')
        .where((eb) => eb.and({ section, version })),
    )
    .limit(1)
    .executeTakeFirst();
  return step !== undefined;
}

export async function readReleaseState(site: Site, name: ReleaseName): Promise<ReleaseState> {
  return {
    hasBeenLive: await hasBeenLive(site.db, name),
    hasPreview: (await runningPreviews(site, name)).length > 0,
  };
}

/** Ends every link to a release. One that was uploaded and has never been live is deleted too. */
export function deletePreview({ db, storage }: Context, name: ReleaseName, by: string): Promise<void> {
  const { section, version } = name;
  return changeSite(db, async (transaction) => {
    const { createdBy, isBundled } = await findRelease(transaction, name);
    await transaction
      .deleteFrom('previews')
      .where((eb) => eb.and(name))
      .execute();
    await recordAudit(transaction, { username: by }, 'deleted-preview', `${section} ${version}`);
    if (!createdBy || isBundled || (await hasBeenLive(transaction, name))) return;
    await transaction
      .deleteFrom('releases')
      .where((eb) => eb.and(name))
      .execute();
    await removeStored({ db: transaction, storage }, archiveKey(name));
  });
}
