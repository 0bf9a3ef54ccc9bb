import { randomBytes } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';
import { sql } from 'kysely';
import type { ApiConfig } from '../platform/config';
import type { Db } from '../platform/db/schema';
import type { StoredAccount } from './tables';

export interface FirstAccount {
  username: string;
  /** Present when it was generated: this is the only time that anyone can learn it. */
  generatedPassword?: string;
}

export function generatePassword(): string {
  return randomBytes(15).toString('base64url');
}

export async function createOwner(db: Db, { username, password }: ApiConfig['admin']): Promise<FirstAccount> {
  const chosen = password ?? generatePassword();
  await db
    .insertInto('accounts')
    .values({ username, passwordHash: await hash(chosen), role: 'owner' })
    .execute();
  return { username, generatedPassword: password ? undefined : chosen };
}

export function findAccount(db: Db, username: string): Promise<StoredAccount | undefined> {
  return db
    .selectFrom('accounts')
    .selectAll()
    .where(sql`lower(username)`, '=', sql`lower(${username})`)
    .executeTakeFirst();
}

export async function checkPassword(
  db: Db,
  username: string,
  password: string,
): Promise<StoredAccount | undefined> {
  const account = await findAccount(db, username);
  if (account) return (await verify(account.passwordHash, password)) ? account : undefined;
  // The same work as for a real name, so that the time taken does not tell which names exist.
  await hash(password);
  return undefined;
}
