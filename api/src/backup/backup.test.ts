import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { createDb } from '../platform/db/database';
import { migrate } from '../migrations/migrate';
import { migrations } from '../migrations';
import { storageKey } from '../content/media/addresses';
import { removeMedia } from '../content/media/remove-media';
import { storeBuffer } from '../content/media/store-media';
import { startApi } from '../start-api';
import { openStorage } from '../platform/storage/open-storage';
import { deskOf } from '../testing/desk';
import { pdf } from '../testing/files';
import { startWebhookReceiver } from '../testing/receivers';
import { openTestDatabase, useTestApi } from '../testing/test-api';
import { packArchive, unpackArchive } from './archive';
import { listForeignKeys, listMigrations, listTables, readSequences, select } from './describe-database';
import { checkBackup } from './check-backup';
import { makeBackup } from './make-backup';
import { restoreBackup } from './restore-backup';
import { borrowing } from './snapshot';

// Shapes that no feature has yet, and that a backup must carry on the day that one does.
migrations['900-odd'] = `
  create table "Odd things" (
    id bigint generated always as identity (start 9007199254740993) primary key,
    "order" text, doc jsonb, raw bytea, tags text[], ratio float8, day date, at timestamptz,
    shout text generated always as (upper("order")) stored,
    parent bigint references "Odd things", egg integer
  );
  create index on "Odd things" (parent);
  create table eggs (id serial primary key, thing bigint references "Odd things");
  alter table "Odd things" add foreign key (egg) references eggs;
  insert into eggs default values`;

const api = useTestApi();
const desk = deskOf(api);
const isEmbedded = !process.env.TEST_DATABASE_URL;
const bytesOf = (content: Buffer) => Readable.from([content]);
const backUp = (storage = api.context.storage) => buffer(makeBackup({ pool: api.pool, isEmbedded, storage }));
const query = (pool, sql, params?) => select(borrowing(pool), sql, params);
let target, backup: Buffer;

async function restore(content: Buffer, storage = target.storage) {
  await restoreBackup({ pool: target.pool, storage }, bytesOf(content), await checkBackup(bytesOf(content)), {
    isLive: true,
  });
}

/** Every row in Postgres's own text, but for the two things that a restore is meant to change. */
async function everything(pool) {
  const session = borrowing(pool);
  const all = { keys: (await listForeignKeys(session)).map(({ definition }) => definition).toSorted() };
  for (const { name } of await listTables(session)) {
    const rows = await query(pool, `select t::text from "${name}" t order by 1`);
    all[name] =
      name === 'content_version' ? rows.length : rows.filter(({ t }) => !t.includes('restored-backup'));
  }
  return all;
}

/** The same backup with its entries changed, and checksums to match. */
function rewritten(change: (name: string, content: string) => [string, string] | undefined) {
  return buffer(
    packArchive((add) =>
      unpackArchive(bytesOf(backup), async (name, content) => {
        const entry = change(name, await text(content));
        if (entry) await add(...entry);
      }),
    ),
  );
}

beforeAll(async () => {
  const { leadId } = await desk.enquire({ name: 'आशा "O\'Neil" \\N', message: 'One\nTwo\u2028\t😀' });
  await api.owner.post('/api/admissions', { leadId, amount: 300, payment: { amount: 100, mode: 'cash' } });
  await storeBuffer(api.context, 'notes.pdf', pdf(300_000));
  await query(
    api.pool,
    `insert into "Odd things" ("order", doc, raw, tags, ratio, day, at, egg) values
       ('a', 'null', '\\x00ff', '{"a,b",NULL,""}', 0.1::float8 + 0.2, '2024-02-29', '2024-01-01 00:00:00.123456+05:30', 1),
       ('', '"text"', '', '{}', 'NaN', 'infinity', null, null),
       (null, null, null, null, null, null, null, null);
     insert into "Odd things" ("order", doc) select repeat(md5(n::text), 10), '[12345678901234567890.10]' from generate_series(1, 3000) n;
     update "Odd things" set parent = id + 1 where "order" = 'a';
     update eggs set thing = 9007199254740993;
     insert into eggs default values; delete from eggs where id = 2`,
  );
  backup = await backUp();
  const dataFolder = await mkdtemp(join(tmpdir(), 'parkota-restore-'));
  const config = { ...api.context.config, dataFolder };
  target = { ...(await openTestDatabase(dataFolder)), config, storage: openStorage(config) };
});

