import { createHash, randomInt } from 'node:crypto';
import type { Db } from '../platform/db/schema';

const HOW_MANY = 10;
/** None that could be taken for another on paper. */
const LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';

function newCode(): string {
  const group = (): string => Array.from({ length: 4 }, () => LETTERS[randomInt(LETTERS.length)]).join('');
  return Array.from({ length: 4 }, group).join('-');
}

/** A code has 79 random bits, which is beyond guessing even against a fast hash. */
function hashOf(accountId: number, code: string): string {
  const plain = code.toLowerCase().replace(/[\s-]/g, '');
  return createHash('sha256').update(`${accountId} ${plain}`).digest('base64url');
}

/** Replaces the account's codes. This is the only time that anyone can learn them. */
export async function issueRecoveryCodes(transaction: Db, accountId: number): Promise<string[]> {
  const codes = Array.from({ length: HOW_MANY }, newCode);
  await transaction.deleteFrom('recoveryCodes').where('accountId', '=', accountId).execute();
  await transaction
    .insertInto('recoveryCodes')
    .values(codes.map((code) => ({ accountId, hash: hashOf(accountId, code) })))
    .execute();
  return codes;
}

export async function spendRecoveryCode(db: Db, accountId: number, code: string): Promise<boolean> {
  const { numDeletedRows } = await db
    .deleteFrom('recoveryCodes')
    .where('accountId', '=', accountId)
    .where('hash', '=', hashOf(accountId, code))
    .executeTakeFirst();
  return numDeletedRows > 0;
}
