import { createHash, randomBytes } from 'node:crypto';
import type { Account, DeployToken, NewDeployToken } from '@parkota/api-contract';
import { sql, type Selectable } from 'kysely';
import { changeSite } from '../content/documents/addresses';
import { recordAudit } from '../platform/audit/audit';
import type { ApiConfig } from '../platform/config';
import type { Context } from '../platform/context';
import type { Db } from '../platform/db/schema';
import { HttpError } from '../platform/http/errors';
import type { ReleaseTables } from './tables';
import { stopUnfitTrial } from './trials/stop-trial';
import { pauseReason } from './trust';

/** Tells a deploy token from a login, and lets a scanner find one that was committed by mistake. */
export const TOKEN_PREFIX = 'parkota_deploy_';

/** A token is 256 random bits, so a fast hash is as safe for it as a slow one. */
function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

type TokenRow = Selectable<ReleaseTables['deployTokens']>;

function describe(config: ApiConfig, row: TokenRow): DeployToken {
  const { id, section, label, isTrusted, previewOnly, expiresAt, createdAt, lastUsedAt } = row;
  const isExpired = expiresAt !== null && expiresAt.getTime() <= Date.now();
  return {
    id,
    section,
    label,
    isTrusted,
    pausedBecause: isExpired ? null : (pauseReason(config, row) ?? null),
    previewOnly,
    expiresAt: expiresAt?.toISOString() ?? null,
    isExpired,
    createdAt: createdAt.toISOString(),
    lastUsedAt: lastUsedAt?.toISOString() ?? null,
  };
}

export function createToken(
  { config, db }: Context,
  account: Account,
  wanted: Pick<TokenRow, 'section' | 'label' | 'isTrusted' | 'previewOnly' | 'expiresAt'>,
): Promise<NewDeployToken> {
  const risk = pauseReason(config, wanted);
  if (risk) {
    throw new HttpError(
      409,
      `${risk} If you trust its holder as you would with your own password, mark the token as trusted (--trusted).`,
    );
  }
  const token = TOKEN_PREFIX + randomBytes(32).toString('base64url');
  return db.transaction().execute(async (transaction) => {
    const row = await transaction
      .insertInto('deployTokens')
      .values({ ...wanted, hash: hashOf(token) })
      .returningAll()
      .executeTakeFirstOrThrow();
    const detail = [
      `${row.label}, for ${row.section}`,
      row.isTrusted && 'trusted',
      row.previewOnly && 'previews only',
      row.expiresAt && `until ${row.expiresAt.toISOString().slice(0, 10)}`,
    ];
    await recordAudit(transaction, account, 'created-deploy-token', detail.filter(Boolean).join(', '));
    return { ...describe(config, row), token };
  });
}

export async function listTokens({ config, db }: Context): Promise<DeployToken[]> {
  const rows = await db.selectFrom('deployTokens').selectAll().orderBy('id').execute();
  return rows.map((row) => describe(config, row));
}

/** The releases that it has uploaded are trusted, or not, with it. */
export function setTokenTrust(
  { config, db, jobs }: Context,
  account: Account,
  id: number,
  isTrusted: boolean,
): Promise<DeployToken> {
  return changeSite(db, async (transaction) => {
    const row = await transaction
      .updateTable('deployTokens')
      .set({ isTrusted, isPauseTold: false })
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirst();
    if (!row) throw new HttpError(404, `There is no deploy token ${id}.`);
    await transaction.updateTable('releases').set({ isTrusted }).where('tokenId', '=', id).execute();
    await stopUnfitTrial({ config, db: transaction, jobs });
    const action = isTrusted ? 'trusted-deploy-token' : 'stopped-trusting-deploy-token';
    await recordAudit(transaction, account, action, `${row.label}, for ${row.section}`);
    return describe(config, row);
  });
}

/** A revoked token may have been stolen, so what it uploaded and never made live loses its trust and the owner's links. */
async function disownUploads(db: Db, tokenId: number): Promise<void> {
  await sql`
    with disowned as (
      update releases set is_trusted = false
      where token_id = ${tokenId} and (section, version) not in (select section, version from release_steps)
      returning section, version
    )
    delete from previews where token_id is null and (section, version) in (select * from disowned)
  `.execute(db);
}

export function revokeToken(
  { config, db, jobs }: Context,
  account: Account,
  id: number,
): Promise<DeployToken> {
  return changeSite(db, async (transaction) => {
    await disownUploads(transaction, id);
    await stopUnfitTrial({ config, db: transaction, jobs });
    const row = await transaction
      .deleteFrom('deployTokens')
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirst();
    if (!row) throw new HttpError(404, `There is no deploy token ${id}.`);
    await recordAudit(transaction, account, 'revoked-deploy-token', `${row.label}, for ${row.section}`);
    return describe(config, row);
  });
}

function refuseUnusable(config: ApiConfig, row?: TokenRow): DeployToken {
  if (!row) throw new HttpError(401, 'This deploy token is not known here, or has been revoked.');
  const found = describe(config, row);
  if (found.isExpired)
    throw new HttpError(401, `This deploy token expired on ${found.expiresAt?.slice(0, 10)} (UTC).`);
  if (found.pausedBecause) {
    throw new HttpError(
      403,
      `This deploy token is paused. ${found.pausedBecause} The owner can mark the token as trusted in the admin, under Releases.`,
    );
  }
  return found;
}

/** Finds a token, and notes that it was used. Refuses one that is paused. */
export async function presentToken({ config, db }: Context, token: string): Promise<DeployToken> {
  const row = await db
    .updateTable('deployTokens')
    .set({ lastUsedAt: sql`now()` })
    .where('hash', '=', hashOf(token))
    .returningAll()
    .executeTakeFirst();
  return refuseUnusable(config, row);
}

/** A token is admitted before its request's body has arrived, and may be ended meanwhile. Call it inside `changeSite`. */
export async function recheckToken(config: ApiConfig, db: Db, { id }: DeployToken): Promise<DeployToken> {
  const row = await db.selectFrom('deployTokens').selectAll().where('id', '=', id).executeTakeFirst();
  return refuseUnusable(config, row);
}
