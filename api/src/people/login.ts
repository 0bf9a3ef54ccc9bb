import type { Account, LoginRequest, LoginResponse } from '@parkota/api-contract';
import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import { recordAudit } from '../platform/audit/audit';
import type { Context } from '../platform/context';
import { HttpError, invalid } from '../platform/http/errors';
import { checkPassword } from './accounts';
import { attemptKey, countAttempt, forgetAttempts, uncountAttempt } from './login-limit';
import type { StoredAccount } from './tables';
import { spendCode } from './totp';

type Guard = Pick<Context, 'config' | 'db'>;

export function tokenFor(app: FastifyInstance, { id, loginGeneration, role }: StoredAccount): LoginResponse {
  return { token: app.jwt.sign({ sub: String(id), generation: loginGeneration, role }) };
}

function needsCode(message: string): HttpError {
  return new HttpError(401, message, { code: message });
}

/** Only a whole login clears the count of failures: otherwise a stolen password would buy endless guesses at the code. */
export async function logIn(
  { config, db }: Guard,
  ip: string,
  { username, password, code }: LoginRequest,
): Promise<StoredAccount> {
  const key = attemptKey(ip, username);
  if (config.rateLimits) await countAttempt(db, key);
  const found = await checkPassword(db, username, password);
  if (!found) throw new HttpError(401, 'Wrong username or password.');
  const { id, totpSecret } = found;
  if (totpSecret && !code) {
    await uncountAttempt(db, key);
    throw needsCode('Enter the code from your authenticator app.');
  }

  await db.transaction().execute(async (transaction) => {
    const spent = totpSecret && code && (await spendCode(transaction, id, totpSecret, code));
    if (totpSecret && !spent) throw needsCode('This code is wrong, or has been used. Try the next one.');
    await forgetAttempts(transaction, key);
    await transaction
      .updateTable('accounts')
      .set({ lastLoginAt: sql`now()` })
      .where('id', '=', id)
      .execute();
    await recordAudit(transaction, found, 'logged-in', spent === 'recovery' ? 'With a recovery code' : '');
  });
  return found;
}

/** Asks someone who is logged in for their password again. A wrong one counts as a failed login. */
export async function confirmPassword(
  { config, db }: Guard,
  { ip, account }: { ip: string; account: Account },
  field: string,
  password: string,
): Promise<void> {
  const key = attemptKey(ip, account.username);
  if (config.rateLimits) await countAttempt(db, key);
  // Not a 401, which would say that the login itself has ended.
  if (!(await checkPassword(db, account.username, password))) {
    throw invalid({ [field]: 'This is not your current password' });
  }
  await forgetAttempts(db, key);
}
