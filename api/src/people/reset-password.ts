import { hash } from '@node-rs/argon2';
import { recordAudit } from '../platform/audit/audit';
import type { Db } from '../platform/db/schema';
import { StartError } from '../platform/start-error';
import { findAccount, generatePassword } from './accounts';
import { liftLimit } from './login-limit';
import { changeAccount } from './people';
import { turnOffTotp } from './totp';

/** The way back in: takes away all that could keep a person out, ends their logins, and returns their new password. */
export async function resetPassword(db: Db, username: string): Promise<string> {
  const account = await findAccount(db, username);
  if (!account) {
    const owner = await db
      .selectFrom('accounts')
      .select('username')
      .where('role', '=', 'owner')
      .executeTakeFirst();
    throw new StartError(
      `Nobody has the username "${username}"${owner ? `; the owner's is "${owner.username}"` : ''}.`,
    );
  }
  const password = generatePassword();
  const passwordHash = await hash(password);
  await db.transaction().execute(async (transaction) => {
    await changeAccount(transaction, account.id, { passwordHash });
    await liftLimit(transaction, account.username);
    await turnOffTotp(transaction, account.id);
    await recordAudit(transaction, null, 'reset-password', account.username);
    if (account.totpSecret)
      await recordAudit(transaction, null, 'turned-off-two-step-login', account.username);
  });
  return password;
}
