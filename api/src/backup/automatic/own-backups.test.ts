import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { migrate } from '../../migrations/migrate';
import { createDb } from '../../platform/db/database';
import { openTestDatabase } from '../../testing/test-api';

test("an upgraded site takes as its own the backups that it made since it was restored, and not the original's", async () => {
  const folder = await mkdtemp(join(tmpdir(), 'parkota-upgrade-'));
  const { pool, drop } = await openTestDatabase(folder);
  const db = createDb(pool);
  try {
    await migrate(db, { upTo: '025-backups' });
    await sql`insert into audit_log (action, detail, created_at) values ('restored-backup', '', '2026-03-02')`.execute(
      db,
    );
    await sql`insert into backups (destination, name, began_at)
      values ('/backups', 'of the original', '2026-03-01'), ('/backups', 'its own', '2026-03-03')`.execute(
      db,
    );
    await migrate(db);
    expect(await db.selectFrom('backups').select('name').where('isOwn', '=', true).execute()).toEqual([
      { name: 'its own' },
    ]);
  } finally {
    await pool.end();
    await drop?.();
    await rm(folder, { recursive: true });
  }
});
