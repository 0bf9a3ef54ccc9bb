import fs from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, jest, test } from '@jest/globals';
import { copyEmptyDatabase } from '../../../testing/test-api';
import { openEngine } from './engine';
import { lockFolder } from './folder-lock';

const folder = await mkdtemp(join(tmpdir(), 'parkota-embedded-'));
afterAll(() => rm(folder, { recursive: true }));

test('a commit is on the disk before it returns: its log is synced, and not before the commit', async () => {
  const database = join(folder, 'postgres');
  await copyEmptyDatabase(database);
  const engine = await openEngine(database);
  await engine.query('create table kept (n integer)', []);

  const logs = fs
    .readdirSync(join(database, 'pg_wal'))
    .map((name) => fs.statSync(join(database, 'pg_wal', name)).ino);
  const sync = jest.spyOn(fs, 'fsyncSync');
  const logSyncs = () =>
    sync.mock.calls.filter(([descriptor]) => logs.includes(fs.fstatSync(descriptor).ino)).length;
  await engine.query('begin; insert into kept values (1)', []);
  expect(logSyncs()).toBe(0);
  await engine.query('commit', []);
  expect(logSyncs()).toBe(1);

  sync.mockRestore();
  await engine.close();
});

test.each([
  ['a folder', 'data'],
  ['a folder too deep for a socket', `${'deep/'.repeat(30)}data`],
])('%s is refused to a second process until the first lets go', async (_, name) => {
  const lock = await lockFolder(join(folder, name));
  await expect(lockFolder(join(folder, name))).rejects.toThrow('is in use by another Parkota process');
  await lock.release();
  await (await lockFolder(join(folder, name))).release();
  expect(fs.readdirSync(join(folder, name))).toEqual([]);
});

test('of several that start together, exactly one gets the folder', async () => {
  const tries = await Promise.allSettled([1, 2, 3, 4].map(() => lockFolder(join(folder, 'contested'))));
  const locks = tries.filter((outcome) => outcome.status === 'fulfilled');
  expect(locks).toHaveLength(1);
  await Promise.all(locks.map(({ value }) => value.release()));
});
