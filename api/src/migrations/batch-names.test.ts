import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { createDb } from '../platform/db/database';
import { openTestDatabase } from '../testing/test-api';
import { migrate } from './migrate';

test("after an upgrade, a batch has a label only if its name was not its course's title", async () => {
  const folder = await mkdtemp(join(tmpdir(), 'parkota-upgrade-'));
  const { pool, drop } = await openTestDatabase(folder);
  const db = createDb(pool);
  await migrate(db, { upTo: '036-recent-deliveries' });
  const documents = ['red', 'blue'].map((slug) => ({ slug, data: { title: `The ${slug} lab` } }));
  const kinds = JSON.stringify([{ name: 'lab', catalogue: 'Labs', documents }]);
  await sql`insert into releases (section, version, manifest, bytes, script_bytes, kinds) values ('labs', 'a', '{}', 1, 1, ${kinds})`.execute(
    db,
  );
  await sql`insert into live_releases (section, version, deployed) values ('labs', 'a', false)`.execute(db);
  await sql`insert into documents (name, data, title) values ('lab.blue', '{"title":"Navy"}', 'Navy')`.execute(
    db,
  );
  const batches = [
    ['red', 'The red lab', ''],
    ['red', 'Red, weekends', 'Red, weekends'],
    ['blue', 'Navy', ''],
    ['blue', 'The blue lab', 'The blue lab'],
    ['ethical-hacking', 'Ethical Hacking Diploma', ''],
    ['typed', 'Typed', 'Typed'],
  ];
  for (const [interest, course] of batches)
    await sql`insert into list_items (list, position, fields) values ('batches', 0, ${JSON.stringify({ interest, course })})`.execute(
      db,
    );
  await migrate(db);
  const rows = await db.selectFrom('listItems').select('fields').orderBy('id').execute();
  await db.destroy();
  await drop?.();
  await rm(folder, { recursive: true });
  expect(rows.map(({ fields }) => [fields.interest, fields.course, fields.label])).toEqual(batches);
});