afterEach(async () => {
  await query(target.pool, 'drop schema if exists public cascade; create schema public');
  await rm(join(target.config.dataFolder, 'files'), { recursive: true, force: true });
});

afterAll(async () => {
  await target.pool.end();
  await target.drop?.();
  await rm(target.config.dataFolder, { recursive: true });
});

test('brings back every row, file and next id, of tables that it was never told about too', async () => {
  await restore(backup);
  expect(await everything(target.pool)).toEqual(await everything(api.pool));
  const sequences = await readSequences(borrowing(api.pool));
  // The restore's own entry in the audit log has taken one id.
  sequences.audit_log_id_seq = String(Number(sequences.audit_log_id_seq) + 1);
  expect(await readSequences(borrowing(target.pool))).toEqual(sequences);
  const { files } = await checkBackup(bytesOf(backup));
  expect(files.length).toBeGreaterThan(0);
  for (const key of files) {
    const copies = [target.config, api.context.config].map((one) =>
      readFile(join(one.dataFolder, 'files', key)),
    );
    expect(Buffer.compare(await copies[0], await copies[1])).toBe(0);
  }
});

test('leaves the triggers working, and no page cached under the old version', async () => {
  await restore(backup);
  const version = 'select version from content_version';
  expect(await query(target.pool, version)).not.toEqual(await query(api.pool, version));
  await query(target.pool, `update leads set status = 'new'`);
  expect(await query(target.pool, `select sum(change) from lead_tallies where name = 'new'`)).toEqual([
    { sum: 1 },
  ]);
  await expect(query(target.pool, 'update payments set amount = 1')).rejects.toThrow('never changed');
});

test('restores an older backup, and then migrates its rows', async () => {
  migrations['901-later'] = `alter table leads add loud text; update leads set loud = upper(status)`;
  await restore(backup).finally(() => delete migrations['901-later']);
  expect(await query(target.pool, 'select loud from leads')).toEqual([{ loud: 'WON' }]);
  expect((await listMigrations(borrowing(target.pool))).at(-1)).toBe('901-later');
});

test.each([
  ['"900-odd"', '"900-odd", "999-future"'],
  ['"version": 1', '"version": 2'],
])('refuses the backup of a newer Parkota (%s)', async (old, newer) => {
  const changed = await rewritten((name, content) => [
    name,
    name === 'backup.json' ? content.replace(old, newer) : content,
  ]);
  await expect(checkBackup(bytesOf(changed))).rejects.toThrow('made by a newer Parkota');
});

test('refuses a file that is cut off anywhere, or has any byte of an entry changed', async () => {
  const tar = gunzipSync(backup);
  const start = tar.indexOf('%PDF');
  await fc.assert(
    fc.asyncProperty(fc.nat(backup.length - 1), fc.nat(299_999), async (length, offset) => {
      await expect(checkBackup(bytesOf(backup.subarray(0, length)))).rejects.toThrow('damaged');
      const changed = Buffer.from(tar);
      changed[start + offset] ^= 1;
      await expect(checkBackup(bytesOf(gzipSync(changed, { level: 1 })))).rejects.toThrow('damaged');
    }),
    {
      seed: 7,
      numRuns: 15,
      examples: [
        [0, 0],
        [backup.length - 1, 1],
      ],
    },
  );
  await expect(checkBackup(bytesOf(randomBytes(2000)))).rejects.toThrow('not a Parkota backup');
});

test.each([
  ['lacks some rows', (name, content) => (name.startsWith('tables/leads/') ? undefined : [name, content])],
  ['names a file outside the storage', (name, content) => [name.replace('files/', 'files/../'), content]],
])('refuses a file that %s', async (_what, change) => {
  await expect(checkBackup(bytesOf(await rewritten(change)))).rejects.toThrow('damaged');
});

test('refuses a site that has data, and stores no file in it', async () => {
  await migrate(createDb(target.pool));
  const before = await everything(target.pool);
  await expect(restore(backup)).rejects.toThrow('already has data');
  expect(await everything(target.pool)).toEqual(before);
  expect(existsSync(join(target.config.dataFolder, 'files'))).toBe(false);
});

