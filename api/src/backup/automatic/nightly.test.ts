import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { afterAll, expect, test } from '@jest/globals';
import * as age from 'age-encryption';
import * as fc from 'fast-check';
import { sql } from 'kysely';
import { storageKey } from '../../content/media/addresses';
import { storeBuffer } from '../../content/media/store-media';
import { createDiskStorage } from '../../platform/storage/disk-storage';
import { pdf } from '../../testing/files';
import { useTestApi } from '../../testing/test-api';
import { checkBackup } from '../check-backup';
import { nightlyBackupJob } from './nightly-backup';
import { nightlyName } from './names';
import { outdatedOf } from './prune';
import { storeBackup } from './store-backup';

const DAY_MS = 24 * 3600_000;
const folder = await mkdtemp(join(tmpdir(), 'parkota-backups-'));
afterAll(() => rm(folder, { recursive: true }));

const key = await age.generateX25519Identity();
const backup = { to: folder, recipients: [await age.identityToRecipient(key)] };
const api = useTestApi({ backup, trustProxy: ['127.0.0.1'] });

const look = () => nightlyBackupJob.run(api.context, {});
const health = async () => (await api.owner.get('/api/server')).json();
const states = async () => (await health()).backups.map(({ state }) => state);
const verdict = async (name) => (await health()).findings.find(({ topic }) => topic === name);
const told = async () =>
  (await api.db.selectFrom('notices').select('title').orderBy('id').execute()).map(({ title }) => title);
const pass = (time: string) =>
  sql`update backups set began_at = began_at - ${time}::text::interval`.execute(api.db);

/** Leaves a file as the backup of that day, which is this site's or another's with the same address. */
async function madeDaysAgo(days: number, isOwn = true) {
  const beganAt = new Date(Date.now() - days * DAY_MS);
  const name = nightlyName(api.context.config, beganAt);
  await writeFile(join(folder, name), '');
  if (isOwn) {
    await sql`insert into backups (id, destination, name, began_at, state) overriding system value
      values (${-days}, ${folder}, ${name}, ${beganAt}, 'whole')`.execute(api.db);
  }
  return name;
}

test("makes one backup a night, which only the recipient's key opens, and prunes only its own", async () => {
  const others = ['notes.txt', await madeDaysAgo(0, false), await madeDaysAgo(90, false)];
  await writeFile(join(folder, 'notes.txt'), '');
  expect(await verdict('Backups')).toMatchObject({ level: 'warning' });
  for (let days = 1; days <= 60; days++) await madeDaysAgo(days);
  await look();
  await look();

  const [made, ...more] = (await health()).backups;
  expect([made.state, more[0].bytes, await told()]).toEqual(['whole', null, []]);
  const content = await readFile(join(folder, made.name));
  const decrypter = new age.Decrypter();
  decrypter.addIdentity(key);
  expect(content).toHaveLength(made.bytes);
  expect(
    (await checkBackup(Readable.from([await decrypter.decrypt(new Uint8Array(content))]))).tables.accounts
      .rows,
  ).toBe(1);
  const left = await readdir(folder);
  expect(left).toEqual(expect.arrayContaining(others));
  expect([10, 11]).toContain(left.length - others.length);
  expect((await health()).findings.filter(({ level }) => level === 'serious')).toEqual([]);
  expect(await verdict('Backups of another site')).toMatchObject({
    level: 'warning',
    text: expect.stringContaining(others[1]),
  });
});

test('one that lacks a file is written and announced, and prunes nothing', async () => {
  const lost = await storeBuffer(api.context, 'lost.pdf', pdf());
  await api.context.storage.remove(storageKey(lost, lost.parts[0]));
  await madeDaysAgo(400);
  const before = await readdir(folder);
  await pass('24 hours');
  await look();

  const [{ state, name }] = (await health()).backups;
  expect([state, await told()]).toEqual(['incomplete', ['The backup is incomplete']]);
  expect(await readdir(folder)).toEqual(expect.arrayContaining([...before, name]));
  expect(await verdict('Backups')).toMatchObject({
    level: 'serious',
    text: expect.stringContaining(lost.key),
  });
  await api.db.deleteFrom('media').where('id', '=', lost.id).execute();
});

test('a failure is announced once, and tried again after an hour; so is a night that was missed', async () => {
  backup.to = join(folder, 'notes.txt', 'below');
  await look();
  await look();
  expect((await states()).slice(0, 3)).toEqual(['failed', 'incomplete', 'whole']);
  expect(await verdict('Place of the backups')).toMatchObject({ level: 'serious' });

  await rm(join(folder, 'notes.txt'));
  await pass('7 hours');
  await look();
  expect((await states())[0]).toBe('whole');
  expect((await told()).slice(1)).toEqual(['The nightly backup failed', 'A nightly backup was missed']);
});

test('one that a crash cut short is begun again, but not after a second crash in a row', async () => {
  const crash = () =>
    api.db
      .insertInto('backups')
      .values({ destination: backup.to, beganAt: new Date(performance.timeOrigin - 1000) })
      .execute();
  await crash();
  await look();
  expect((await states()).slice(0, 2)).toEqual(['whole', 'failed']);

  await crash();
  await sql`update backups set state = 'failed', problem = 'The server stopped in the middle of it.' where state = 'running'`.execute(
    api.db,
  );
  await crash();
  await look();
  await look();
  expect((await health()).backups[0]).toMatchObject({
    state: 'failed',
    problem: expect.stringContaining('stopped'),
  });
});

test('one that does not read back whole is removed', async () => {
  const storage = createDiskStorage(join(folder, 'cutting'));
  const cutting = { ...storage, get: (name) => storage.get(name, { start: 0, end: 5000 }) };
  const place = { to: 'cutting', storage: cutting, isInDataFolder: false };
  await expect(storeBackup(api.context, place, 'name')).rejects.toThrow('damaged');
  expect(await storage.list('')).toEqual([]);
});

test('pruning keeps the newest whole backup of seven days, however old they are, and at most twelve whole ones', () => {
  const tries = fc.uniqueArray(fc.tuple(fc.nat(400), fc.constantFrom('whole', 'incomplete')), {
    maxLength: 80,
    size: 'max',
    selector: ([at]) => at,
  });
  fc.assert(
    fc.property(tries, (given) => {
      const all = given
        .toSorted(([a], [b]) => b - a)
        .map(([at, state]) => ({
          name: String(at),
          kind: 'nightly' as const,
          hasFiles: true,
          bytes: 1,
          state,
          beganAt: new Date((at * DAY_MS) / 3),
        }));
      const gone = outdatedOf(all);
      const whole = all.filter(({ state }) => state === 'whole').toReversed();
      const newestOfDays = [
        ...new Map(whole.map((one) => [one.beganAt.toISOString().slice(0, 10), one])).values(),
      ].slice(-7);
      expect(gone.filter((one) => newestOfDays.includes(one))).toEqual([]);
      expect(whole.filter((one) => !gone.includes(one)).length).toBeLessThanOrEqual(12);
    }),
    { seed: 19 },
  );
});

test('a store that is dead shows in the findings and the metrics', async () => {
  expect((await api.owner.get('/api/metrics')).body).toMatch(
    /store_up 1[^]*last_backup_timestamp_seconds 1\d{9}/,
  );
  const files = join(api.context.config.dataFolder, 'files');
  await rm(files, { recursive: true });
  await writeFile(files, '');
  expect(await verdict('File store')).toMatchObject({ level: 'serious' });
  expect((await api.owner.get('/api/metrics')).body).toContain('parkota_store_up 0');
});
