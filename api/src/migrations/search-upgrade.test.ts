import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { searchSite } from '../content/search/finding/search-site';
import { createDb } from '../platform/db/database';
import { openTestDatabase } from '../testing/test-api';
import { migrations } from '.';
import { migrate } from './migrate';

test('an upgrade keeps the posts in the search, for a user who may not create extensions', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'parkota-upgrade-'));
  const { pool, drop } = await openTestDatabase(folder);
  const connection = await pool.connect();
  const db = createDb({ connect: async () => ({ ...connection, release() {} }), end: () => pool.end() });
  const run = (statements) => sql.raw(statements).execute(db);
  // Rolled back, since a role belongs to the whole server.
  await run('begin');
  try {
    const role = `user_${randomUUID().slice(0, 8)}`;
    await run(
      `create extension pg_trgm; create role ${role}; grant all on schema public to ${role}; set local role ${role}`,
    );
    await migrate(db, {
      upTo: Object.keys(migrations).find((name) => name.startsWith('025')),
      inTransaction: true,
    });
    await run(`
      insert into posts (slug, title, author, content, excerpt, format, publish_at)
      values ('old', 'Phishing policies', 'Asha', 'Words', 'Words', 'text', '2020-01-01')`);
    await migrate(db, { inTransaction: true });

    expect(await searchSite(db, 'phising policies')).toMatchObject({
      items: [{ path: '/blog/old' }],
      isIndexing: true,
    });
    await expect(run('create extension unaccent')).rejects.toThrow(/permission denied|not available/);
  } finally {
    await run('rollback');
    connection.release();
    await db.destroy();
    await drop?.();
    await rm(folder, { recursive: true });
  }
});
