import { Migrator, sql } from 'kysely';
import { StartError } from '../platform/start-error';
import { migrations } from '.';
import { installRoutines } from './routines';
import type { Db } from '../platform/db/schema';

interface MigrateOptions {
  /** The last migration to apply. */
  upTo?: string;
  /** The caller has begun a transaction on the connection. */
  inTransaction?: boolean;
}

/** Applies what is missing in one transaction. On a server, the caller holds the start lock. */
export async function migrate(db: Db, { upTo, inTransaction }: MigrateOptions = {}): Promise<void> {
  const steps = Object.entries(migrations).map(([name, statements]) => [
    name,
    { up: (transaction: Db) => sql.raw(statements).execute(transaction) },
  ]);
  const migrator = new Migrator({
    db: db.withoutPlugins(),
    disableTransactions: inTransaction,
    provider: { getMigrations: async () => Object.fromEntries(steps) },
  });
  const { error } = await (upTo ? migrator.migrateTo(upTo) : migrator.migrateToLatest());
  if (error instanceof Error && error.message.includes('previously executed migration')) {
    throw new StartError('This database was written by a newer Parkota; upgrade Parkota to open it.');
  }
  if (error) throw error;
  if (!upTo) await installRoutines(db);
}