test('can be run again after it failed among the files, or after the last row', async () => {
  const full = { ...target.storage, put: () => Promise.reject(new Error('The store is full')) };
  await expect(restore(backup, full)).rejects.toThrow('The store is full');
  migrations['901-broken'] = 'select 1 / 0';
  await expect(restore(backup).finally(() => delete migrations['901-broken'])).rejects.toThrow(
    'division by zero',
  );
  expect(await listTables(borrowing(target.pool))).toEqual([]);
  const locks = `select 1 from pg_locks join pg_database d on d.oid = database
    where locktype = 'advisory' and datname = current_database()`;
  expect(await query(target.pool, locks)).toEqual([]);
  await restore(backup);
  expect(await everything(target.pool)).toEqual(await everything(api.pool));
});

test('takes enquiries while a backup is half written, and the backup is of one moment', async () => {
  let before;
  const { storage } = api.context;
  let late;
  // The first file brings on a second, which is copied only once the snapshot has been taken.
  const busy = {
    ...storage,
    async get(key) {
      if (late && key.includes(late.key)) {
        before = await everything(api.pool);
        await desk.enquire({ name: 'After the snapshot' });
      }
      late ??= await storeBuffer(api.context, 'late.pdf', pdf());
      return storage.get(key);
    },
  };
  await restore(await backUp(busy));
  expect(await everything(target.pool)).toEqual(before);
  expect(await everything(api.pool)).not.toEqual(before);
  expect(await buffer(await target.storage.get(storageKey(late, late.parts[0])))).toEqual(pdf());
});

test('holds neither the row nor the file of an upload that was deleted while it was made', async () => {
  const { storage } = api.context;
  const early = await storeBuffer(api.context, 'early.pdf', pdf());
  let late;
  const busy = {
    ...storage,
    async get(key) {
      if (late && key.includes(late.key))
        for (const file of [early, late]) await removeMedia(api.context, file);
      late ??= await storeBuffer(api.context, 'late.pdf', pdf());
      return storage.get(key);
    },
  };
  await restore(await backUp(busy));
  expect(await everything(target.pool)).toEqual(await everything(api.pool));
  const [ours, theirs] = [target.config, api.context.config].map((one) =>
    readdir(join(one.dataFolder, 'files/media')),
  );
  expect(await ours).toEqual(await theirs);
});

test('still backs up a site that has lost a file, and names the file', async () => {
  const lost = await storeBuffer(api.context, 'lost.pdf', pdf());
  const key = storageKey(lost, lost.parts[0]);
  await api.context.storage.remove(key);
  expect((await checkBackup(bytesOf(await backUp()))).missingFiles).toEqual([key]);
});

test('lets go of the database when its reader gives up', async () => {
  await query(
    api.pool,
    `insert into "Odd things" ("order") select md5(n::text) from generate_series(1, 40000) n`,
  );
  let read = 0;
  for await (const chunk of makeBackup({ pool: api.pool, isEmbedded, storage: api.context.storage })) {
    if ((read += chunk.length) > backup.length + 100_000) break;
  }
  expect(read).toBeGreaterThan(backup.length + 100_000);
  expect(await query(api.pool, `select name from pg_cursors where name like 'backup%'`)).toEqual([]);
  await query(api.pool, `delete from "Odd things" where length("order") = 32`);
});

test('sends the notifications that were waiting, once', async () => {
  const hook = await startWebhookReceiver();
  const webhook = { url: hook.url, secret: 'a shared secret' };
  await api.context.outbox.dispatch();
  api.context.config.webhook = webhook;
  await desk.enquire({ name: 'Already told' });
  await api.runJobs();
  await desk.enquire({ name: 'Still waiting' });
  await restore(await backUp());

  const pool = { connect: () => target.pool.connect(), end: async () => {} };
  const restored = await startApi({
    config: { ...target.config, webhook },
    pool,
    bundledReleases: [],
    watchJobs: false,
  });
  await restored.context.outbox.dispatch();
  await restored.runner.runDue();
  await Promise.all([restored.close(), hook.stop()]);
  expect(hook.calls.map(({ body }) => JSON.parse(body).enquiry.name)).toEqual([
    'Already told',
    'Still waiting',
  ]);
});
