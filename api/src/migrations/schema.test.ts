import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { useTestApi } from '../testing/test-api';
import { migrations } from '.';
import { describeSchema } from './describe-schema';
import { migrate } from './migrate';
import { digestOfRoutines } from './routines';
import { ROUTINES_VERSION } from './routines-version';

const api = useTestApi();

test('schema.sql shows the tables as they are (if not, run `npm run schema`)', async () => {
  expect(await readFile('api/schema.sql', 'utf8')).toBe(await describeSchema(api.db));
});

test('the version of the SQL functions has risen with their text (if not, run `npm run schema`)', () => {
  expect(digestOfRoutines()).toBe(ROUTINES_VERSION.digest);
});

test('a released migration is never changed', () => {
  const released = Object.entries(migrations).filter(([name]) => name <= '025-backups');
  expect(createHash('sha256').update(JSON.stringify(released)).digest('hex').slice(0, 16)).toBe(
    '83f572809ae46441',
  );
});

test("a start replaces older SQL functions, and leaves a newer replica's alone", async () => {
  async function startAfter(version) {
    await sql
      .raw(`
        create or replace function routines_version() returns integer language sql as 'select ${version}';
        create or replace function all_words(name text) returns text[] language sql as $$ select array['other'] $$;
      `)
      .execute(api.db);
    await migrate(api.db);
    return (await sql`select routines_version() as version, all_words('asha') as words`.execute(api.db))
      .rows[0];
  }
  const { number } = ROUTINES_VERSION;
  expect(await startAfter(number + 1)).toEqual({ version: number + 1, words: ['other'] });
  expect(await startAfter(number - 1)).toEqual({ version: number, words: ['asha'] });
});
