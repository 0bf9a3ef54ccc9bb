// The backups of a site on which nothing is set. The disk's size is a stand-in, since a test cannot shrink the real one.
import { randomBytes } from 'node:crypto';
import { createReadStream } from 'node:fs';
import * as files from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, expect, jest, test } from '@jest/globals';
import { sql } from 'kysely';

let disk: { total: number; free?: number } | undefined;
jest.unstable_mockModule('node:fs/promises', () => ({
  ...files,
  statfs: async (path) =>
    disk ? { bsize: 1, blocks: disk.total, bavail: disk.free ?? disk.total } : files.statfs(path),
}));
afterEach(() => void (disk = undefined));

const { migrations } = await import('../../migrations');
const { storeBuffer } = await import('../../content/media/store-media');
const { startApi } = await import('../../start-api');
const { useTestApi } = await import('../../testing/test-api');
const { checkBackup } = await import('../check-backup');
const { nightlyBackupJob } = await import('./nightly-backup');

const api = useTestApi();
const pathOf = (name = '') => join(api.context.config.dataFolder, 'backups', name);
const health = async () => (await api.owner.get('/api/server')).json();
const contentsOf = (name) => checkBackup(createReadStream(pathOf(name)));
const told = async () =>
  (await api.db.selectFrom('notices').select('title').execute()).map(({ title }) => title);

async function nextNight() {
  await sql`update backups set began_at = began_at - interval '24 hours'`.execute(api.db);
  await nightlyBackupJob.run(api.context, {});
  return (await health()).backups[0];
}

async function restart() {
  const pool = { connect: () => api.pool.connect(), end: async () => {} };
  await (await startApi({ config: api.context.config, pool, bundledReleases: [], watchJobs: false })).close();
}

test('backs itself up into a private file, which the next backup does not hold, and still asks for a copy elsewhere', async () => {
  const [first, second] = [await nextNight(), await nextNight()];
  expect([first.state, second.state, second.destination]).toEqual(['whole', 'whole', pathOf()]);
  expect((await contentsOf(second.name)).files).toEqual((await contentsOf(first.name)).files);
  const modeOf = async (path) => ((await files.stat(path)).mode & 0o777).toString(8);
  expect([await modeOf(pathOf()), await modeOf(pathOf(first.name))]).toEqual(['700', '600']);
  expect((await health()).findings).toEqual(
    expect.arrayContaining([
      { topic: 'Backups', level: 'fine', text: expect.any(String) },
      { topic: 'Place of the backups', level: 'serious', text: expect.stringContaining('BACKUP_TO') },
    ]),
  );
});

test('replicas with data folders of their own make one backup a night between them', async () => {
  const before = (await health()).backups;
  const config = { ...api.context.config, dataFolder: join(api.context.config.dataFolder, 'replica') };
  await nightlyBackupJob.run({ ...api.context, config }, {});
  expect((await health()).backups).toEqual(before);
});

test('keeps to a quarter of the disk by removing its oldest, and never a file that was put there', async () => {
  const [{ bytes }] = (await health()).backups;
  const foreign = 'parkota-site.example-2020-01-01T030000Z.tar.gz';
  await files.writeFile(pathOf(foreign), 'kept');
  disk = { total: bytes * 14 };
  for (let night = 0; night < 3; night++) {
    const { name, hasFiles } = await nextNight();
    const names = await files.readdir(pathOf());
    expect([hasFiles, names.length, names]).toEqual([true, 3, expect.arrayContaining([name, foreign])]);
  }
});

test('backs up the database alone when the files do not fit, and says so when that does not either', async () => {
  const [full] = (await health()).backups;
  await storeBuffer(
    api.context,
    'big.pdf',
    Buffer.concat([Buffer.from('%PDF-1.7\n'), randomBytes(full.bytes), Buffer.from('\n%%EOF\n')]),
  );
  disk = { total: full.bytes * 14 };
  const alone = await nextNight();
  expect(alone).toMatchObject({ state: 'whole', hasFiles: false, problem: expect.stringContaining('alone') });
  expect(await contentsOf(alone.name)).toMatchObject({ files: [], tables: { accounts: { rows: 1 } } });

  disk = { total: 1e9, free: 1000 };
  expect(await nextNight()).toMatchObject({ state: 'failed', problem: expect.stringContaining('Not even') });
  expect(await files.readdir(pathOf())).toEqual(expect.arrayContaining([alone.name, full.name]));
  expect(await told()).toEqual(
    expect.arrayContaining(['The backup has no files', 'The nightly backup failed']),
  );
});

test('backs up the old tables before an upgrade, once, however often the upgrade fails first', async () => {
  const old = Object.keys(migrations);
  migrations['900-next'] = 'select 1 / 0';
  for (let tries = 0; tries < 2; tries++) await expect(restart()).rejects.toThrow('division by zero');
  migrations['900-next'] = 'alter table leads add next text';
  await restart();
  await restart();

  const made = (await health()).backups.filter(({ kind }) => kind === 'upgrade');
  expect(made).toMatchObject([{ state: 'whole' }]);
  expect((await files.readdir(pathOf())).filter((name) => name.includes('upgrade'))).toEqual([made[0].name]);
  const contents = await contentsOf(made[0].name);
  expect([contents.migrations, contents.tables.leads.columns.includes('next')]).toEqual([old, false]);
});

test('an upgrade goes ahead when there is no room for its backup, and both the owner and doctor say so', async () => {
  await nextNight();
  migrations['901-later'] = 'alter table leads add later text';
  disk = { total: 1e9, free: 1000 };
  await restart();
  expect(await told()).toContain('The site was upgraded without a backup');
  expect((await health()).findings).toContainEqual({
    topic: 'Backups',
    level: 'serious',
    text: expect.stringMatching(/upgraded without a backup.*Not even the database fits/),
  });
});
