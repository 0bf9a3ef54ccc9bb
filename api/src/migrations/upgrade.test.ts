import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { createDb } from '../platform/db/database';
import { openTestDatabase } from '../testing/test-api';
import { migrations } from '.';
import { migrate } from './migrate';

test("an upgrade gives the first release's enquiries and leads today's names of their sources", async () => {
  const folder = await mkdtemp(join(tmpdir(), 'parkota-upgrade-'));
  const { pool, drop } = await openTestDatabase(folder);
  const db = createDb(pool);
  await migrate(db, { upTo: Object.keys(migrations)[8] });
  for (const [source, page] of [
    ['fb', '/'],
    ['l.facebook.com', '/'],
    ['google.co.in', '/'],
    ['google.com', '/?gclid=Cj0'],
    ['newsletter', '/'],
  ]) {
    await sql`
      with lead as (insert into leads (name, source, search) values ('Asha', ${source}, '') returning id)
      insert into enquiries (lead_id, form, name, interests, landing_page, utm, source, offers, extra, fingerprint)
      select id, 'hero', 'Asha', '{}', ${page}, '{}', ${source}, false, '{}', id::text from lead
    `.execute(db);
  }
  await migrate(db);
  const named = async (table) =>
    (await db.selectFrom(table).select('source').orderBy('source').execute()).map(({ source }) => source);
  const found = [await named('enquiries'), await named('leads')];
  await db.destroy();
  await drop?.();
  await rm(folder, { recursive: true });
  const names = ['facebook', 'facebook', 'google', 'google-ads', 'newsletter'];
  expect(found).toEqual([names, names]);
});
