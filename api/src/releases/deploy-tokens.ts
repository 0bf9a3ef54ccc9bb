import { createHash, randomBytes } from 'node:crypto';
import type { Account, DeployToken, NewDeployToken } from '@parkota/api-contract';
import { sql, type Selectable } from 'kysely';
import { recordAudit } from '../platform/audit/audit';
import type { Db } from '../platform/db/schema';
import { HttpError } from '../platform/http/errors';
import type { ReleaseTables } from './tables';

/** Tells a deploy token from a login, and lets a scanner find one that was committed by mistake. */
export const TOKEN_PREFIX = 'parkota_deploy_';

/** A token is 256 random bits, so a fast hash is as safe for it as a slow one. */
function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

function describe(row: Selectable<ReleaseTables['deployTokens']>): DeployToken {
  const { id, section, label, createdAt, lastUsedAt } = row;
  return {
    id,
    section,
    label,
    createdAt: createdAt.toISOString(),
    lastUsedAt: lastUsedAt?.toISOString() ?? null,
  };
}

export function createToken(
  db: Db,
  account: Account,
  section: string,
  label: string,
): Promise<NewDeployToken> {
  const token = TOKEN_PREFIX + randomBytes(32).toString('base64url');
  return db.transaction().execute(async (transaction) => {
    const row = await transaction
      .insertInto('deployTokens')
      .values({ section, label, hash: hashOf(token) })
      .returningAll()
      .executeTakeFirstOrThrow();
    await recordAudit(transaction, account, 'created-deploy-token', `${label}, for ${section}`);
    return { ...describe(row), token };
  });
}

export async function listTokens(db: Db): Promise<DeployToken[]> {
  return (await db.selectFrom('deployTokens').selectAll().orderBy('id').execute()).map(describe);
}

export function revokeToken(db: Db, account: Account, id: number): Promise<DeployToken> {
  return db.transaction().execute(async (transaction) => {
    const row = await transaction
      .deleteFrom('deployTokens')
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirst();
    if (!row) throw new HttpError(404, `There is no deploy token ${id}.`);
    await recordAudit(transaction, account, 'revoked-deploy-token', `${row.label}, for ${row.section}`);
    return describe(row);
  });
}

/** Finds a token, and notes that it was used. */
export async function presentToken(db: Db, token: string): Promise<DeployToken> {
  const row = await db
    .updateTable('deployTokens')
    .set({ lastUsedAt: sql`now()` })
    .where('hash', '=', hashOf(token))
    .returningAll()
    .executeTakeFirst();
  if (!row) throw new HttpError(401, 'This deploy token is not known here, or has been revoked.');
  return describe(row);
}
