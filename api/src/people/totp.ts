import type { Account, TotpSetup } from '@parkota/api-contract';
import { Secret, TOTP } from 'otpauth';
import { renderSVG } from 'uqr';
import type { Db } from '../platform/db/schema';
import { HttpError, invalid } from '../platform/http/errors';
import { spendRecoveryCode } from './recovery-codes';

/** The 30-second step whose code this is. One either side of now counts too, for a phone's clock and a slow typist. */
function stepOf(code: string, secret: string): number | undefined {
  const token = code.replace(/\s/g, '');
  if (!/^\d{6}$/.test(token)) return undefined;
  const [totp, timestamp] = [new TOTP({ secret }), Date.now()];
  const drift = totp.validate({ token, timestamp, window: 1 });
  return drift === null ? undefined : totp.counter({ timestamp }) + drift;
}

function alreadyOn(): HttpError {
  return new HttpError(409, 'Two-step login is already on. Turn it off first to use another phone.');
}

/** Offers a new secret. Logging in is as before until it has been confirmed. */
export async function offerSecret(db: Db, { id, username }: Account, issuer: string): Promise<TotpSetup> {
  const secret = new Secret({ size: 20 }).base32;
  const offered = await db
    .updateTable('accounts')
    .set({ totpOfferedSecret: secret })
    .where('id', '=', id)
    .where('totpSecret', 'is', null)
    .returning('id')
    .executeTakeFirst();
  if (!offered) throw alreadyOn();
  const uri = new TOTP({ issuer, label: username, secret }).toString();
  return { secret, uri, qr: `data:image/svg+xml;base64,${btoa(renderSVG(uri, { border: 4 }))}` };
}

export async function confirmSecret(transaction: Db, id: number, code: string): Promise<void> {
  const { totpSecret, totpOfferedSecret: offered } = await transaction
    .selectFrom('accounts')
    .select(['totpSecret', 'totpOfferedSecret'])
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirstOrThrow();
  if (totpSecret) throw alreadyOn();
  if (!offered) throw new HttpError(409, 'Begin the setup again, to get a new QR code.');
  const step = stepOf(code, offered);
  if (!step) throw invalid({ code: "This code is not right. Check the phone's clock, and try the next one" });
  await transaction
    .updateTable('accounts')
    .set({ totpSecret: offered, totpOfferedSecret: null, totpLastStep: step })
    .where('id', '=', id)
    .execute();
}

/** Takes the app's code or a recovery code. One statement decides, so of two replicas only one can accept it. */
export async function spendCode(
  db: Db,
  id: number,
  secret: string,
  code: string,
): Promise<'app' | 'recovery' | undefined> {
  const step = stepOf(code, secret);
  if (!step) return (await spendRecoveryCode(db, id, code)) ? 'recovery' : undefined;
  const spent = await db
    .updateTable('accounts')
    .set({ totpLastStep: step })
    .where('id', '=', id)
    .where('totpLastStep', '<', step)
    .returning('id')
    .executeTakeFirst();
  return spent && 'app';
}

export async function turnOffTotp(transaction: Db, id: number): Promise<void> {
  await transaction
    .updateTable('accounts')
    .set({ totpSecret: null, totpOfferedSecret: null, totpLastStep: null })
    .where('id', '=', id)
    .execute();
  await transaction.deleteFrom('recoveryCodes').where('accountId', '=', id).execute();
}
