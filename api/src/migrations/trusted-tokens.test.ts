import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { createDb } from '../platform/db/database';
import { openTestDatabase } from '../testing/test-api';
import { migrate } from './migrate';

test('an upgrade trusts no release that came by a token, and ties one to its token only where that is certain', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'parkota-upgrade-'));
  const { pool, drop } = await openTestDatabase(folder);
  const db = createDb(pool);
  await migrate(db, { upTo: '025-backups' });
  await sql`
    insert into deploy_tokens (section, label, hash, created_at) values
      ('labs', 'CI', 'a', '2026-01-01'), ('labs', 'Twin', 'b', '2026-01-01'), ('labs', 'Twin', 'c', '2026-01-01'),
      ('labs', 'Replaced', 'd', '2026-03-01')
  `.execute(db);
  const uploaders = [null, 'admin', 'CI (token)', 'Twin (token)', 'Replaced (token)'];
  for (const [index, by] of uploaders.entries()) {
    await sql`
      insert into releases (section, version, manifest, bytes, script_bytes, created_by, created_at)
      values ('labs', ${String(index)}, '{}', 1, 1, ${by}, '2026-02-01')
    `.execute(db);
  }
  await migrate(db);
  const found = await db.selectFrom('releases').select(['isTrusted', 'tokenId']).orderBy('version').execute();
  await db.destroy();
  await drop?.();
  await rm(folder, { recursive: true });
  expect(found.map(Object.values)).toEqual([
    [true, null],
    [true, null],
    [false, 1],
    [false, null],
    [false, null],
  ]);
});
