import { hash } from '@node-rs/argon2';
import type { Account, NewPerson, Person, PersonChange } from '@parkota/api-contract';
import { sql } from 'kysely';
import { recordAudit } from '../platform/audit/audit';
import type { Db } from '../platform/db/schema';
import { HttpError } from '../platform/http/errors';
import type { StoredAccount } from './tables';
import { turnOffTotp } from './totp';

async function toPerson(
  db: Db,
  { id, username, role, email, createdAt, lastLoginAt, totpSecret }: StoredAccount,
): Promise<Person> {
  const { leads } = await db
    .selectFrom('leadTallies')
    .select(sql<number>`coalesce(sum(change), 0)::int`.as('leads'))
    .where('name', '=', `assignee:${id}`)
    .executeTakeFirstOrThrow();
  return {
    id,
    username,
    role,
    email,
    createdAt: createdAt.toISOString(),
    lastLoginAt: lastLoginAt?.toISOString() ?? null,
    totp: totpSecret !== null,
    leads,
  };
}

export async function listPeople(db: Db): Promise<Person[]> {
  const accounts = await db.selectFrom('accounts').selectAll().orderBy('id').execute();
  return Promise.all(accounts.map((account) => toPerson(db, account)));
}

export async function addPerson(
  db: Db,
  by: Account,
  { username, role, password, email }: NewPerson,
): Promise<Person> {
  const passwordHash = await hash(password);
  return db.transaction().execute(async (transaction) => {
    const added = await transaction
      .insertInto('accounts')
      .values({ username, role, passwordHash, email })
      .onConflict((conflict) => conflict.doNothing())
      .returningAll()
      .executeTakeFirst();
    const taken = 'Someone already has this username';
    if (!added) throw new HttpError(409, taken, { username: taken });
    await recordAudit(transaction, by, 'added-person', `${username}, as ${role}`);
    return toPerson(transaction, added);
  });
}

/** The owner's own account is out of reach here, so the site can never be left without one. */
async function findStaff(transaction: Db, id: number): Promise<StoredAccount> {
  const found = await transaction
    .selectFrom('accounts')
    .selectAll()
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirst();
  if (!found) throw new HttpError(404, 'This person is not on the staff. They may have been removed.');
  if (found.role === 'owner') {
    throw new HttpError(400, 'The owner cannot be changed or removed. Change your password under Account.');
  }
  return found;
}

/** Changes an account, and ends every login that it had. */
export function changeAccount(
  db: Db,
  id: number,
  change: Partial<Pick<StoredAccount, 'role' | 'passwordHash'>>,
): Promise<StoredAccount> {
  return db
    .updateTable('accounts')
    .set({ ...change, loginGeneration: sql`login_generation + 1` })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function changeEmail(
  db: Db,
  by: Account,
  { id, username }: Account,
  email: string | null,
): Promise<void> {
  await db.updateTable('accounts').set({ email }).where('id', '=', id).execute();
  await recordAudit(db, by, 'changed-email', username);
}

export async function changePerson(
  db: Db,
  by: Account,
  id: number,
  { role, password, email }: PersonChange,
): Promise<Person> {
  const passwordHash = password && (await hash(password));
  return db.transaction().execute(async (transaction) => {
    const found = await findStaff(transaction, id);
    const { username } = found;
    if (email !== undefined) await changeEmail(transaction, by, found, email);
    if (!role && !password) return toPerson(transaction, await findStaff(transaction, id));
    if (role) await recordAudit(transaction, by, 'changed-role', `${username}, to ${role}`);
    if (password) await recordAudit(transaction, by, 'reset-password', username);
    return toPerson(transaction, await changeAccount(transaction, id, { role, passwordHash }));
  });
}

/** For someone who has lost their phone, which may still be logged in. */
export function turnOffTotpOf(db: Db, by: Account, id: number): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    const { username, totpSecret } = await findStaff(transaction, id);
    if (!totpSecret) return;
    await turnOffTotp(transaction, id);
    await changeAccount(transaction, id, {});
    await recordAudit(transaction, by, 'turned-off-two-step-login', username);
  });
}

export function removePerson(db: Db, by: Account, id: number): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    const { username, role } = await findStaff(transaction, id);
    await transaction.deleteFrom('accounts').where('id', '=', id).execute();
    await recordAudit(transaction, by, 'removed-person', `${username}, ${role}`);
  });
}
