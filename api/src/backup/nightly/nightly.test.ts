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
import { makeBackup } from '../make-backup';
import { nightlyBackupJob } from './nightly-backup';
import { nameOf, outdatedOf } from './shelf';
import { storeEncrypted } from './store-encrypted';

const DAY_MS = 24 * 3600_000;
const PREFIX = 'parkota-site.example-';
const folder = await mkdtemp(join(tmpdir(), 'parkota-shelf-'));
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
const daysAgo = (days: number) => nameOf(PREFIX, new Date(Date.now() - days * DAY_MS));

test("makes one backup a night, which only the recipient's key opens, and prunes only its own", async () => {
  const others = ['notes.txt', daysAgo(90).replace('site', 'other')];
  for (const name of [...others, ...Array.from({ length: 60 }, (_, days) => daysAgo(days + 1))])
    await writeFile(join(folder, name), '');
  expect(await verdict('Backups')).toMatchObject({ level: 'warning' });
  await look();
  await look();

  const [made, ...more] = (await health()).backups;
  expect([made.state, more, await told()]).toEqual(['whole', [], []]);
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
});

test('one that lacks a file is written and announced, and prunes nothing', async () => {
  const lost = await storeBuffer(api.context, 'lost.pdf', pdf());
  await api.context.storage.remove(storageKey(lost, lost.parts[0]));
  await writeFile(join(folder, daysAgo(400)), '');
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
  expect(await states()).toEqual(['failed', 'incomplete', 'whole']);
  expect(await verdict('Place of the backups')).toMatchObject({ level: 'serious' });

  await rm(join(folder, 'notes.txt'));
  await pass('7 hours');
  await look();
  expect((await states())[0]).toBe('whole');
  expect((await told()).slice(1)).toEqual(['The nightly backup failed', 'A nightly backup was missed']);
});

test('one that a crash cut short is not begun again at every start', async () => {
  await api.db
    .insertInto('backups')
    .values({ destination: backup.to, beganAt: new Date(performance.timeOrigin - 1000) })
    .execute();
  await look();
  await look();
  expect((await health()).backups[0]).toMatchObject({
    state: 'failed',
    problem: expect.stringContaining('stopped'),
  });
});

test('one that does not read back whole is removed', async () => {
  const shelf = createDiskStorage(join(folder, 'cutting'));
  const cutting = { ...shelf, get: (name) => shelf.get(name, { start: 0, end: 5000 }) };
  const archive = makeBackup({ ...api.context, isEmbedded: !api.context.config.databaseUrl });
  await expect(storeEncrypted(cutting, 'name', backup.recipients, archive)).rejects.toThrow();
  expect(await shelf.list('')).toEqual([]);
});

test('pruning keeps the newest whole backup of seven days, however old they are, and at most twelve whole ones', () => {
  const shelves = fc.uniqueArray(fc.tuple(fc.nat(400), fc.boolean()), {
    maxLength: 80,
    size: 'max',
    selector: ([at]) => at,
  });
  fc.assert(
    fc.property(shelves, (all) => {
      const named = (at) => nameOf(PREFIX, new Date(Date.UTC(2026, 0, 1) + (at * DAY_MS) / 3));
      const lacking = new Set(all.filter(([, lacks]) => lacks).map(([at]) => named(at)));
      const gone = outdatedOf(
        all.map(([at]) => named(at)),
        PREFIX,
        lacking,
      );
      const whole = all
        .map(([at]) => named(at))
        .filter((name) => !lacking.has(name))
        .toSorted();
      const newestOfDays = [...new Map(whole.map((name) => [name.split('T')[0], name])).values()].slice(-7);
      expect(gone.filter((name) => newestOfDays.includes(name))).toEqual([]);
      expect(whole.filter((name) => !gone.includes(name)).length).toBeLessThanOrEqual(12);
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
